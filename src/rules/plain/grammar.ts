/** The means to write a game's grammar, and the search for all the ways in which it fits. */

import { certain, distinct, doubtful, type Guess, refine } from './doubt.js'
import type { Token } from './tokens.js'

/** Gives every way in which it fits the tokens from `at` on. */
export type Pattern<Value> = (tokens: readonly Token[], at: number) => readonly Fit<Value>[]

interface Fit<Value> {
  readonly value: Value
  readonly end: number
}

/** Nearly every try of a pattern fails, so a failure allocates nothing. */
const NO_FIT: readonly never[] = []

type ValuesOf<Patterns> = {
  [At in keyof Patterns]: Patterns[At] extends Pattern<infer Value> ? Value : never
}

/** One token of any of these kinds. A grammar names its own `Kind`, so that a slip is caught. */
export function tokenOf<Kind extends string>(...kinds: readonly Kind[]): Pattern<Token> {
  const wanted = new Set<string>(kinds)
  return (tokens, at) => {
    const token = tokens[at]
    return token && wanted.has(token.kind) ? [{ value: token, end: at + 1 }] : NO_FIT
  }
}

/** A pattern is part of many others, so what it finds in some tokens is worked out only once. */
function remembered<Value>(pattern: Pattern<Value>): Pattern<Value> {
  let lastTokens: readonly Token[] = []
  let fitsAt: (readonly Fit<Value>[])[] = []
  return (tokens, at) => {
    if (tokens !== lastTokens) [lastTokens, fitsAt] = [tokens, []]
    fitsAt[at] ??= pattern(tokens, at)
    return fitsAt[at]
  }
}

/** Where `change` gives `undefined`, the pattern does not fit. */
export function map<From, To>(
  pattern: Pattern<From>,
  change: (value: From) => To | undefined,
): Pattern<To> {
  return (tokens, at) => {
    const fits = pattern(tokens, at)
    if (fits.length === 0) return NO_FIT
    return fits.flatMap(({ value, end }) => {
      const changed = change(value)
      return changed === undefined ? [] : [{ value: changed, end }]
    })
  }
}

export function sequence<
  const Patterns extends readonly [Pattern<unknown>, ...Pattern<unknown>[]],
  Value,
>(patterns: Patterns, build: (values: ValuesOf<Patterns>) => Value | undefined): Pattern<Value> {
  const [first, ...others] = patterns
  const start = map(first, (value) => [value])
  const all = others.reduce<Pattern<unknown[]>>(followedBy, start)
  // The list has one value from each pattern, in their order.
  return map(all, (values) => build(values as ValuesOf<Patterns>))
}

function followedBy(earlier: Pattern<unknown[]>, next: Pattern<unknown>): Pattern<unknown[]> {
  return (tokens, at) => {
    const starts = earlier(tokens, at)
    if (starts.length === 0) return NO_FIT
    const fits: Fit<unknown[]>[] = []
    for (const start of starts) {
      for (const { value, end } of next(tokens, start.end))
        fits.push({ value: [...start.value, value], end })
    }
    return fits
  }
}

export function oneOf<Value>(...patterns: readonly Pattern<Value>[]): Pattern<Value> {
  return remembered((tokens, at) => {
    const fits: Fit<Value>[] = []
    for (const pattern of patterns) fits.push(...pattern(tokens, at))
    return fits
  })
}

export function optional<Value>(pattern: Pattern<Value>): Pattern<Value | null> {
  return (tokens, at) => [...pattern(tokens, at), { value: null, end: at }]
}

/** Fits, and takes nothing, where a sentence or a clause ends. */
export const clauseEnd: Pattern<null> = (tokens, at) => {
  const next = tokens[at]?.kind ?? 'stop'
  return ['stop', 'comma', 'semicolon', 'and', 'then'].includes(next)
    ? [{ value: null, end: at }]
    : []
}

const LONGEST_LIST = 6
/** Keeps the work bounded where a long list can be cut into items in many ways. */
const MOST_LISTS = 40
const separator = sequence([optional(tokenOf('comma')), optional(tokenOf('and'))], () => null)

/** One item or more, with or without commas and "and" between them. */
export function listOf<Value>(item: Pattern<Value>, most: number = LONGEST_LIST): Pattern<Value[]> {
  const nextItem = sequence([separator, item], ([, value]) => value)
  return remembered((tokens, at) => {
    const all: Fit<Value[]>[] = []
    let longest = item(tokens, at).map(({ value, end }) => ({ value: [value], end }))
    for (let length = 1; length <= most && longest.length > 0; length++) {
      all.push(...longest)
      longest = longest
        .slice(0, MOST_LISTS)
        .flatMap(({ value: earlier, end: from }) =>
          nextItem(tokens, from).map(({ value, end }) => ({ value: [...earlier, value], end })),
        )
    }
    return all
  })
}

/** A kind of phrase, and what it means. A path of few and cheap phrases is the likeliest. */
export interface Rule<Meaning> {
  readonly pattern: Pattern<readonly Meaning[]>
  readonly cost: number
  /** Set where the phrase lacks something, so that its meaning is only a guess. */
  readonly isGuess?: boolean
}

export function rule<Meaning>(pattern: Pattern<readonly Meaning[]>, cost = 1): Rule<Meaning> {
  return { pattern, cost }
}

export function guessRule<Meaning>(
  pattern: Pattern<readonly Meaning[]>,
  cost: number,
): Rule<Meaning> {
  return { pattern, cost, isGuess: true }
}

const PUNCTUATION = [
  'break',
  'stop',
  'comma',
  'semicolon',
  'colon',
  'bracket',
  'dash',
  'pause',
  'and',
  'then',
]
const COST_OF_SKIPPING = 5
const MOST_PATHS = 10

type Path<Meaning> = Guess<readonly Meaning[]>

function skipping<Meaning>(path: Path<Meaning>, { kind, text }: Token): Path<Meaning> {
  if (PUNCTUATION.includes(kind)) return path
  const doubt = { kind: kind === 'not' ? 'supposed' : 'unknown-words', text } as const
  return { ...path, cost: path.cost + COST_OF_SKIPPING, doubts: [...path.doubts, doubt] }
}

/** The likeliest ways to cover all the tokens with phrases. A token left out is a doubt. */
export function parse<Meaning>(
  rules: readonly Rule<Meaning>[],
  tokens: readonly Token[],
): Path<Meaning>[] {
  const pathsTo: Path<Meaning>[][] = Array.from({ length: tokens.length + 1 }, () => [])
  pathsTo[0]?.push({ value: [], cost: 0, doubts: [] })
  for (const [at, token] of tokens.entries()) {
    const paths = distinct(pathsTo[at] ?? [], MOST_PATHS)
    pathsTo[at + 1]?.push(...paths.map((path) => skipping(path, token)))
    for (const { pattern, cost, isGuess } of rules) {
      for (const { value, end } of pattern(tokens, at)) {
        const phrase = isGuess ? doubtful(value, 'missing-word', cost) : { ...certain(value), cost }
        const extend = (earlier: readonly Meaning[]): Path<Meaning>[] => [
          { ...phrase, value: [...earlier, ...value] },
        ]
        pathsTo[end]?.push(...refine(paths, extend))
      }
    }
  }
  return distinct(pathsTo[tokens.length] ?? [], MOST_PATHS)
}
