/** A turn in words. */

import type { Preview } from '../../../rules/ruleset.js'
import { atSeat, type Reader } from '../../../rules/seat.js'
import type { Deck } from '../../../rules/stocks/card.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR, type Stage } from '../../../rules/stocks/market.js'
import type {
  Effect,
  Shift,
  TableConsequence,
  TableView,
  Trade,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import { joinPresent } from '../../lists.js'
import { cardText } from './signs.js'
import type { StockTypes } from './style.js'

export interface Audience {
  readonly reader: Reader
  readonly names: readonly string[]
  readonly words: Words
  readonly deck: Deck
}

type EffectFilter = (effect: Effect) => boolean

function describeTrade(trade: Trade, stage: Stage, words: Words): string[] {
  const describeSide = (side: 'sold' | 'bought'): string => {
    const lots = COLOURS.flatMap((colour) => {
      const change = trade[colour] ?? 0
      const count = side === 'sold' ? -change : change
      return count > 0 ? words.say('stocks.colour.counted', { colour, count }) : []
    })
    return lots.length > 0 ? words.say(`stocks.story.${side}`, { lots: lots.join(', ') }) : ''
  }
  const deals = joinPresent([describeSide('sold'), describeSide('bought')], '; ')
  return deals ? [words.say('stocks.story.trade', { stage, deals })] : []
}

function limitPassed(target: number): 'over' | 'under' | 'none' {
  if (target > CEILING) return 'over'
  return target < FLOOR ? 'under' : 'none'
}

function describeShift({ colour, from, to, target }: Shift, words: Words): string {
  const figures = { colour, from, to, limit: limitPassed(target), excess: target - CEILING }
  return words.say('stocks.story.shift', figures)
}

function wayOfPayment(sum: number): 'paid' | 'even' | 'got' {
  if (sum === 0) return 'even'
  return sum < 0 ? 'paid' : 'got'
}

export function describeEffect(effect: Effect, { reader, names, words }: Audience): string {
  const say = words.under('stocks.story', {
    whose: effect.seat === reader ? 'yours' : 'other',
    name: atSeat(names, effect.seat),
    colour: effect.colour,
    perShare: effect.perShare,
    sum: Math.abs(effect.sum),
  })
  if (!('held' in effect)) return say(effect.kind)
  const { kind, held, kept } = effect
  if (kind === 'consolidation') return say(kind, { held, kept, way: wayOfPayment(effect.sum) })
  return kept === 0 ? say(`no-${kind}`, { held }) : say(kind, { held, kept, lost: held - kept })
}

function describeTurn(turn: TurnConsequence, audience: Audience, isTold: EffectFilter): string[] {
  const { words, deck } = audience
  const { move, consolidated = [] } = turn
  const card = cardText(deck.named(move.card), words)
  const shifts = turn.shifts.map((shift) => describeShift(shift, words)).join(', ')
  const effects = turn.effects.filter(isTold)
  const beforeCard = effects.filter(({ kind }) => kind === 'consolidation')
  const afterCard = effects.filter(({ kind }) => kind !== 'consolidation')
  return [
    ...describeTrade(move.before, 'before', words),
    ...consolidated.map((each) => words.say('stocks.story.consolidated', each)),
    ...beforeCard.map((effect) => describeEffect(effect, audience)),
    words.say('stocks.story.card', { card, shifts }),
    ...afterCard.map((effect) => describeEffect(effect, audience)),
    ...describeTrade(move.after, 'after', words),
  ]
}

export function describeConsequence(
  consequence: TableConsequence,
  audience: Audience,
  isTold: EffectFilter = () => true,
): string[] {
  if (consequence.type === 'turn') return describeTurn(consequence, audience, isTold)
  if (consequence.type === 'settled') {
    return consequence.effects.filter(isTold).map((effect) => describeEffect(effect, audience))
  }
  const name = atSeat(audience.names, consequence.seat)
  return [audience.words.say(`story.${consequence.why}`, { name })]
}

/**
 * Two cards can move the same prices. To play one in place of the other is legal, so a player who
 * holds both is told which one stays in the hand.
 */
function describeKeptCard(
  { move }: TurnConsequence,
  view: TableView,
  { deck, words }: Audience,
): string[] {
  const played = deck.named(move.card)
  const kept = deck.reverseOf(played, move.choose[0])
  if (!kept || !view.hand?.includes(kept.name)) return []
  const figures = { played: cardText(played, words), card: cardText(kept, words) }
  return [words.say('stocks.story.kept', figures)]
}

export function describePreview(
  deck: Deck,
  { view, consequences }: Preview<StockTypes>,
  names: readonly string[],
  words: Words,
): string[] {
  const audience = { reader: view.you, names, words, deck }
  return consequences.flatMap((consequence) => {
    if (consequence.type === 'answer') return []
    const lines = describeConsequence(consequence, audience)
    if (consequence.type === 'out' || view.you === null) return lines
    if (consequence.type === 'turn') lines.push(...describeKeptCard(consequence, view, audience))
    const { cash } = atSeat(consequence.position.seats, view.you)
    const capital = atSeat(capitalsIn(consequence.position), view.you)
    return [...lines, words.say('stocks.story.outcome', { cash, capital })]
  })
}
