/** A turn in words. */
import { cardNamed, twinOf } from '../../rules/aktsioner/card.js'
import { COLOURS } from '../../rules/aktsioner/colour.js'
import { CEILING, capitalsIn, FLOOR, type Stage } from '../../rules/aktsioner/market.js'
import type { Effect, Event, Shift, Trade, TurnEvent } from '../../rules/aktsioner/model.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import type { Preview } from '../../rules/ruleset.js'
import { atSeat, type Reader } from '../../rules/seat.js'
import type { Words } from '../../text/words.js'
import { cardText } from './signs.js'

export interface Audience {
  readonly reader: Reader
  readonly names: readonly string[]
  readonly words: Words
}

function describeTrade(trade: Trade, stage: Stage, words: Words): string[] {
  const side = (sign: number, key: string): string[] => {
    const lots = COLOURS.flatMap((colour) => {
      const count = sign * (trade[colour] ?? 0)
      return count > 0 ? [words.say('aktsioner.colour.counted', { colour, count })] : []
    })
    return lots.length > 0 ? [words.say(key, { lots: lots.join(', ') })] : []
  }
  const deals = [...side(-1, 'aktsioner.story.sold'), ...side(1, 'aktsioner.story.bought')].join('; ')
  return deals ? [words.say('aktsioner.story.trade', { stage, deals })] : []
}

function describeShift({ colour, from, to, target }: Shift, words: Words): string {
  const limit = target > CEILING ? 'over' : target < FLOOR ? 'under' : 'none'
  return words.say('aktsioner.story.shift', { colour, from, to, limit, excess: target - CEILING })
}

export function describeEffect(effect: Effect, { reader, names, words }: Audience): string {
  const whose = { whose: effect.seat === reader ? 'yours' : 'other', name: atSeat(names, effect.seat) }
  const lost = effect.kind === 'buy-back' ? effect.held - effect.kept : 0
  const sentence = effect.kind === 'buy-back' && effect.kept === 0 ? 'no-buy-back' : effect.kind
  return words.say(`aktsioner.story.${sentence}`, { ...effect, ...whose, lost })
}

function describeTurn(
  { move, shifts, effects }: TurnEvent,
  audience: Audience,
  tells: (effect: Effect) => boolean,
): string[] {
  const { words } = audience
  const card = cardText(cardNamed(move.card), words)
  return [
    ...describeTrade(move.before, 'before', words),
    words.say('aktsioner.story.card', { card, shifts: shifts.map((shift) => describeShift(shift, words)).join(', ') }),
    ...effects.filter(tells).map((effect) => describeEffect(effect, audience)),
    ...describeTrade(move.after, 'after', words),
  ]
}

export function describeEvent(event: Event, audience: Audience, tells: (effect: Effect) => boolean): string[] {
  if (event.type === 'turn') return describeTurn(event, audience, tells)
  return [audience.words.say(`aktsioner.story.${event.why}`, { name: atSeat(audience.names, event.seat) })]
}

export function describePreview(
  { view, events }: Preview<Aktsioner>,
  names: readonly string[],
  words: Words,
): string[] {
  return events.flatMap((event) => {
    const lines = describeEvent(event, { reader: view.you, names, words }, () => true)
    if (event.type !== 'turn') return lines
    const { seat, move, position } = event
    // Playing a card in place of its twin is a legal slip, which only saying so can catch.
    const twin = twinOf(cardNamed(move.card), move.choose[0])
    const kept =
      twin && view.hand?.includes(twin.name) ? [words.say('aktsioner.story.kept', { card: cardText(twin, words) })] : []
    const money = { cash: atSeat(position.seats, seat).cash, capital: atSeat(capitalsIn(position), seat) }
    return [...lines, ...kept, words.say('aktsioner.story.outcome', money)]
  })
}
