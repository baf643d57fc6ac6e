/** What time alone brings about: held moves, reminders, time-outs and the end of invitations. */
import type { ClockReading } from '../../rules/clock.js'
import { MINUTE, SECOND } from '../../support/time.js'
import { announce } from '../announcements.js'
import { awaitAnswers, cancelInvitation } from '../setup/invitations.js'
import type { Decide, Decision } from '../store/decision.js'
import { replayStarted } from '../store/replay.js'
import type { LoadedGame, StoredGame } from '../store/stored-game.js'
import { cancelGame, takeAction } from '../turns/actions.js'
import { playHeldMove } from '../turns/held-moves.js'
import { prolongedHold } from '../turns/plans.js'
import { playersStillIn, type SeatedPlayer, withPlayer } from '../turns/players.js'
import { progress } from '../turns/progress.js'
import { readClocks } from './clocks.js'

export interface TimeCheck {
  /** What fell due after this moment waits, since an outage or a reply may yet be recorded. */
  readonly upTo: Date
  /** The time that their letters cost these accounts is not on record yet. */
  readonly owedLetters: ReadonlySet<number>
}

type Clocks = Map<number, ClockReading>

interface Reminder {
  readonly accountId: number
  /** How many of the turn's reminders have now fallen due. */
  readonly count: number
  readonly isLast: boolean
}

function checkAgainSoon({ stored, game }: LoadedGame, now: Date): Decision {
  const checkAt = new Date(now.getTime() + SECOND)
  return { stored: { ...stored, checkAt }, game, jobs: [], nextGames: [] }
}

function firstOverdue(loaded: LoadedGame, clocks: Clocks, upTo: Date): SeatedPlayer | undefined {
  const deadlineOf = ({ accountId }: SeatedPlayer): number =>
    clocks.get(accountId)?.deadline ?? Number.POSITIVE_INFINITY
  const overdue = playersStillIn(loaded).filter(
    (player) => !player.held && deadlineOf(player) <= upTo.getTime(),
  )
  return overdue.sort((a, b) => deadlineOf(a) - deadlineOf(b))[0]
}

/** A late letter can put one player's deadline a little after the others'. */
const SAME_DEADLINE = 5 * MINUTE

/** The last of the players' deadlines, if all of them owe a move by the same one. */
function commonDeadline(loaded: LoadedGame, clocks: Clocks): number | null {
  const players = playersStillIn(loaded)
  const deadlines = players.flatMap(({ accountId, held }) =>
    held ? [] : (clocks.get(accountId)?.deadline ?? []),
  )
  if (deadlines.length < players.length) return null
  const last = Math.max(...deadlines)
  return last - Math.min(...deadlines) <= SAME_DEADLINE ? last : null
}

function timeOut(
  loaded: LoadedGame,
  { seat }: SeatedPlayer,
  isByAll: boolean,
  now: Date,
): Decision {
  const { events, set } = loaded.stored
  const hasMoved = events.some((event) => event.kind === 'move' && event.seat === seat)
  if (set.isCasual && !hasMoved) return cancelGame(loaded, 'never-moved', now)
  if (isByAll) return cancelGame(loaded, 'abandoned', now)
  return takeAction(loaded, { kind: 'timeout', seat }, now)
}

/** When both of a player's reminders are due at once, only the later one goes. */
function dueReminders(loaded: LoadedGame, clocks: Clocks, upTo: Date): Reminder[] {
  return playersStillIn(loaded).flatMap(({ accountId, reminders, held }) => {
    const moments = clocks.get(accountId)?.reminders ?? []
    const count = moments.filter((moment) => moment <= upTo.getTime()).length
    if (held || count <= reminders) return []
    return { accountId, count, isLast: count === moments.length }
  })
}

function remind(loaded: LoadedGame, reminders: Reminder[], now: Date): Decision {
  let reminded = loaded
  for (const { accountId, count } of reminders) {
    reminded = withPlayer(reminded, accountId, { reminders: count })
  }
  const news = reminders.map(({ accountId, count, isLast }) =>
    announce('time-short', loaded, accountId, { isLast }, count),
  )
  return progress(reminded, now, news)
}

function checkRunning(loaded: LoadedGame, { upTo, owedLetters }: TimeCheck, now: Date): Decision {
  for (const player of playersStillIn(loaded)) {
    const held = prolongedHold(loaded.stored, player)
    if (held && held.until <= upTo) return playHeldMove(loaded, player, held, now)
  }
  const clocks = readClocks(loaded)
  const overdue = firstOverdue(loaded, clocks, upTo)
  if (overdue) {
    const common = commonDeadline(loaded, clocks)
    const mustWait = owedLetters.has(overdue.accountId) || (common ?? 0) > upTo.getTime()
    return mustWait ? checkAgainSoon(loaded, now) : timeOut(loaded, overdue, common !== null, now)
  }
  const reminders = dueReminders(loaded, clocks, upTo)
  const mustWait = reminders.some(({ accountId }) => owedLetters.has(accountId))
  return mustWait ? checkAgainSoon(loaded, now) : remind(loaded, reminders, now)
}

function checkInvitation(stored: StoredGame, { upTo }: TimeCheck, now: Date): Decision {
  const waiting = awaitAnswers(stored)
  const { checkAt } = waiting.stored
  return checkAt && checkAt <= upTo ? cancelInvitation(stored, 'expired', now) : waiting
}

/** Does the first thing that is due. If more is, the game comes up again at once. */
export function doWhatIsDue(check: TimeCheck): Decide {
  return (stored, now) => {
    if (stored.status === 'invited') return checkInvitation(stored, check, now)
    if (stored.status === 'running') return checkRunning(replayStarted(stored), check, now)
    return null
  }
}
