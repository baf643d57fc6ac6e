/**
 * Who is at the table now. It is kept for a whole set, since a game's page shows what awaits its
 * reader in the set's other games. Nobody is told of it: it only makes notices wait.
 */
import type { Context } from '../db/database.js'
import { PRESENCE } from '../support/live.js'
import { parseGameId } from './game-id.js'
import { loadOwnGame } from './store/load.js'
import { seatOf } from './store/stored-game.js'

/** It does nothing for one who does not play in the game. */
export async function notePresence(
  { db, now }: Context,
  accountId: number,
  id: string,
): Promise<void> {
  const game = parseGameId(id)
  if (!game || (await db.player.count({ where: { accountId, game } })) === 0) return
  const key = { accountId, setNumber: game.setNumber }
  const seenAt = now()
  await db.presence.upsert({
    where: { accountId_setNumber: key },
    create: { ...key, seenAt },
    update: { seenAt },
  })
}

/** When the player will count as gone, unless their page speaks again; `null` if they do now. */
export async function presentUntil(
  { db, now }: Context,
  accountId: number,
  id: string,
): Promise<Date | null> {
  const setNumber = parseGameId(id)?.setNumber ?? 0
  const since = new Date(now().getTime() - PRESENCE.lasts)
  const row = await db.presence.findFirst({
    where: { accountId, setNumber, seenAt: { gt: since } },
  })
  return row && new Date(row.seenAt.getTime() + PRESENCE.lasts)
}

/** Whether the player has moved since this moment, at which the game had so many `events`. */
export async function hasMovedSince(
  { db }: Context,
  accountId: number,
  id: string,
  since: Date,
  events = 0,
): Promise<boolean> {
  const stored = await loadOwnGame(db, id, accountId)
  const own = seatOf(stored, accountId)
  const later = stored.events.slice(events).filter(({ at }) => at >= since)
  return later.some(({ kind, seat }) => kind === 'move' && seat === own)
}

export async function forgetOldPresence({ db, now }: Context): Promise<void> {
  const before = new Date(now().getTime() - PRESENCE.lasts)
  await db.presence.deleteMany({ where: { seenAt: { lt: before } } })
}
