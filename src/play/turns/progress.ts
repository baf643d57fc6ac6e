/** Writes down all that follows from a change to a game, in the caller's transaction. */

import type { Tx } from '../../db/database.js'
import type { NewJob } from '../../db/outbox.js'
import type { ClockReading } from '../../rules/clock.js'
import { awaitedSeats, isOut } from '../../rules/game.js'
import { SECOND } from '../../support/time.js'
import { announce, gameEnded, resultIn } from '../announcements.js'
import { printGameId } from '../game-id.js'
import { seatNextGame } from '../setup/sets.js'
import { writeGame } from '../store/commit.js'
import { type LoadedGame, type StoredPlayer, timeControlOf, URGENCY } from '../store/stored-game.js'
import { readClocks } from '../time/clocks.js'
import { heldMoveOf } from './plans.js'
import { type SeatedPlayer, seatedPlayers } from './players.js'

function settle(
  { stored, game }: LoadedGame,
  player: SeatedPlayer,
  clock: ClockReading | undefined,
): StoredPlayer {
  const isOver = game.status !== 'running'
  const isAwaited = awaitedSeats(game).includes(player.seat)
  const hasBank = 'bank' in (timeControlOf(stored) ?? {})
  const hasLeft = game.steps.some(
    ({ action }) =>
      (action.kind === 'resign' || action.kind === 'timeout') && action.seat === player.seat,
  )
  return {
    ...player,
    isBankrupt: isOut(game, player.seat) && !hasLeft,
    ...((!isAwaited || game.turn !== stored.turn) && { held: null, reminders: 0 }),
    ...(isOver && { offer: null, conditions: null }),
    urgency: isOver ? URGENCY.over : isAwaited ? URGENCY.awaited : URGENCY.waiting,
    deadline: clock?.deadline ? new Date(clock.deadline) : null,
    bank: clock && hasBank ? Math.floor(clock.allowance / SECOND) : null,
  }
}

function nextCheck(
  players: readonly StoredPlayer[],
  clocks: Map<number, ClockReading>,
): Date | null {
  const moments = players.flatMap((player) => {
    const clock = clocks.get(player.accountId)
    return (
      heldMoveOf(player)?.until.getTime() ??
      clock?.reminders[player.reminders] ??
      clock?.deadline ??
      []
    )
  })
  return moments.length > 0 ? new Date(Math.min(...moments)) : null
}

/**
 * Brings the columns that follow from the events up to date, and announces who is newly awaited.
 * `news` is queued first, so an announcement there stands in place of the plain one.
 */
export async function saveProgress(
  tx: Tx,
  now: Date,
  sitting: LoadedGame,
  news: readonly NewJob[] = [],
): Promise<LoadedGame> {
  const { stored, game } = sitting
  const clocks = readClocks(sitting)
  const players = seatedPlayers(sitting).map((player) =>
    settle(sitting, player, clocks.get(player.accountId)),
  )
  const asked =
    game.turn === stored.turn ? [] : players.filter(({ urgency }) => urgency === URGENCY.awaited)
  const next =
    game.status === 'running'
      ? asked.map(({ accountId }) => announce('seat-awaited', sitting, accountId, {}))
      : [gameEnded(printGameId(stored), game.status)]
  const hasJustFinished = game.status === 'finished' && stored.status !== 'finished'
  const counts = hasJustFinished && (stored.set.isRated || stored.set.tournamentId !== null)
  const jobs = [...news, ...next, ...(counts ? [resultIn(printGameId(stored))] : [])]
  const columns = {
    status: game.status,
    turn: game.turn,
    checkAt: nextCheck(players, clocks),
    endedAt: game.status === 'running' ? null : (stored.endedAt ?? now),
    result: game.result && { ...game.result },
  }
  const saved = await writeGame(tx, now, { ...stored, ...columns, players }, jobs)
  const sequel = hasJustFinished && !stored.set.isParallel && (await seatNextGame(tx, now, saved))
  if (sequel) await saveProgress(tx, now, sequel)
  return { stored: saved, game }
}
