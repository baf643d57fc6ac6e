/** A game's clocks, worked out from its events and the pauses. */
import { z } from 'zod'
import { type ClockReading, type ClockRecord, readClock, type Span } from '../../rules/clock.js'
import { awaitedSeats } from '../../rules/game.js'
import { SECOND } from '../../support/time.js'
import {
  actionEvents,
  GIFT,
  type LoadedGame,
  type StoredGame,
  timeControlOf,
} from '../store/stored-game.js'
import { playersStillIn, type SeatedPlayer } from '../turns/players.js'

export const giftSchema = z.object({ from: z.int(), seconds: z.int(), key: z.string().optional() })

export const spansFor = ({ pauses }: StoredGame, accountId: number): Span[] =>
  pauses
    .filter((pause) => (pause.accountId ?? accountId) === accountId)
    .map(({ from, to }) => ({ from: from.getTime(), to: to.getTime() }))

function recordOf({ stored, game }: LoadedGame, { seat, accountId }: SeatedPlayer): ClockRecord {
  const events = actionEvents(stored.events)
  const openingOf = (turn: number): number =>
    Number(events[game.steps.findLastIndex((step) => step.turn < turn)]?.at ?? stored.startedAt)
  const moves = events.filter((event) => event.kind === 'move' && event.seat === seat)
  return {
    moveSpans: moves.map(({ turn, at, madeAt }) => ({
      from: openingOf(turn ?? 0),
      to: (madeAt ?? at).getTime(),
    })),
    askedAt: awaitedSeats(game).includes(seat) ? openingOf(game.turn) : null,
    extraTimes: stored.events
      .filter((event) => event.kind === GIFT && event.seat === seat)
      .map(({ index, data }) => ({
        afterMoves: moves.filter((move) => move.index < index).length,
        length: giftSchema.parse(data).seconds * SECOND,
      })),
    pauses: spansFor(stored, accountId),
  }
}

/** By account, for those still playing. Empty in a game with no clock. */
export function readClocks(sitting: LoadedGame): Map<number, ClockReading> {
  const control = timeControlOf(sitting.stored)
  if (!control || sitting.game.status !== 'running') return new Map()
  return new Map(
    playersStillIn(sitting).map((player) => [
      player.accountId,
      readClock(control, recordOf(sitting, player)),
    ]),
  )
}
