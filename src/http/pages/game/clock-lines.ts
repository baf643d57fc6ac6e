/** The lines under a player's name about their deadline, their bank of time and their leave. */
import type { Participant } from '../../../play/read/report.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import { MINUTE, SECOND } from '../../../support/time.js'
import type { Visit } from '../site/visit.js'
import { localTime } from '../site/visit.js'

function timeLeft(deadline: Date, now: Date): number {
  const exact = Math.max(0, deadline.getTime() - now.getTime())
  const inWholeMinutes = Math.round(exact / MINUTE) * MINUTE
  // The last seconds are not rounded down to nothing.
  return inWholeMinutes || exact
}

export function describeClock(player: Participant, now: Date, visit: Visit): string[] {
  const { words } = visit
  const { deadline, bank, leaveUntil } = player
  const lines: string[] = []
  if (deadline) {
    const left = describeTimeLeft(timeLeft(deadline, now), words)
    lines.push(words.say('page.game.deadline', { deadline: localTime(deadline, visit), left }))
  } else if (bank !== null) {
    lines.push(words.say('page.game.bank', { left: describeTimeLeft(bank * SECOND, words) }))
  }
  if (leaveUntil && leaveUntil > now) {
    lines.push(words.say('page.game.leave', { until: localTime(leaveUntil, visit) }))
  }
  return lines
}
