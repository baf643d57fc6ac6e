/** Cuts what a player wrote into tokens. */
import { closest, distance } from 'fastest-levenshtein'
import { COMMON_WORDS } from './common-words.js'
import type { Entry, Lexicon } from './lexicon.js'

export interface Token {
  readonly kind: string
  readonly value?: string | number
  /** As it was typed. */
  readonly text: string
  /** Counted from 0. */
  readonly line: number
  /** The word that a misspelt one was taken for. */
  readonly mendedTo?: string
}

const LATIN_LOOKALIKES = 'aceopxykACEOPXKMTHB'
const CYRILLIC_LOOKALIKES = 'асеорхукАСЕОРХКМТНВ'
const UNKNOWN = /[\p{L}']+|./suy
const SHORTEST_MENDED = 4
const LONG_WORD = 7

function inOneAlphabet(word: string): string {
  if (!/[а-я]{2}/i.test(word)) return word
  return word.replace(/[a-z]/gi, (letter) => {
    return CYRILLIC_LOOKALIKES[LATIN_LOOKALIKES.indexOf(letter)] ?? letter
  })
}

/** One spelling for each sign. Capitals stay, and so does a long dash that stands between spaces. */
function tidy(line: string): string {
  return line
    .replace(/[²³¹İ]/g, '¿')
    .replaceAll('№', '#')
    .normalize('NFKC')
    .replace(/\p{Cf}|\p{Variation_Selector}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<=[\p{L}\d)] )[–—―](?= )|([\p{Pd}−➖])/gu, (_, short) => (short ? '-' : '—'))
    .replace(/[×✕✖]/g, 'x')
    .replace(/➕/g, '+')
    .replace(/[÷∶]/g, ' :')
    .replace(/[ёë]/g, 'е')
    .replace(/Ё/g, 'Е')
    .replace(/’/g, "'")
    .replace(/\p{L}{3,}/gu, inOneAlphabet)
    .trim()
}

type Match = Pick<Token, 'kind' | 'value'> & { readonly length: number }

function valueIn(group: string | undefined): string | number | undefined {
  const isNumber = group !== undefined && /^\d[\d ,]*$/.test(group)
  return isNumber ? Number(group.replace(/\D/g, '')) : group
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

function longestMatch(
  entries: readonly Entry[],
  text: string,
  lower: string,
  at: number,
): Match | null {
  let longest: Match | null = null
  for (const { kind, pattern, phrases = [], value, isCased } of entries) {
    const first = matchAt(pattern, isCased ? text : lower, at)
    if (!first) continue
    for (const found of [first, ...phrases.map((phrase) => matchAt(phrase, lower, at))]) {
      if (!found || found[0].length <= (longest?.length ?? 0)) continue
      const group = found.slice(1).find((each) => each !== undefined)
      longest = { kind, value: value ?? valueIn(group), length: found[0].length }
    }
  }
  return longest
}

function mend(word: string, { spellings, entries }: Lexicon): Omit<Token, 'text' | 'line'> {
  if (word.length < SHORTEST_MENDED || word.length > 2 * LONG_WORD) return { kind: 'unknown' }
  const mendedTo = closest(word, spellings)
  const slipsAllowed = word.length < LONG_WORD ? 1 : 2
  const match =
    distance(word, mendedTo) <= slipsAllowed && longestMatch(entries, mendedTo, mendedTo, 0)
  return match ? { kind: match.kind, value: match.value, mendedTo } : { kind: 'unknown' }
}

function tokensOfLine(typed: string, line: number, lexicon: Lexicon): Token[] {
  const entries = [...lexicon.entries, ...COMMON_WORDS]
  const text = tidy(typed)
  const lower = text.toLowerCase()
  const tokens: Token[] = []
  for (let at = 0; at < lower.length; ) {
    if (lower[at] === ' ') {
      at += 1
      continue
    }
    const match = longestMatch(entries, text, lower, at)
    const end = at + (match?.length ?? matchAt(UNKNOWN, lower, at)?.[0].length ?? 1)
    const meaning = match
      ? { kind: match.kind, value: match.value }
      : mend(lower.slice(at, end), lexicon)
    tokens.push({ ...meaning, text: text.slice(at, end), line })
    at = end
  }
  return tokens
}

/** Makes one number of "twenty five", and of "сто двадцать". */
function joinNumberWords(tokens: readonly Token[]): Token[] {
  const joined: Token[] = []
  for (const token of tokens) {
    const hasHyphen = joined.at(-1)?.kind === 'dash' && joined.at(-2)?.kind === 'number-word'
    const last = joined.at(hasHyphen ? -2 : -1)
    const [high, low] = [Number(last?.value), Number(token.value)]
    const fits = high >= 20 && high % (low < 10 ? 10 : 100) === 0 && low < 100
    if (token.kind === 'number-word' && last?.kind === 'number-word' && fits) {
      const text = `${last.text} ${token.text}`
      joined.splice(hasHyphen ? -2 : -1, 2, { ...last, value: high + low, text })
    } else {
      joined.push(token)
    }
  }
  return joined.map((token) =>
    token.kind === 'number-word' ? { ...token, kind: 'number' } : token,
  )
}

const ENDS_PART = ['stroke', 'semicolon', 'stop', 'comma', 'question']
const LEADS_IN = ['filler', 'unknown', 'play', 'pointer']

/** A dash may be a minus, a part with no trade in it, or only a dash. Its neighbours often tell. */
function dashMeant(dash: Token, before: Token | undefined, after: Token | undefined): string {
  const endsPart = !after || ENDS_PART.includes(after.kind) || after.value === ''
  const beginsPart =
    !before || ['stroke', 'semicolon', 'colon', 'dash', 'pause'].includes(before.kind)
  const followsLeadIn = before !== undefined && LEADS_IN.includes(before.kind)
  if (dash.kind === 'minus') return followsLeadIn && /\p{L}/u.test(before.text) ? 'dash' : 'minus'
  if (endsPart && (beginsPart || after?.kind === 'stroke')) return 'blank'
  if (before?.kind !== 'stroke') return dash.kind
  return after?.kind === 'number' || after?.kind === 'star' ? 'minus' : 'blank'
}

function withDashesRead(tokens: readonly Token[]): Token[] {
  return tokens.map((token, at) => {
    if (!/^[-—•]+$/.test(token.text)) return token
    return { ...token, kind: dashMeant(token, tokens[at - 1], tokens[at + 1]) }
  })
}

export function tokenise(lines: readonly string[], lexicon: Lexicon): Token[] {
  return lines.flatMap((text, line) => {
    return withDashesRead(joinNumberWords(tokensOfLine(text, line, lexicon)))
  })
}

export const hasKind = (tokens: readonly Token[], ...kinds: readonly string[]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind))

export const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ')

export const ofKind = (tokens: readonly Token[], ...kinds: readonly string[]): Token[] =>
  tokens.filter(({ kind }) => kinds.includes(kind))

export const isWord = ({ text }: Token): boolean => /[\p{L}\d]/u.test(text)

/** The kinds that count or divide things in any game. */
export const FIGURES = ['number', 'ordinal', 'stroke', 'star', 'blank', 'nothing']
