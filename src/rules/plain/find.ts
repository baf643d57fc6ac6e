/**
 * Finds the words of a move among a player's other words, with no look at the position. A word that
 * may change the move's meaning is never passed over: it becomes a doubt.
 */

import type { Doubt } from './doubt.js'
import { forGrammar, stopAfter } from './for-grammar.js'
import type { Lexicon } from './lexicon.js'
import { clausesOf, linesOf, sentencesOf } from './sentences.js'
import { FIGURES, hasKind, isWord, ofKind, type Token, textOf, tokenise } from './tokens.js'

/** One telling of a move. A letter may give its move twice, in words and in notation. */
export interface Telling {
  /** Only those that a grammar reads. */
  readonly tokens: readonly Token[]
  readonly doubts: readonly Doubt[]
  /** The clauses with a word that we do not know, or a denial. Each may be only talk. */
  readonly unsure: readonly (readonly Token[])[]
}

export interface FoundMove {
  readonly tellings: readonly Telling[]
  /** All the game's words in the lines, with those that were taken for talk. */
  readonly withTalk: readonly Token[]
  /** The numbers of the lines that hold the move. */
  readonly lines: readonly number[]
  /** Such as `1.2`, where the player numbered the move. */
  readonly label: string | undefined
}

const LONGEST_SCRAP = 3
export const MOST_TELLINGS = 5
export const MOST_TOKENS = 400
const MOST_DOUBTS = 20
const MOST_UNSURE = 6

function tellsOfMove(tokens: readonly Token[], { actions, things }: Lexicon): boolean {
  const sure = tokens.filter(({ mendedTo }) => !mendedTo)
  if (hasKind(sure, ...actions)) return true
  const kindsOfThing = new Set(ofKind(tokens, ...things, ...actions).map(({ kind }) => kind))
  if (kindsOfThing.size > 1 || (kindsOfThing.size > 0 && hasKind(tokens, ...FIGURES))) return true
  if (!hasKind(tokens, 'unknown')) return hasKind(sure, ...things, 'number', 'blank', 'nothing')
  // A count with a mistyped word must spoil the move beside it, and not drop out of it.
  return hasKind(tokens, 'number') && tokens.filter(isWord).length <= LONGEST_SCRAP
}

interface Sifted {
  readonly kept: Token[][]
  /** What was left out as talk about something else, though it used the game's words. */
  readonly talk: Token[]
}

const namesGame = (tokens: readonly Token[], { actions, things }: Lexicon): boolean =>
  hasKind(tokens, ...actions, ...things, ...FIGURES)

/** Leaves out reasons, and what is said of other players and other turns. */
function withoutTalk(sentence: readonly Token[], lexicon: Lexicon): Sifted {
  const kept: Token[][] = []
  const talk: Token[] = []
  let goesOn = false
  for (const clause of clausesOf(sentence)) {
    const reasonAt = clause.findIndex(({ kind }) => kind === 'reason')
    const continuesTalk: boolean =
      goesOn && !hasKind(clause, ...lexicon.actions, 'play', 'then', 'plus', 'minus')
    const beforeReason = reasonAt < 0 ? clause : clause.slice(0, reasonAt)
    const talkAt: number = continuesTalk || hasKind(beforeReason, 'elsewhere') ? 0 : reasonAt
    const isTalk: boolean = talkAt >= 0 && !hasKind(clause, 'stroke')
    const said: Token[] = isTalk ? clause.slice(talkAt) : []
    const saysGame: boolean = namesGame(said, lexicon)
    // A reason that has only begun, as in «надеюсь, синие вырастут», takes the next clause too.
    goesOn = saysGame || (reasonAt >= 0 && said.filter(isWord).length === 1)
    if (hasKind(clause.slice(-1), 'colon', 'and')) goesOn = false
    if (saysGame) talk.push(...said)
    const isCutShort = isTalk && (saysGame || talkAt > 0)
    kept.push(
      isCutShort ? [...clause.slice(0, talkAt), ...ofKind(said, 'comma', 'question')] : clause,
    )
  }
  return { kept, talk }
}

const doubtsOf = (kind: Doubt['kind'], tokens: readonly Token[]): Doubt[] =>
  tokens.map(({ text }) => ({ kind, text }))

function doubtsInMove(clause: readonly Token[]): Doubt[] {
  const mended = clause.filter(({ mendedTo }) => mendedTo)
  return [
    ...doubtsOf('unknown-words', ofKind(clause, 'unknown')),
    ...doubtsOf('misspelt', mended),
    ...doubtsOf('supposed', ofKind(clause, 'elsewhere', 'reason')),
  ]
}

/** For a clause with none of the game's words, in a sentence that tells of a move. */
function doubtsBesideMove(clause: readonly Token[], place: 'before' | 'within' | 'after'): Doubt[] {
  const unknown = clause.filter(({ kind, mendedTo }) => kind === 'unknown' || mendedTo)
  const denials = doubtsOf('supposed', ofKind(clause, 'not', 'but'))
  const introducesMove = hasKind(clause.slice(-1), 'colon', 'pause') && !hasKind(clause, 'play')
  const isStrayWord = clause.filter(isWord).length === 1 && /^\p{Ll}/u.test(unknown[0]?.text ?? '')
  const matters = { before: introducesMove, within: true, after: isStrayWord }[place]
  return [...denials, ...(matters ? doubtsOf('unknown-words', unknown) : [])]
}

function readSentence(clauses: readonly Token[][], lexicon: Lexicon): Telling {
  const isOfMove = (clause: readonly Token[]): boolean =>
    namesGame(clause, lexicon) || (hasKind(clause, 'all', 'then') && !hasKind(clause, 'unknown'))
  const first = clauses.findIndex(isOfMove)
  const last = clauses.findLastIndex(isOfMove)
  const all = clauses.flat()
  const doubts = doubtsOf('supposed', ofKind(all, 'hedge'))
  if (hasKind(all, 'question')) doubts.unshift({ kind: 'asked' })
  const tokens: Token[] = []
  const unsure: Token[][] = []
  for (const [at, clause] of clauses.entries()) {
    if (isOfMove(clause)) {
      const read = forGrammar(clause)
      tokens.push(...read)
      if (hasKind(clause, 'unknown', 'not', 'hedge')) unsure.push(read)
      doubts.push(...doubtsInMove(clause))
      continue
    }
    const isWithin = at > first && at < last
    const hasOwnWords = forGrammar(clause).length < clause.length
    if (isWithin) tokens.push(...forGrammar(clause), ...(hasOwnWords ? [stopAfter(clause[0])] : []))
    const outside = at < first ? 'before' : 'after'
    doubts.push(...doubtsBesideMove(clause, isWithin ? 'within' : outside))
  }
  const isUnsure = unsure.length > 0 && first < last
  return {
    tokens: [...tokens, stopAfter(tokens.at(-1))],
    doubts,
    unsure: isUnsure ? [...unsure, tokens] : unsure,
  }
}

/** A sentence such as "Is that allowed?" or «Так я ходить не буду» is about the move near it. */
function doubtsFromProse(sentence: readonly Token[]): Doubt[] {
  if (!hasKind(sentence, 'pointer', 'play')) return []
  if (hasKind(sentence, 'question')) return [{ kind: 'asked' }]
  return hasKind(sentence, 'hedge', 'not')
    ? [{ kind: 'supposed', text: textOf(sentence.filter(isWord)) }]
    : []
}

const isWholeNotation = (tokens: readonly Token[]): boolean => ofKind(tokens, 'stroke').length === 2

/** Each move in three parts is a telling of its own, and all the other sentences make one more. */
function tellingsIn(sentences: readonly Telling[], { hasStrokes }: Lexicon): Telling[] {
  const pieces = sentences.flatMap((sentence) => {
    const lines = linesOf(sentence.tokens)
    const [first = [], second = []] = lines
    const isUnderlined =
      lines.length === 2 &&
      isWholeNotation(first) &&
      first.at(-1)?.kind !== 'stroke' &&
      second[0]?.kind === 'blank'
    if (isUnderlined) return [{ ...sentence, tokens: first }]
    const areSeparate = hasStrokes && lines.length > 1 && lines.every(isWholeNotation)
    return areSeparate ? lines.map((tokens) => ({ ...sentence, tokens })) : [sentence]
  })
  const whole = pieces.filter(({ tokens }) => hasStrokes && isWholeNotation(tokens))
  // A dash or an initial under a move that is whole without it is someone's signature.
  const isSignature = ({ tokens }: Telling): boolean =>
    whole.length > 0 && tokens.every(({ text }) => text.length === 1 && !/\d/.test(text))
  const rest = pieces.filter(
    (piece) => !(hasStrokes && isWholeNotation(piece.tokens)) && !isSignature(piece),
  )
  if (rest.length === 0) return whole
  const tokens = rest.flatMap((piece) => piece.tokens)
  const doubts = rest.flatMap((piece) => piece.doubts)
  return [{ tokens, doubts, unsure: rest.flatMap((piece) => piece.unsure) }, ...whole]
}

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

/** A sentence that breaks off, such as "Suppose that", leads into the next one. */
function doubtsFromLeadIn(sentence: readonly Token[]): Doubt[] {
  const isFinished = hasKind(sentence.slice(-1), 'stop', 'question')
  return isFinished
    ? []
    : doubtsOf('supposed', ofKind(clausesOf(sentence).at(-1) ?? [], 'hedge', 'not'))
}

/** Gives `null` if the lines tell of no move. */
export function findMove(lexicon: Lexicon, lines: readonly string[]): FoundMove | null {
  const ofMove: Telling[] = []
  const doubts: Doubt[] = []
  const labels: Token[] = []
  const withTalk: Token[] = []
  let leadIn: Doubt[] = []
  for (const sentence of sentencesOf(tokenise(lines, lexicon))) {
    const { kept, talk } = withoutTalk(sentence, lexicon)
    const isOfMove = tellsOfMove(kept.flat(), lexicon)
    const ownStart = sentence.findIndex((token) => namesGame([token], lexicon))
    const afterMove =
      ofMove.length > 0 ? sentence : sentence.slice(isOfMove ? ownStart : sentence.length)
    doubts.push(...doubtsOf('supposed', ofKind(afterMove, 'retraction')))
    doubts.push(...doubtsOf('supposed', ofKind(sentence, 'disclaimer')))
    // What is hoped of another player is no second thought, whatever its verb.
    const isOfOthers = talk[0]?.kind === 'reason' && hasKind(talk, 'elsewhere')
    if (!isOfOthers) doubts.push(...doubtsOf('supposed', ofKind(talk, ...lexicon.actions)))
    // Shares that are counted in a reason, or in the move's own sentence, may be part of the move.
    const countsThings = hasKind(talk, ...lexicon.things) && hasKind(talk, 'number')
    if (countsThings && (isOfMove || !hasKind(talk, 'elsewhere'))) {
      doubts.push({ kind: 'unknown-words', text: textOf(talk.filter(isWord)) })
    }
    if (namesGame(sentence, lexicon)) withTalk.push(...forGrammar(sentence))
    if (isOfMove) ofMove.push(readSentence(kept, lexicon))
    else if (talk.length === 0) doubts.push(...doubtsFromProse(sentence))
    if (isOfMove) doubts.push(...leadIn)
    leadIn = isOfMove ? [] : doubtsFromLeadIn(sentence)
    if (isOfMove || !hasKind(sentence, 'unknown')) labels.push(...ofKind(sentence, 'label'))
  }
  const tokens = ofMove.flatMap((sentence) => sentence.tokens)
  if (!mayBeMove(ofMove, lexicon)) return null
  // One more than the limit is enough for the move to be refused as too long.
  const tellings = tellingsIn(ofMove, lexicon)
    .slice(0, MOST_TELLINGS + 1)
    .map((telling) => ({
      unsure: telling.unsure.slice(0, MOST_UNSURE),
      tokens: telling.tokens.slice(0, MOST_TOKENS + 1),
      doubts: [...telling.doubts, ...doubts].slice(0, MOST_DOUBTS),
    }))
  return {
    tellings,
    withTalk: withTalk.length > MOST_TOKENS ? [] : withTalk,
    lines: [...new Set(tokens.map(({ line }) => line))],
    label: labels[0]?.value?.toString(),
  }
}

export function withDoubt(move: FoundMove, doubt: Doubt): FoundMove {
  const tellings = move.tellings.map((each) => ({ ...each, doubts: [doubt, ...each.doubts] }))
  return { ...move, tellings }
}
