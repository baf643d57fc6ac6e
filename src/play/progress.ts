/** Writes down what has happened in a game, with all that follows from it, in the caller's transaction. */
import { asJson, type Tx } from '../db/database.js'
import { enqueue } from '../db/outbox.js'
import { Failure } from '../failure.js'
import { type Action, act, awaitedSeats, type Game, isOut } from '../rules/game.js'
import type { Outcome } from '../rules/outcome.js'
import { gameEnded, seatAwaited, seatOut } from './announcements.js'
import { printGameId } from './game-id.js'
import { packAction, type StoredGame, URGENCY } from './stored-game.js'

/** A started game: its rows, and their replay. */
export interface Sitting {
  readonly stored: StoredGame
  readonly game: Game
}

const CONFLICTS = ['not-your-turn', 'game-over']

export function accepted<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  throw new Failure(CONFLICTS.includes(outcome.refusal.code) ? 'conflict' : 'refused', outcome.refusal)
}

/** Brings the columns that follow from the events up to date, and announces who is newly awaited. */
export async function saveProgress(tx: Tx, now: Date, { stored, game }: Sitting): Promise<Sitting> {
  const awaited = awaitedSeats(game)
  const isOver = game.status !== 'running'
  const players = stored.players.map((player) => ({
    ...player,
    urgency: isOver ? URGENCY.over : awaited.some((seat) => seat === player.seat) ? URGENCY.awaited : URGENCY.waiting,
  }))
  const row = await tx.game.update({
    where: { id: stored.id },
    data: {
      status: game.status,
      turn: game.turn,
      ...(isOver && { endedAt: now }),
      ...(game.result && { result: asJson(game.result) }),
    },
  })
  await tx.$executeRaw`
    UPDATE "Player" SET urgency = fresh.urgency
    FROM unnest(${players.map(({ accountId }) => accountId)}::int[], ${players.map(({ urgency }) => urgency)}::int[]) AS fresh(account, urgency)
    WHERE "gameId" = ${stored.id} AND "accountId" = fresh.account`

  const id = printGameId(stored)
  const moment = { game: id, turn: game.turn, events: stored.events.length }
  const asked = game.turn === stored.turn ? [] : players.filter(({ urgency }) => urgency === URGENCY.awaited)
  // Each is queued once: its key stays the same for the rest of the game.
  const out = players.filter(({ seat }) => seat !== null && isOut(game, seat))
  await enqueue(
    tx,
    now,
    game.status === 'running'
      ? [
          ...asked.map(({ accountId }) => seatAwaited(moment, accountId)),
          ...out.map(({ accountId }) => seatOut(moment, accountId)),
        ]
      : [gameEnded(id, game.status)],
  )
  return { stored: { ...stored, ...row, players }, game }
}

export async function takeAction(tx: Tx, now: Date, { stored, game }: Sitting, action: Action): Promise<Sitting> {
  const next = accepted(act(game, action))
  const { kind, seat, data } = packAction(action)
  const event = await tx.gameEvent.create({
    data: {
      gameId: stored.id,
      index: stored.events.length,
      kind,
      seat,
      turn: kind === 'move' ? game.turn : null,
      data: asJson(data),
      at: now,
    },
  })
  return saveProgress(tx, now, { stored: { ...stored, events: [...stored.events, event] }, game: next })
}
