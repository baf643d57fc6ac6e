/** Tells a move's words from the talk around them, and finds what in that talk casts doubt on it. */

import { type Doubt, doubtsOf } from './doubt.js'
import type { Lexicon } from './lexicon.js'
import { clausesOf } from './sentences.js'
import { FIGURES, hasKind, isWord, ofKind, type Token, textOf } from './tokens.js'

const MOST_WORDS_IN_A_COUNT = 3

export const hasGameWords = (tokens: readonly Token[], { actions, things }: Lexicon): boolean =>
  hasKind(tokens, ...actions, ...things, ...FIGURES)

/** One doubt for a whole sentence or clause, where `doubtsOf` gives one for each word. */
export function doubtQuoting(kind: Doubt['kind'], tokens: readonly Token[]): Doubt {
  return { kind, text: textOf(tokens.filter(isWord)) }
}

export function tellsOfMove(tokens: readonly Token[], { actions, things }: Lexicon): boolean {
  const sure = tokens.filter(({ mendedTo }) => !mendedTo)
  if (hasKind(sure, ...actions)) return true
  const kindsOfThing = new Set(ofKind(tokens, ...things, ...actions).map(({ kind }) => kind))
  if (kindsOfThing.size > 1 || (kindsOfThing.size > 0 && hasKind(tokens, ...FIGURES))) return true
  if (!hasKind(tokens, 'unknown')) return hasKind(sure, ...things, 'number', 'blank', 'nothing')
  // A line such as "2 bleu" counts as part of the move, or the move would be played without it.
  return hasKind(tokens, 'number') && tokens.filter(isWord).length <= MOST_WORDS_IN_A_COUNT
}

interface Sifted {
  /** The clauses, without their talk. */
  readonly kept: Token[][]
  /** What was left out as talk about something else, though it used the game's words. */
  readonly talk: Token[]
}

/** Where in a clause its talk begins; its length if it has none. `goesOn` is set after talk. */
function talkStart(clause: readonly Token[], goesOn: boolean, { actions }: Lexicon): number {
  if (hasKind(clause, 'stroke')) return clause.length
  if (goesOn && !hasKind(clause, ...actions, 'play', 'then', 'plus', 'minus')) return 0
  const reasonAt = clause.findIndex(({ kind }) => kind === 'reason')
  const start = reasonAt < 0 ? clause.length : reasonAt
  return hasKind(clause.slice(0, start), 'elsewhere') ? 0 : start
}

/** Leaves out reasons, and what is said of other players and other turns. */
export function withoutTalk(sentence: readonly Token[], lexicon: Lexicon): Sifted {
  const sifted: Sifted = { kept: [], talk: [] }
  let goesOn = false
  for (const clause of clausesOf(sentence)) {
    const start = talkStart(clause, goesOn, lexicon)
    const said = clause.slice(start)
    const usesGameWords = hasGameWords(said, lexicon)
    if (usesGameWords) sifted.talk.push(...said)
    const isCut = usesGameWords || start > 0
    sifted.kept.push(
      isCut ? [...clause.slice(0, start), ...ofKind(said, 'comma', 'question')] : clause,
    )
    // A reason that has only begun, as in «надеюсь, синие вырастут», takes the next clause too.
    const hasOnlyBegun = hasKind(said, 'reason') && said.filter(isWord).length === 1
    goesOn = (usesGameWords || hasOnlyBegun) && !hasKind(clause.slice(-1), 'colon', 'and')
  }
  return sifted
}

/** `isInMove` tells whether the rest of the talk's sentence is a part of the move. */
export function doubtsFromTalk(
  talk: readonly Token[],
  isInMove: boolean,
  lexicon: Lexicon,
): Doubt[] {
  // What is hoped of another player is no second thought, whatever its verb.
  const isHope = talk[0]?.kind === 'reason' && hasKind(talk, 'elsewhere')
  const doubts = isHope ? [] : doubtsOf('supposed', ofKind(talk, ...lexicon.actions))
  // Shares that are counted in a reason, or in the move's own sentence, may be part of the move.
  const countsThings = hasKind(talk, ...lexicon.things) && hasKind(talk, 'number')
  const mayBeOwn = isInMove || !hasKind(talk, 'elsewhere')
  if (countsThings && mayBeOwn) doubts.push(doubtQuoting('unknown-words', talk))
  return doubts
}

/** «В прошлый раз я ходил так» ties the move to another time or person. A mere hope does not. */
export const isOfAnotherMove = (words: readonly Token[]): boolean =>
  hasKind(words, 'pointer', 'play') && hasKind(words, 'elsewhere') && !hasKind(words, 'reason')

/** A sentence such as "Is that allowed?" or «Так я ходить не буду» is about the move near it. */
export function doubtsFromProse(sentence: readonly Token[]): Doubt[] {
  if (!hasKind(sentence, 'pointer', 'play')) return []
  if (hasKind(sentence, 'question')) return [{ kind: 'asked' }]
  return hasKind(sentence, 'hedge', 'not') || isOfAnotherMove(sentence)
    ? [doubtQuoting('supposed', sentence)]
    : []
}

/** «Внук придумал такой ход» says something of the move below it, and we cannot tell what. */
export function describesMove(sentence: readonly Token[]): boolean {
  const hasOtherWords = ofKind(sentence, 'unknown').some(({ text }) => /^\p{Ll}/u.test(text))
  const pointsAhead = hasKind(sentence.filter(isWord).slice(-2), 'pointer', 'play')
  return hasOtherWords && pointsAhead
}

/** A sentence that breaks off, such as "Suppose that", leads into the next one. */
export function doubtsFromLeadIn(sentence: readonly Token[]): Doubt[] {
  if (describesMove(sentence)) return [doubtQuoting('supposed', sentence)]
  const isFinished = hasKind(sentence.slice(-1), 'stop', 'question')
  return isFinished
    ? []
    : doubtsOf('supposed', ofKind(clausesOf(sentence).at(-1) ?? [], 'hedge', 'not'))
}
