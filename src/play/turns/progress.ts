/** Works out all that follows from a change to a started game. */
import type { NewJob } from '../../db/jobs.js'
import type { ClockReading } from '../../rules/clock.js'
import { awaitedSeats, type Game, isOut } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { announce, gameEnded, resultIn } from '../announcements.js'
import { printGameId } from '../game-id.js'
import { nextGameOf } from '../setup/sets.js'
import type { Decision } from '../store/decision.js'
import { replayStarted } from '../store/replay.js'
import {
  type LoadedGame,
  type StoredGame,
  type StoredPlayer,
  URGENCY,
} from '../store/stored-game.js'
import { clockColumns, readClocks } from '../time/clocks.js'
import { heldAsJson, heldMoveOf, prolongedHold } from './plans.js'
import { type SeatedPlayer, seatedPlayers } from './players.js'

export function urgencyOf(game: Game, seat: Seat): number {
  if (game.status !== 'running' || isOut(game, seat)) return URGENCY.over
  return awaitedSeats(game).includes(seat) ? URGENCY.awaited : URGENCY.waiting
}

function isBankrupt(game: Game, seat: Seat): boolean {
  const hasQuit = game.steps.some(
    ({ action }) => (action.kind === 'resign' || action.kind === 'timeout') && action.seat === seat,
  )
  return isOut(game, seat) && !hasQuit
}

function updatedPlayer(
  { stored, game }: LoadedGame,
  player: SeatedPlayer,
  clock: ClockReading | undefined,
): StoredPlayer {
  const urgency = urgencyOf(game, player.seat)
  const isStillThinking = urgency === URGENCY.awaited && game.turn === stored.turn
  return {
    ...player,
    held: heldAsJson(prolongedHold(stored, player)),
    ...(!isStillThinking && { held: null, reminders: 0 }),
    ...(urgency === URGENCY.over && { offer: null, conditions: null }),
    urgency,
    isBankrupt: isBankrupt(game, player.seat),
    ...clockColumns(stored, clock),
  }
}

/** The first moment at which a held move, a reminder or a deadline falls due. */
function nextCheck(players: StoredPlayer[], clocks: Map<number, ClockReading>): Date | null {
  const moments = players.flatMap((player) => {
    const clock = clocks.get(player.accountId)
    const heldUntil = heldMoveOf(player)?.until.getTime()
    return heldUntil ?? clock?.reminders[player.reminders] ?? clock?.deadline ?? []
  })
  return moments.length > 0 ? new Date(Math.min(...moments)) : null
}

/** Brings the columns that follow from the events up to date. */
function updatedRows(loaded: LoadedGame, now: Date): StoredGame {
  const { stored, game } = loaded
  const clocks = readClocks(loaded)
  const players = seatedPlayers(loaded).map((player) =>
    updatedPlayer(loaded, player, clocks.get(player.accountId)),
  )
  return {
    ...stored,
    players,
    status: game.status,
    turn: game.turn,
    checkAt: nextCheck(players, clocks),
    endedAt: game.status === 'running' ? null : (stored.endedAt ?? now),
    result: game.result && { ...game.result },
  }
}

/** A tournament goes on after a game that both players abandoned, and counts it as lost by both. */
function hasJustFinished({ stored, game }: LoadedGame): boolean {
  const isLostByAll = stored.set.tournamentId !== null && stored.cancelReason === 'abandoned'
  return game.status !== stored.status && (game.status === 'finished' || isLostByAll)
}

/** Tells of a new turn, or of the game's end. */
function progressJobs(loaded: LoadedGame): NewJob[] {
  const { stored, game } = loaded
  if (game.status === 'running') {
    if (game.turn === stored.turn) return []
    const awaited = seatedPlayers(loaded).filter(({ seat }) => awaitedSeats(game).includes(seat))
    return awaited.map(({ accountId }) => announce('seat-awaited', loaded, accountId, {}))
  }
  const id = printGameId(stored)
  const isCounted = stored.set.isRated || stored.set.tournamentId !== null
  const ended = gameEnded(id, game.status)
  return isCounted && hasJustFinished(loaded) ? [ended, resultIn(id)] : [ended]
}

/** A set's next game begins when this one ends, or with it if its games are played together. */
function beginsNextGame(loaded: LoadedGame): boolean {
  const { set, turn } = loaded.stored
  const hasJustBegun = turn === 0
  return set.isParallel ? hasJustBegun : hasJustFinished(loaded)
}

/**
 * `loaded.game` has the change, while the stored turn and status are still the old ones. `news` is
 * queued first, so a notice in it stands in place of the plain notice of the same turn.
 */
export function progress(loaded: LoadedGame, now: Date, news: readonly NewJob[] = []): Decision {
  const stored = updatedRows(loaded, now)
  const jobs = [...news, ...progressJobs(loaded)]
  const nextGame = beginsNextGame(loaded) && nextGameOf(stored, now)
  if (!nextGame) return { stored, game: loaded.game, jobs, nextGames: [] }

  const next = progress(replayStarted(nextGame), now)
  return {
    stored,
    game: loaded.game,
    jobs: [...jobs, ...next.jobs],
    nextGames: [next.stored, ...next.nextGames],
  }
}
