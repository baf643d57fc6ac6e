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
  Trade,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import { cardText } from './signs.js'
import type { StockTypes } from './style.js'

export interface Audience {
  readonly reader: Reader
  readonly names: readonly string[]
  readonly words: Words
  readonly deck: Deck
}

function describeTrade(trade: Trade, stage: Stage, words: Words): string[] {
  const side = (sign: number, key: string): string[] => {
    const lots = COLOURS.flatMap((colour) => {
      const count = sign * (trade[colour] ?? 0)
      return count > 0 ? [words.say('stocks.colour.counted', { colour, count })] : []
    })
    return lots.length > 0 ? [words.sayUnchecked(key, { lots: lots.join(', ') })] : []
  }
  const deals = [...side(-1, 'stocks.story.sold'), ...side(1, 'stocks.story.bought')].join('; ')
  return deals ? [words.say('stocks.story.trade', { stage, deals })] : []
}

function describeShift({ colour, from, to, target }: Shift, words: Words): string {
  const limit = target > CEILING ? 'over' : target < FLOOR ? 'under' : 'none'
  return words.say('stocks.story.shift', { colour, from, to, limit, excess: target - CEILING })
}

export function describeEffect(effect: Effect, { reader, names, words }: Audience): string {
  const whose = {
    whose: effect.seat === reader ? 'yours' : 'other',
    name: atSeat(names, effect.seat),
  }
  const lost = 'held' in effect ? effect.held - effect.kept : 0
  const keptNone = 'held' in effect && effect.kind !== 'consolidation' && effect.kept === 0
  const figures = {
    ...effect,
    ...whose,
    lost,
    sum: Math.abs(effect.sum),
    way: ['paid', 'even', 'got'][Math.sign(effect.sum) + 1] ?? '',
  }
  return words.sayUnchecked(`stocks.story.${keptNone ? 'no-' : ''}${effect.kind}`, figures)
}

function describeTurn(
  { move, shifts, effects, consolidated = [] }: TurnConsequence,
  audience: Audience,
  tells: (effect: Effect) => boolean,
): string[] {
  const { words, deck } = audience
  const card = cardText(deck.named(move.card), words)
  const told = (isEarly: boolean): string[] =>
    effects
      .filter((effect) => tells(effect) && (effect.kind === 'consolidation') === isEarly)
      .map((effect) => describeEffect(effect, audience))
  return [
    ...describeTrade(move.before, 'before', words),
    ...consolidated.map((each) => words.say('stocks.story.consolidated', each)),
    ...told(true),
    words.say('stocks.story.card', {
      card,
      shifts: shifts.map((shift) => describeShift(shift, words)).join(', '),
    }),
    ...told(false),
    ...describeTrade(move.after, 'after', words),
  ]
}

export function describeConsequence(
  consequence: TableConsequence,
  audience: Audience,
  tells: (effect: Effect) => boolean,
): string[] {
  if (consequence.type === 'turn') return describeTurn(consequence, audience, tells)
  if (consequence.type === 'settled')
    return consequence.effects.filter(tells).map((effect) => describeEffect(effect, audience))
  return [
    audience.words.say(`story.${consequence.why}`, {
      name: atSeat(audience.names, consequence.seat),
    }),
  ]
}

export function describePreview(
  deck: Deck,
  { view, consequences }: Preview<StockTypes>,
  names: readonly string[],
  words: Words,
): string[] {
  return consequences.flatMap((consequence) => {
    if (consequence.type === 'answer') return []
    const lines = describeConsequence(
      consequence,
      { reader: view.you, names, words, deck },
      () => true,
    )
    if (consequence.type === 'out' || view.you === null) return lines
    // Playing a card in place of its twin is a legal slip, which only saying so can catch.
    const card = consequence.type === 'turn' ? deck.named(consequence.move.card) : null
    const twin =
      card && consequence.type === 'turn'
        ? deck.reverseOf(card, consequence.move.choose[0])
        : undefined
    const kept =
      card && twin && view.hand?.includes(twin.name)
        ? [
            words.say('stocks.story.kept', {
              played: cardText(card, words),
              card: cardText(twin, words),
            }),
          ]
        : []
    const money = {
      cash: atSeat(consequence.position.seats, view.you).cash,
      capital: atSeat(capitalsIn(consequence.position), view.you),
    }
    return [...lines, ...kept, words.say('stocks.story.outcome', money)]
  })
}
