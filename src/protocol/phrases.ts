/** Words for what all games share: clocks and results. */
import { marginOf, type Result } from '../rules/result.js'
import { atSeat, type Seat, seatsUpTo } from '../rules/seat.js'
import { millisecondsIn, type TimeControl } from '../rules/time-control.js'
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js'
import type { Words } from '../support/words.js'

const UNITS = [
  { name: 'days', length: DAY },
  { name: 'hours', length: HOUR },
  { name: 'minutes', length: MINUTE },
  { name: 'seconds', length: SECOND },
] as const

/** In the largest unit that measures it exactly. */
export function describeDuration(milliseconds: number, words: Words): string {
  const unit = UNITS.find(({ length }) => milliseconds % length === 0)
  const count = Math.round(milliseconds / (unit?.length ?? SECOND))
  return words.say(`clock.${unit?.name ?? 'seconds'}`, { count })
}

/** To the two largest units, rounded down. */
export function describeTimeLeft(milliseconds: number, words: Words): string {
  const [large, small] = UNITS.filter(({ length }) => length <= milliseconds)
  if (!large) return words.say('clock.seconds', { count: 0 })
  const remainder = milliseconds % large.length
  const inLarge = milliseconds - remainder
  const inSmall = remainder - (remainder % (small?.length ?? SECOND))
  const parts = inSmall > 0 ? [inLarge, inSmall] : [inLarge]
  return parts.map((part) => describeDuration(part, words)).join(' ')
}

export function describeTimeControl(control: TimeControl, words: Words): string {
  const spell = (duration: string): string => describeDuration(millisecondsIn(duration), words)
  if (!control) return words.say('clock.none')
  return 'perMove' in control
    ? words.say('clock.per-move', { time: spell(control.perMove) })
    : words.say('clock.bank', { bank: spell(control.bank), increment: spell(control.increment) })
}

export function describeResult(
  { winners, places, reason }: Result,
  names: readonly string[],
  words: Words,
): string {
  const figures = {
    names: words.list(winners.map((seat) => atSeat(names, seat))),
    why: reason,
    // Where the game ended by someone's leaving, the last to leave is second.
    loser: names[places.indexOf(2)] ?? '',
    reason: words.say(`result.${reason}`),
  }
  return words.say(winners.length === 1 ? 'result.win' : 'result.draw', figures)
}

/** Empty until the game has a result. */
export function describePlace(result: Result | null, seat: Seat, words: Words): string {
  return result ? words.say('result.place', { place: atSeat(result.places, seat) }) : ''
}

/** A line for each seat, the winner first. */
export function describePlaces(result: Result, names: readonly string[], words: Words): string[] {
  const { places, scores } = result
  const seats = seatsUpTo(places.length).sort((a, b) => atSeat(places, a) - atSeat(places, b))
  return seats.map((seat) =>
    words.say('result.standing', {
      place: describePlace(result, seat, words),
      name: atSeat(names, seat),
      score: atSeat(scores, seat),
    }),
  )
}

/** Empty where there is no margin. */
export function describeMargin(result: Result, words: Words): string {
  const lead = marginOf(result)
  return lead === null ? '' : words.say('result.margin', { lead })
}
