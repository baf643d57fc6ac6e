/** Reads the words of a move against the position: as one move, as a choice of moves, or as none. */

import { type Outcome, ok, type Refusal, refuse } from '../../support/outcome.js'
import type { Ruleset } from '../ruleset.js'
import { type Doubt, doubtful, type Guess, likeliest, refine } from './doubt.js'
import type { FoundMove } from './find.js'
import { MOST_TELLINGS, MOST_TOKENS } from './find.js'
import type { Telling } from './telling.js'
import type { Token } from './tokens.js'
import { isWord } from './tokens.js'

export interface Understanding {
  /** The likeliest legal readings first, each as its canonical text in English. */
  readonly readings: readonly string[]
  /** With no doubt there is one reading, which can be played, or none. */
  readonly doubts: readonly Doubt[]
  /** Why the move cannot be played as it was written. */
  readonly refusal: Refusal | null
}

export const MOST_READINGS = 4
const MOST_TRIED = 100
/** A longer move is read only as it stands, which bounds the work. */
const LONGEST_REWORDED = 160
/** For each word of a clause that is left out. It is less than skipping the word would cost. */
const COST_OF_A_CUT = 1.5
/** A reading that costs this much more than the likeliest legal one is not worth offering. */
const FAR_FETCHED = 5
/** A reading with no doubt that costs less than this much more may be what was meant. */
const CLOSE = 1.25

function canonicalText(rules: Ruleset, view: unknown, notation: Outcome<string>): Outcome<string> {
  const move = notation.ok ? rules.parseMove(view, notation.value) : notation
  if (!move.ok) return move
  const preview = rules.preview(view, move.value)
  return preview.ok ? ok(rules.printMove(view, move.value, 'en')) : preview
}

/** The words with a doubtful clause left out, or with the talk put back. Each is only a guess. */
function otherWordings(
  { tokens, unsure }: Telling,
  withTalk: readonly Token[],
): Guess<readonly Token[]>[] {
  const cuts = unsure.length > 1 ? [...unsure, [...new Set(unsure.flat())]] : unsure
  const shortened = cuts.map((cut) => {
    const kept = tokens.filter((token) => !cut.includes(token) || !isWord(token))
    return doubtful(kept, 'guessed', COST_OF_A_CUT * (tokens.length - kept.length))
  })
  const hasMore = withTalk.filter(isWord).length > tokens.filter(isWord).length
  return hasMore ? [...shortened, doubtful(withTalk, 'guessed')] : shortened
}

/** Where every word is understood, the move may be repaired but its words are not taken apart. */
function withoutWildGuesses<Value>(
  { doubts }: Telling,
  all: readonly Guess<Value>[],
): readonly Guess<Value>[] {
  const isWild = (guess: Pick<Telling, 'doubts'>): boolean =>
    guess.doubts.some(
      ({ kind }) => kind === 'unknown-words' || kind === 'missing-word' || kind === 'contradiction',
    )
  const [literal] = likeliest(all)
  const isPlain = literal && !isWild(literal) && !isWild({ doubts })
  return isPlain ? all.filter((guess) => !isWild(guess)) : all
}

function judge(
  rules: Ruleset,
  view: unknown,
  telling: Telling,
  all: Guess<Outcome<string>>[],
): Understanding {
  const guesses = likeliest(withoutWildGuesses(telling, all), MOST_TRIED)
  const tried = guesses.map((guess) => ({
    ...guess,
    value: canonicalText(rules, view, guess.value),
  }))
  const legal = tried.flatMap(({ value, ...rest }): Guess<string>[] =>
    value.ok ? [{ ...rest, value: value.value }] : [],
  )
  const [literal] = tried
  const [best] = legal
  const isRepaired = !best || best.cost > (literal?.cost ?? 0)
  const refusal = isRepaired && literal && !literal.value.ok ? literal.value.refusal : null
  if (!best)
    return { readings: [], doubts: [...telling.doubts, ...(literal?.doubts ?? [])], refusal }

  const equals = legal.filter(({ cost }) => cost === best.cost)
  const rivals = legal.filter(({ cost, doubts }) => doubts.length === 0 && cost < best.cost + CLOSE)
  const isOneMove = [...equals, ...rivals].every(({ value }) => value === best.value)
  const isExact = isOneMove && equals.some(({ doubts }) => doubts.length === 0)
  const doubts = [...telling.doubts, ...(isExact ? [] : best.doubts)]
  if (doubts.length === 0 && !isOneMove) doubts.push({ kind: 'several-readings' })
  if (doubts.length === 0 && isRepaired) doubts.push({ kind: 'guessed' })
  const near = legal.filter(({ cost }) => cost < best.cost + FAR_FETCHED)
  return { readings: [...new Set(near.map(({ value }) => value))], doubts, refusal }
}

const isSure = ({ readings, doubts }: Understanding): boolean =>
  readings.length > 0 && doubts.length === 0

function understandTelling(
  rules: Ruleset,
  view: unknown,
  telling: Telling,
  withTalk: readonly Token[],
): Understanding {
  const interpret = (tokens: readonly Token[]): Guess<Outcome<string>>[] =>
    rules.plainWords.interpret(view, tokens)
  const guesses = interpret(telling.tokens)
  const literal = judge(rules, view, telling, guesses)
  if (isSure(literal) || withTalk.length + telling.tokens.length > LONGEST_REWORDED) return literal
  const wider = judge(rules, view, telling, [
    ...guesses,
    ...refine(otherWordings(telling, withTalk), interpret),
  ])
  return { ...wider, refusal: wider.readings.length > 0 ? wider.refusal : literal.refusal }
}

/** A move that is told twice is played if one telling is sure, and the others can mean the same. */
function reconcile(all: readonly Understanding[], tellings: readonly Telling[]): Understanding {
  const sure = all.filter(isSure)
  const [move = ''] = sure[0]?.readings ?? []
  const agrees = (each: Understanding): boolean =>
    isSure(each) ? each.readings[0] === move : each.readings.includes(move)
  const isHedged = tellings.some(({ doubts }) =>
    doubts.some(({ kind }) => kind !== 'unknown-words'),
  )
  if (move && all.every(agrees) && !isHedged) return { readings: [move], doubts: [], refusal: null }

  // People mend a move further down, so of two that are as sure the later comes first.
  const ranked = all.toReversed().sort((a, b) => a.doubts.length - b.doubts.length)
  const firsts = ranked.flatMap(({ readings }) => readings.slice(0, 1))
  const readings = [...new Set([...firsts, ...ranked.flatMap((each) => each.readings)])]
  const doubts = tellings.flatMap((telling) => telling.doubts)
  if (new Set(firsts).size > 1) doubts.unshift({ kind: 'several-moves' })
  if (doubts.length === 0) doubts.push({ kind: 'contradiction' })
  // What follows a move in notation is mostly a remark on it, and its faults are beside the point.
  const refusal = (firsts.length > 0 ? all.at(-1) : ranked[0])?.refusal ?? null
  return { readings, doubts, refusal }
}

/** `view` is that of a seat which is to move. */
export function understand(
  rules: Ruleset,
  view: unknown,
  { tellings, withTalk }: FoundMove,
): Understanding {
  const size = tellings.reduce((sum, { tokens }) => sum + tokens.length, 0)
  if (size > MOST_TOKENS || tellings.length > MOST_TELLINGS) {
    return { readings: [], doubts: [], refusal: refuse('bad-notation', 'plain.too-long').refusal }
  }
  const all = tellings.map((telling) =>
    understandTelling(rules, view, telling, tellings.length > 1 ? [] : withTalk),
  )
  const [only] = all
  const whole = only && all.length === 1 ? only : reconcile(all, tellings)
  const isUnexplained = whole.readings.length === 0 && !whole.refusal
  if (isUnexplained) return { ...whole, refusal: refuse('bad-notation', 'plain.unread').refusal }
  return { ...whole, readings: whole.readings.slice(0, isSure(whole) ? 1 : MOST_READINGS) }
}

/** The move to play with no question asked, if there is one. */
export const sureMove = (understanding: Understanding): string | undefined =>
  isSure(understanding) ? understanding.readings[0] : undefined
