/** The games of a set after A. Each has a seed of its own, and in each the first seat of the one before goes last. */

import { z } from 'zod'
import { asJson, type Tx } from '../../db/database.js'
import type { Seat } from '../../rules/seat.js'
import { printGameId } from '../game-id.js'
import { fetchGame } from '../store/load.js'
import {
  type LoadedGame,
  replayStarted,
  type StoredGame,
  type StoredHeading,
  URGENCY,
} from '../store/stored-game.js'

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** Six players then take 24 letters. */
export const MOST_SETS = 4
export const SETS_IN_A_MATCH = 3

const laterSchema = z.array(z.object({ seed: z.string(), deal: z.unknown().optional() }))
export const laterGamesOf = ({ set }: StoredHeading): z.infer<typeof laterSchema> =>
  laterSchema.parse(set.later)

/** Where the player in `seat` sits so many games later. */
export const seatAfter = (games: number, seat: Seat, seatCount: number): Seat =>
  ((seat - 1 + games * (seatCount - 1)) % seatCount) + 1

/** Makes the rows of the game after `last`, if the set has one. The caller then saves its progress. */
export async function seatNextGame(
  tx: Tx,
  now: Date,
  last: StoredGame,
): Promise<LoadedGame | null> {
  const index = LETTERS.indexOf(last.letter) + 1
  const plan = laterGamesOf(last)[index - 1]
  if (!plan || last.set.isStopped) return null
  const { setNumber, rulesVersion, forum, forumKey } = last
  const players = last.players.map(({ accountId, seat }) => ({
    accountId,
    seat: seatAfter(1, seat ?? 1, last.players.length),
    urgency: URGENCY.waiting,
  }))
  const letter = LETTERS.charAt(index)
  const dealt = { status: 'running', seed: plan.seed, deal: asJson(plan.deal), startedAt: now }
  await tx.game.create({
    data: {
      setNumber,
      letter,
      rulesVersion,
      forum,
      forumKey,
      ...dealt,
      players: { createMany: { data: players } },
    },
  })
  const stored = await fetchGame(tx, printGameId({ setNumber, letter }))
  return stored && { stored, game: replayStarted(stored) }
}
