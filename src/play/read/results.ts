/** Results in bulk, for tables and ratings. */

import type { Prisma } from '../../db/generated/client.js'
import type { Db } from '../../db/transaction.js'
import { type Overruling, overrulingSchema } from '../../protocol/overruling.js'
import type { EndReason } from '../../rules/ruleset.js'
import { printGameId } from '../game-id.js'
import { resultSchema } from './report.js'

export interface GameResult {
  readonly id: string
  readonly rowId: number
  readonly setNumber: number
  readonly letter: string
  readonly ruleset: string
  readonly options: unknown
  readonly isRated: boolean
  readonly tournamentId: number | null
  readonly turn: number
  /** `null` while it runs or if it was annulled, and then nobody has a place. */
  readonly reason: EndReason | null
  readonly ruling: Overruling | null
  readonly endedAt: Date | null
  readonly players: readonly {
    readonly accountId: number
    readonly seat: number
    readonly place: number
    readonly score: number
    readonly isBankrupt: boolean
  }[]
}

/** In the order in which they ended. */
export async function findResults(
  db: Db,
  where: Prisma.GameWhereInput,
  take?: number,
): Promise<GameResult[]> {
  const rows = await db.game.findMany({
    where,
    take,
    orderBy: [{ endedAt: 'asc' }, { id: 'asc' }],
    select: {
      id: true,
      setNumber: true,
      letter: true,
      turn: true,
      result: true,
      ruling: true,
      endedAt: true,
      set: { select: { ruleset: true, options: true, isRated: true, tournamentId: true } },
      players: {
        select: { accountId: true, seat: true, isBankrupt: true },
        orderBy: { seat: 'asc' },
      },
    },
  })
  return rows.map(({ id, result: stored, set, players, ...game }) => {
    const result = stored === null ? null : resultSchema.parse(stored)
    return {
      ...game,
      ...set,
      id: printGameId(game),
      rowId: id,
      reason: result?.reason ?? null,
      ruling: game.ruling === null ? null : overrulingSchema.parse(game.ruling),
      players: players.map((player, at) => ({
        ...player,
        seat: at + 1,
        place: result?.places[at] ?? 0,
        score: result?.scores[at] ?? 0,
      })),
    }
  })
}
