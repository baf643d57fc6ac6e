/** A game's clocks, worked out from its events and the pauses. */
import {
  type ClockReading,
  type ClockRecord,
  readClock,
  type Span,
  timeRun,
} from '../../rules/clock.js'
import { awaitedSeats } from '../../rules/game.js'
import { sumOf } from '../../rules/numbers.js'
import { SECOND } from '../../support/time.js'
import { actionEvents, giftsIn } from '../store/events.js'
import { replayStarted } from '../store/replay.js'
import {
  type LoadedGame,
  type StoredGame,
  type StoredPlayer,
  timeControlOf,
} from '../store/stored-game.js'
import { playersStillIn, type SeatedPlayer, seatedPlayers } from '../turns/players.js'

/**
 * The player's own pauses, and those that stop everyone's clocks. One that ended after the
 * machine's clock was set back may end before it begins, and must not take time away.
 */
export function pausesOf({ pauses }: StoredGame, accountId: number): Span[] {
  return pauses
    .filter((pause) => pause.accountId === null || pause.accountId === accountId)
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }))
}

function recordOf({ stored, game }: LoadedGame, { seat, accountId }: SeatedPlayer): ClockRecord {
  const events = actionEvents(stored.events)
  // Steps are in the order of their turns, so a turn starts with the last step before its first.
  const starts = new Map<number, number>()
  for (const [index, { turn }] of [...game.steps, game].entries()) {
    if (!starts.has(turn)) starts.set(turn, Number(events[index - 1]?.at ?? stored.startedAt))
  }
  const startOfTurn = (turn: number): number => starts.get(turn) ?? 0
  const takenBack = new Set(
    game.steps.flatMap(({ turn, isTakenBack }) => (isTakenBack ? turn : [])),
  )
  const moves = events.filter((event) => event.kind === 'move' && event.seat === seat)
  const gifts = giftsIn(stored).filter((gift) => gift.seat === seat)
  return {
    moveSpans: moves.map(({ turn, at, madeAt }) => ({
      from: startOfTurn(turn ?? 0),
      to: (madeAt ?? at).getTime(),
      isTakenBack: takenBack.has(turn ?? 0),
    })),
    askedAt: awaitedSeats(game).includes(seat) ? startOfTurn(game.turn) : null,
    extraTimes: gifts.map(({ index, seconds }) => ({
      afterMoves: moves.filter((move) => move.index < index).length,
      length: seconds * SECOND,
    })),
    pauses: pausesOf(stored, accountId),
  }
}

/** By account, for those still playing. Empty in a game with no clock. */
export function readClocks(loaded: LoadedGame): Map<number, ClockReading> {
  const clocks = new Map<number, ClockReading>()
  const control = timeControlOf(loaded.stored)
  if (!control || loaded.game.status !== 'running') return clocks
  for (const player of playersStillIn(loaded)) {
    clocks.set(player.accountId, readClock(control, recordOf(loaded, player)))
  }
  return clocks
}

export function clockColumns(
  stored: StoredGame,
  clock: ClockReading | undefined,
): Pick<StoredPlayer, 'deadline' | 'bank'> {
  const hasBank = 'bank' in (timeControlOf(stored) ?? {})
  return {
    deadline: clock?.deadline ? new Date(clock.deadline) : null,
    bank: clock && hasBank ? Math.floor(clock.allowance / SECOND) : null,
  }
}

/** A pause may have begun or grown since the game's rows were written. */
export function withPresentClocks(stored: StoredGame): StoredGame {
  if (stored.status !== 'running' || stored.pauses.length === 0) return stored
  const clocks = readClocks(replayStarted(stored))
  const players = stored.players.map((player) => ({
    ...player,
    ...clockColumns(stored, clocks.get(player.accountId)),
  }))
  return { ...stored, players }
}

/** By account, how long each has kept the game waiting, even with no clock. `skipped` never counts. */
export function timesUsed(
  loaded: LoadedGame,
  now: Date,
  skipped: readonly Span[],
): Map<number, number> {
  const used = new Map<number, number>()
  for (const player of seatedPlayers(loaded)) {
    const { moveSpans, askedAt, pauses } = recordOf(loaded, player)
    const open = askedAt === null ? [] : [{ from: askedAt, to: now.getTime() }]
    const stops = [...pauses, ...skipped]
    used.set(
      player.accountId,
      sumOf([...moveSpans, ...open], (span) => timeRun(span, stops)),
    )
  }
  return used
}
