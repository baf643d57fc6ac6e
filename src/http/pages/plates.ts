/** Each player's plate: the score from the blank, and the clock. */
import type { FastifyRequest } from 'fastify'
import { type GameReport, inSeatOrder } from '../../play/read/report.js'
import { describeTimeLeft } from '../../protocol/phrases.js'
import type { Sheet } from '../../protocol/sheet/sheet.js'
import { MINUTE, SECOND } from '../../support/time.js'
import { momentFor, pageWords, sayOn } from './page.js'

export function platesOf(
  game: GameReport,
  sheet: Sheet,
  request: FastifyRequest,
  now: Date,
): object[] {
  const words = pageWords(request)
  const say = sayOn(request)
  const when = momentFor(request)
  return inSeatOrder(game).map(({ deadline, bank, leaveUntil }, index) => {
    const left = deadline ? Math.max(0, deadline.getTime() - now.getTime()) : 0
    const clock = [
      deadline &&
        say('game.deadline', {
          deadline: when(deadline),
          left: describeTimeLeft(Math.round(left / MINUTE) * MINUTE || left, words),
        }),
      !deadline &&
        bank !== null &&
        say('game.bank', { left: describeTimeLeft(bank * SECOND, words) }),
      leaveUntil &&
        leaveUntil > now &&
        !game.endedAt &&
        say('game.leave', { until: when(leaveUntil) }),
    ]
    return { ...sheet.players[index], clock: clock.filter(Boolean) }
  })
}
