/**
 * Finds the words of a move among a player's other words, with no look at the position. A word that
 * may change the move's meaning is never passed over: it becomes a doubt.
 */

import { type Doubt, doubtsOf } from './doubt.js'
import { forGrammar } from './for-grammar.js'
import type { Lexicon } from './lexicon.js'
import { sentencesOf } from './sentences.js'
import {
  doubtsFromLeadIn,
  doubtsFromProse,
  doubtsFromTalk,
  hasGameWords,
  tellsOfMove,
  withoutTalk,
} from './talk.js'
import type { Telling } from './telling.js'
import { tellingOf, tellingsIn } from './telling.js'
import { hasKind, ofKind, type Token, tokenise } from './tokens.js'

export interface FoundMove {
  readonly tellings: readonly Telling[]
  /** All the game's words in the lines, with those that were taken for talk. */
  readonly withTalk: readonly Token[]
  /** The numbers of the lines that hold the move. */
  readonly lines: readonly number[]
  /** Such as `1.2`, where the player numbered the move. */
  readonly label: string | undefined
}

export const MOST_TELLINGS = 5
export const MOST_TOKENS = 400
const MOST_DOUBTS = 20
const MOST_UNSURE = 6

/** A verb alone is only talk, and so is a number among words that we do not know. */
function mayBeMove(
  sentences: readonly Telling[],
  { things, wholeActions, actions }: Lexicon,
): boolean {
  return sentences.some(({ tokens, doubts }) => {
    if (hasKind(tokens, ...things, ...wholeActions)) return true
    const isAllKnown = doubts.every(({ kind }) => kind !== 'unknown-words')
    return (
      hasKind(tokens, 'number', 'nothing', 'all') && (isAllKnown || hasKind(tokens, ...actions))
    )
  })
}

/** «Нет» and "wait" take back only what stands before them. */
function secondThoughtsIn(sentence: readonly Token[], moveStart: number): Doubt[] {
  const retractions = ofKind(sentence.slice(moveStart), 'retraction')
  return doubtsOf('supposed', [...retractions, ...ofKind(sentence, 'disclaimer')])
}

/** One more than a limit is enough for the move to be refused as too long. */
function trimmed({ tokens, doubts, unsure }: Telling, more: readonly Doubt[]): Telling {
  return {
    tokens: tokens.slice(0, MOST_TOKENS + 1),
    doubts: [...doubts, ...more].slice(0, MOST_DOUBTS),
    unsure: unsure.slice(0, MOST_UNSURE),
  }
}

/** Gives `null` if the lines tell of no move. */
export function findMove(lexicon: Lexicon, lines: readonly string[]): FoundMove | null {
  const sentences = sentencesOf(tokenise(lines, lexicon))
  const ofMove: Telling[] = []
  const doubts: Doubt[] = []
  const labels: Token[] = []
  let leadIn: Doubt[] = []
  for (const sentence of sentences) {
    const { kept, talk } = withoutTalk(sentence, lexicon)
    const isOfMove = tellsOfMove(kept.flat(), lexicon)
    const ownStart = isOfMove
      ? sentence.findIndex((token) => hasGameWords([token], lexicon))
      : sentence.length
    doubts.push(...secondThoughtsIn(sentence, ofMove.length > 0 ? 0 : ownStart))
    doubts.push(...doubtsFromTalk(talk, isOfMove, lexicon))
    if (isOfMove) {
      ofMove.push(tellingOf(kept, lexicon))
      doubts.push(...leadIn)
    } else if (talk.length === 0) {
      doubts.push(...doubtsFromProse(sentence))
    }
    leadIn = isOfMove ? [] : doubtsFromLeadIn(sentence)
    if (isOfMove || !hasKind(sentence, 'unknown')) labels.push(...ofKind(sentence, 'label'))
  }
  if (!mayBeMove(ofMove, lexicon)) return null

  const tellings = tellingsIn(ofMove, lexicon).slice(0, MOST_TELLINGS + 1)
  const withTalk = sentences
    .filter((sentence) => hasGameWords(sentence, lexicon))
    .flatMap(forGrammar)
  const written = ofMove
    .flatMap(({ tokens }) => tokens)
    .filter((token) => !hasKind([token], 'stop', 'break'))
  return {
    tellings: tellings.map((telling) => trimmed(telling, doubts)),
    withTalk: withTalk.length > MOST_TOKENS ? [] : withTalk,
    lines: [...new Set(written.map(({ line }) => line))],
    label: labels[0]?.value?.toString(),
  }
}

export function withDoubt(move: FoundMove, doubt: Doubt): FoundMove {
  const tellings = move.tellings.map((each) => ({ ...each, doubts: [doubt, ...each.doubts] }))
  return { ...move, tellings }
}
