/** One telling of a move. A letter may give its move twice, in words and in notation. */

import { type Doubt, doubtsOf } from './doubt.js'
import { forGrammar, stopAfter } from './for-grammar.js'
import type { Lexicon } from './lexicon.js'
import { linesOf } from './sentences.js'
import { describesMove, doubtQuoting, hasGameWords, isOfAnotherMove } from './talk.js'
import { hasKind, isWord, ofKind, type Token } from './tokens.js'

export interface Telling {
  /** Only those that a grammar reads. */
  readonly tokens: readonly Token[]
  readonly doubts: readonly Doubt[]
  /** The clauses with a word that we do not know, or a denial. Each may be only talk. */
  readonly unsure: readonly (readonly Token[])[]
}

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
  if (isOfAnotherMove(clause) || (place === 'before' && describesMove(clause)))
    return [doubtQuoting('supposed', clause)]
  const unknown = clause.filter(({ kind, mendedTo }) => kind === 'unknown' || mendedTo)
  const denials = doubtsOf('supposed', ofKind(clause, 'not', 'but'))
  const introducesMove = hasKind(clause.slice(-1), 'colon', 'pause') && !hasKind(clause, 'play')
  const isStrayWord = clause.filter(isWord).length === 1 && /^\p{Ll}/u.test(unknown[0]?.text ?? '')
  const matters = { before: introducesMove, within: true, after: isStrayWord }[place]
  return [...denials, ...(matters ? doubtsOf('unknown-words', unknown) : [])]
}

export function tellingOf(clauses: readonly Token[][], lexicon: Lexicon): Telling {
  const isOfMove = (clause: readonly Token[]): boolean =>
    hasGameWords(clause, lexicon) || (hasKind(clause, 'all', 'then') && !hasKind(clause, 'unknown'))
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

const isWholeNotation = (tokens: readonly Token[]): boolean => ofKind(tokens, 'stroke').length === 2

/** Parts a sentence whose lines are each a whole move, and drops a dash that stands under one. */
function byLines(sentence: Telling): Telling[] {
  const lines = linesOf(sentence.tokens)
  const [first = [], second = []] = lines
  const isFirstWhole = isWholeNotation(first) && first.at(-1)?.kind !== 'stroke'
  if (isFirstWhole && lines.length === 2 && second[0]?.kind === 'blank')
    return [{ ...sentence, tokens: first }]
  return lines.every(isWholeNotation)
    ? lines.map((tokens) => ({ ...sentence, tokens }))
    : [sentence]
}

const joined = (sentences: readonly Telling[]): Telling => ({
  tokens: sentences.flatMap(({ tokens }) => tokens),
  doubts: sentences.flatMap(({ doubts }) => doubts),
  unsure: sentences.flatMap(({ unsure }) => unsure),
})

/** A dash or an initial, which under a whole move is someone's signature. */
const isInitial = ({ tokens }: Telling): boolean =>
  tokens.every(({ text }) => text.length === 1 && !/\d/.test(text))

/** A move such as `3b / -40y +50b / 3b` is a telling by itself. The other sentences make one more. */
export function tellingsIn(sentences: readonly Telling[], { hasStrokes }: Lexicon): Telling[] {
  const pieces = hasStrokes ? sentences.flatMap(byLines) : []
  const whole = pieces.filter(({ tokens }) => isWholeNotation(tokens))
  if (whole.length === 0) return [joined(sentences)]
  const rest = pieces.filter((piece) => !isWholeNotation(piece.tokens) && !isInitial(piece))
  return rest.length > 0 ? [joined(rest), ...whole] : whole
}
