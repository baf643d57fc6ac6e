/** Words for what all games share: clocks and results. */
import type { Result } from '../rules/game.js'
import { atSeat } from '../rules/seat.js'
import { millisecondsIn, type TimeControl } from '../rules/time-control.js'
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js'
import type { Words } from '../support/words.js'

const UNITS = { days: DAY, hours: HOUR, minutes: MINUTE, seconds: SECOND }

export function describeDuration(milliseconds: number, words: Words): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => milliseconds % each === 0) ?? [
    'seconds',
    SECOND,
  ]
  return words.sayUnchecked(`clock.${unit}`, { count: Math.round(milliseconds / length) })
}

/** To the two largest units, rounded down. */
export function describeTimeLeft(milliseconds: number, words: Words): string {
  const lengths = Object.values(UNITS)
  const [large = SECOND, small = SECOND] = lengths.filter((length) => length <= milliseconds)
  if (milliseconds < SECOND) return words.say('clock.seconds', { count: 0 })
  const parts = [
    milliseconds - (milliseconds % large),
    (milliseconds % large) - (milliseconds % small),
  ]
  return parts
    .filter((part, index) => part > 0 || index === 0)
    .map((part) => describeDuration(part, words))
    .join(' ')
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
