/** A turn in words. */

import type { Preview } from '../../../rules/ruleset.js'
import { atSeat, type Reader } from '../../../rules/seat.js'
import type { Deck } from '../../../rules/stocks/card.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR, type Stage } from '../../../rules/stocks/market.js'
import type { Effect, Shift, TableEvent, Trade, TurnEvent } from '../../../rules/stocks/model.js'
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
    return lots.length > 0 ? [words.say(key, { lots: lots.join(', ') })] : []
  }
  const deals = [...side(-1, 'stocks.story.sold'), ...side(1, 'stocks.story.bought')].join('; ')
  return deals ? [words.say('stocks.story.trade', { stage, deals })] : []
}

function describeShift({ colour, from, to, target }: Shift, words: Words): string {
  const limit = target > CEILING ? 'over' : target < FLOOR ? 'under' : 'none'
  return words.say('stocks.story.shift', { colour, from, to, limit, excess: target - CEILING })
}

export function describeEffect(effect: Effect, { reader, names, words }: Audience): string {
  const whose = { whose: effect.seat === reader ? 'yours' : 'other', name: atSeat(names, effect.seat) }
  const lost = 'held' in effect ? effect.held - effect.kept : 0
  const keptNone = 'held' in effect && effect.kind !== 'consolidation' && effect.kept === 0
  const figures = {
    ...effect,
    ...whose,
    lost,
    sum: Math.abs(effect.sum),
    way: ['paid', 'even', 'got'][Math.sign(effect.sum) + 1] ?? '',
  }
  return words.say(`stocks.story.${keptNone ? 'no-' : ''}${effect.kind}`, figures)
}

function describeTurn(
  { move, shifts, effects, consolidated = [] }: TurnEvent,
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
    words.say('stocks.story.card', { card, shifts: shifts.map((shift) => describeShift(shift, words)).join(', ') }),
    ...told(false),
    ...describeTrade(move.after, 'after', words),
  ]
}

export function describeEvent(event: TableEvent, audience: Audience, tells: (effect: Effect) => boolean): string[] {
  if (event.type === 'turn') return describeTurn(event, audience, tells)
  if (event.type === 'settled') return event.effects.filter(tells).map((effect) => describeEffect(effect, audience))
  return [audience.words.say(`story.${event.why}`, { name: atSeat(audience.names, event.seat) })]
}

export function describePreview(
  deck: Deck,
  { view, events }: Preview<StockTypes>,
  names: readonly string[],
  words: Words,
): string[] {
  return events.flatMap((event) => {
    if (event.type === 'answer') return []
    const lines = describeEvent(event, { reader: view.you, names, words, deck }, () => true)
    if (event.type === 'out' || view.you === null) return lines
    // Playing a card in place of its twin is a legal slip, which only saying so can catch.
    const card = event.type === 'turn' ? deck.named(event.move.card) : null
    const twin = card && event.type === 'turn' ? deck.twinOf(card, event.move.choose[0]) : undefined
    const kept =
      card && twin && view.hand?.includes(twin.name)
        ? [words.say('stocks.story.kept', { played: cardText(card, words), card: cardText(twin, words) })]
        : []
    const money = {
      cash: atSeat(event.position.seats, view.you).cash,
      capital: atSeat(capitalsIn(event.position), view.you),
    }
    return [...lines, ...kept, words.say('stocks.story.outcome', money)]
  })
}
