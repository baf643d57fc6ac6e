/** Sorts the phrases of a move into its three parts. */

import { certain, type Doubt, type Guess, refine } from '../../plain/doubt.js'
import { linesOf } from '../../plain/sentences.js'
import { hasKind, type Token } from '../../plain/tokens.js'
import type { Stage } from '../market.js'
import type { CardFact, Phrase } from './phrases.js'
import { FIGURE_SIZES } from './phrases.js'

export type TradePhrase = Extract<Phrase, { type: 'trade' | 'no-trade' }>

export interface Parts {
  /** `null` where the player said nothing of it. */
  readonly before: readonly TradePhrase[] | null
  readonly after: readonly TradePhrase[] | null
  readonly card: readonly CardFact[]
  /** Whether the first change named is the card's own, as the notation has it. */
  readonly isCardFirst: boolean
  /** What is kept in the middle part, as Broker has it. */
  readonly kept: readonly TradePhrase[]
  readonly order: string | undefined
  readonly hasStrokes: boolean
}

const NOTATION = [
  'break',
  'number',
  'colour',
  'plus',
  'minus',
  'dash',
  'star',
  'blank',
  'double',
  'halve',
  'comma',
  'stop',
]

/** The notation may have semicolons or line breaks in place of its strokes. */
export function withStrokes(tokens: readonly Token[]): readonly Token[] {
  const isNotation = tokens.every(({ kind }) => kind === 'semicolon' || NOTATION.includes(kind))
  if (!isNotation) return tokens
  if (hasKind(tokens, 'semicolon')) {
    return tokens.map((token) =>
      token.kind === 'semicolon' ? { ...token, kind: 'stroke' } : token,
    )
  }
  const [first = [], ...others] = linesOf(tokens)
  if (others.length !== 2) return tokens
  return [...first, ...others.flatMap((line) => [{ kind: 'stroke', text: '/', line: 0 }, ...line])]
}

type Term = Extract<Phrase, { type: 'term' }>

function termAsTrade({ colour, rises, size: amount }: Term): Phrase {
  const shares = [{ colour, amount }]
  if (rises === undefined) return { type: 'trade', verb: 'hold', shares }
  return { type: 'trade', verb: rises ? 'buy' : 'sell', shares, isSigned: true }
}

const isMark = (phrase: Phrase | undefined, mark: string): boolean =>
  phrase?.type === 'mark' && phrase.mark === mark

/** Between strokes a term is a figure. With none, a sign makes it one, and so does `areBareFigures`. */
function withTermsRead(
  phrases: readonly Phrase[],
  hasStrokes: boolean,
  areBareFigures: boolean,
): Phrase[] {
  const read: Phrase[] = []
  let strokes = 0
  for (const phrase of phrases) {
    if (isMark(phrase, 'stroke')) strokes += 1
    if (phrase.type !== 'term') {
      read.push(phrase)
      continue
    }
    const isSigned = phrase.rises !== undefined
    const looksLikeFigure = FIGURE_SIZES.includes(phrase.size) && (isSigned || areBareFigures)
    const isFigure = hasStrokes ? strokes === 1 : looksLikeFigure
    read.push(isFigure ? { ...phrase, type: 'card' } : termAsTrade(phrase))
  }
  return read
}

interface Placed {
  readonly phrase: TradePhrase
  readonly stage: Stage | 'middle'
  /** Whether words or strokes gave its stage, and not only the order of the phrases. */
  readonly isStated: boolean
}

function placeByStrokes(phrases: readonly Phrase[], doubts: Doubt[]): Placed[] {
  const placed: Placed[] = []
  let strokes = 0
  for (const phrase of phrases) {
    if (isMark(phrase, 'stroke')) strokes += 1
    const stage = (['before', 'middle', 'after'] as const)[strokes] ?? 'after'
    if (phrase.type === 'trade' || phrase.type === 'no-trade')
      placed.push({ phrase, stage, isStated: true })
    const isAstray =
      (phrase.type === 'card' && stage !== 'middle') ||
      (phrase.type === 'stage' && phrase.stage !== stage)
    if (isAstray) doubts.push({ kind: 'contradiction' })
  }
  return placed
}

/** A colour with no figure, before the card's figures or after "after the card", may be a trade's. */
function mayBelongToTrade(phrase: Phrase, stage: Stage, isStated: boolean): boolean {
  if (phrase.type !== 'card' || phrase.size !== undefined) return false
  return stage === 'after' ? isStated : phrase.rises === undefined
}

function placeByOrder(phrases: readonly Phrase[], doubts: Doubt[]): Placed[] {
  const placed: Placed[] = []
  const lastOfCard = phrases.findLastIndex(({ type }) => type === 'card')
  let stage: Stage = 'before'
  let isStated = false
  for (const [at, phrase] of phrases.entries()) {
    if (mayBelongToTrade(phrase, stage, isStated)) doubts.push({ kind: 'guessed' })
    if (phrase.type === 'card') [stage, isStated] = ['after', false]
    if (phrase.type === 'stage') [stage, isStated] = [phrase.stage, true]
    if (isMark(phrase, 'stage-ends') && at > lastOfCard) [stage, isStated] = ['after', false]
    if (isMark(phrase, 'stroke')) doubts.push({ kind: 'missing-part' })
    if (phrase.type !== 'trade' && phrase.type !== 'no-trade') continue
    const isAmidCard = stage === 'after' && !isStated && at < lastOfCard
    if (isAmidCard) doubts.push({ kind: 'several-readings' })
    placed.push({ phrase, stage: isAmidCard ? 'before' : stage, isStated })
  }
  return placed
}

/** "No trades", said once with no stage, goes for the whole move. */
const deniesAllTrades = (placed: readonly Placed[]): boolean =>
  placed.length > 0 &&
  placed.every(({ phrase, isStated }) => phrase.type === 'no-trade' && !phrase.isDash && !isStated)

function partsFrom(typed: readonly Phrase[], areBareFigures: boolean): Guess<Parts>[] {
  const hasStrokes = typed.filter((phrase) => isMark(phrase, 'stroke')).length === 2
  const phrases = withTermsRead(typed, hasStrokes, areBareFigures)
  const doubts: Doubt[] = []
  const placed = (hasStrokes ? placeByStrokes : placeByOrder)(phrases, doubts)
  const at = (stage: Placed['stage']): TradePhrase[] | null => {
    const own = placed.filter((each) => each.stage === stage).map(({ phrase }) => phrase)
    return own.length > 0 || (deniesAllTrades(placed) && stage !== 'middle') ? own : null
  }
  const comesFirst = phrases.some((phrase) => isMark(phrase, 'card-first'))
  const cardAt = phrases.findIndex(({ type }) => type === 'card')
  const last = phrases.at(-1)
  const parts: Parts = {
    before: at('before') ?? (comesFirst ? [] : null),
    after: at('after'),
    kept: at('middle') ?? [],
    card: phrases.filter((phrase) => phrase.type === 'card'),
    isCardFirst:
      hasStrokes || phrases[cardAt - 1]?.type === 'mark' || typed.every(isNotationPhrase),
    order: last?.type === 'order' ? last.order : undefined,
    hasStrokes,
  }
  const literal = { ...certain(parts), doubts, cost: doubts.length }
  // One who names the card first may still mean to trade before it.
  const mayComeFirst = !parts.before && parts.after && placed.every(({ isStated }) => !isStated)
  if (!mayComeFirst) return [literal]
  return [literal, { ...literal, value: { ...parts, before: parts.after, after: null } }]
}

const isNotationPhrase = (phrase: Phrase): boolean =>
  phrase.type === 'term' ||
  (phrase.type === 'card' && (phrase.size ?? 2) === 2) ||
  phrase.type === 'no-trade'

/** A round number with a colour and no sign may be a card's figure, or a count of shares. */
function withFiguresRead(typed: readonly Phrase[]): Guess<Parts>[] {
  const isAmbiguous = (phrase: Phrase): boolean =>
    phrase.type === 'term' && phrase.rises === undefined && FIGURE_SIZES.includes(phrase.size)
  return typed.some(isAmbiguous)
    ? [...partsFrom(typed, true), ...partsFrom(typed, false)]
    : partsFrom(typed, false)
}

function asPurchase(phrase: TradePhrase): TradePhrase {
  const isCount =
    phrase.type === 'trade' &&
    phrase.verb === 'hold' &&
    typeof phrase.shares[0]?.amount === 'number'
  return isCount ? { ...phrase, verb: 'buy' } : phrase
}

/** In the notation a bare count is a holding. Outside it, it may as well be a purchase. */
export function partsIn(typed: readonly Phrase[]): Guess<Parts>[] {
  return refine(withFiguresRead(typed), (parts) => {
    const before = parts.before?.map(asPurchase) ?? null
    const after = parts.after?.map(asPurchase) ?? null
    const differs = JSON.stringify([before, after]) !== JSON.stringify([parts.before, parts.after])
    return differs && !parts.hasStrokes
      ? [certain(parts), certain({ ...parts, before, after })]
      : [certain(parts)]
  })
}
