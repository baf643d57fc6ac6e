/** Ratings, one for each game. They follow from the rated results in the order in which those ended, and from nothing else. */

import { rate, rating } from 'openskill'
import type { Context } from '../../db/database.js'
import type { RatingChange } from '../../db/generated/client.js'
import { lockRatings } from '../../db/locks.js'
import type { Db, Tx } from '../../db/transaction.js'
import { transaction } from '../../db/transaction.js'
import { findResults, type GameResult } from '../../play/read/results.js'
import { RULESET_IDS } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import { HOUR } from '../../support/time.js'

export const SETTLED_AFTER = 10
const AT_ONCE = 1000

type Skill = Pick<RatingChange, 'mu' | 'sigma' | 'games'>
/** A place in the order of results. */
type Mark = { readonly at: Date; readonly gameId: number }

export const pointsOf = ({ mu }: Pick<Skill, 'mu'>): number =>
  Math.round(1500 + 40 * (mu - rating().mu))
export const NEWCOMER_POINTS = pointsOf(rating())

/** What an organiser decided says nothing of skill, and nor do the games given up by leaving a tournament. */
async function counts(
  db: Db,
  { isRated, reason, tournamentId, endedAt, players }: GameResult,
): Promise<boolean> {
  if (!isRated || !endedAt || reason === null || reason === 'ruling') return false
  if (reason !== 'resignation' || tournamentId === null) return true
  const accountId = { in: players.map((player) => player.accountId) }
  // One who was withdrawn before the start may have come back.
  const gone = await db.entrant.findMany({
    where: { tournamentId: tournamentId, accountId, status: 'withdrawn' },
  })
  const playerId = { in: gone.map((entrant) => entrant.accountId) }
  return !(await db.act.findFirst({
    where: { tournamentId: tournamentId, kind: 'withdrawal', playerId, at: { lte: endedAt } },
  }))
}

/** Forgets all from `from` on, and rates it again. The caller holds the lock. */
async function rateFrom(
  tx: Tx,
  ruleset: string,
  from: Mark,
  onProgress?: (games: number) => void,
): Promise<void> {
  await tx.ratingChange.deleteMany({
    where: {
      ruleset,
      at: { gte: from.at },
      OR: [{ at: { gt: from.at } }, { gameId: { gte: from.gameId } }],
    },
  })
  const skills = new Map<number, Skill>()
  const skillOf = async (accountId: number): Promise<Skill> =>
    skills.get(accountId) ??
    (await tx.ratingChange.findFirst({
      where: { accountId, ruleset },
      orderBy: { games: 'desc' },
    })) ?? {
      ...rating(),
      games: 0,
    }
  for (let next: Mark | null = from, done = 0; next; ) {
    const later = {
      endedAt: { gte: next.at },
      OR: [{ endedAt: { gt: next.at } }, { id: { gte: next.gameId } }],
    }
    const results: GameResult[] = await findResults(
      tx,
      { ...later, status: 'finished', set: { ruleset, isRated: true } },
      AT_ONCE,
    )
    const changes: RatingChange[] = []
    for (const result of results) {
      if (!(await counts(tx, result))) continue
      const { id, rowId, endedAt, players } = result
      const before: Skill[] = []
      for (const { accountId } of players) before.push(await skillOf(accountId))
      const after = rate(
        before.map(({ mu, sigma }) => [{ mu, sigma }]),
        { rank: players.map(({ place }) => place) },
      )
      for (const [seat, { accountId }] of players.entries()) {
        // Rounded, so that a figure read back from the database is the one that was worked with.
        const [mu = 0, sigma = 0] = [after[seat]?.[0]?.mu, after[seat]?.[0]?.sigma].map((figure) =>
          Number(figure?.toFixed(9)),
        )
        const skill = { mu, sigma, games: (before[seat]?.games ?? 0) + 1 }
        skills.set(accountId, skill)
        changes.push({
          ...skill,
          gameId: rowId,
          game: id,
          accountId,
          ruleset,
          at: endedAt ?? from.at,
        })
      }
    }
    await tx.ratingChange.createMany({ data: changes })
    done += results.length
    onProgress?.(done)
    const last = results[AT_ONCE - 1]
    next = last?.endedAt ? { at: last.endedAt, gameId: last.rowId + 1 } : null
  }
  for (const [accountId, skill] of skills) {
    const figures = {
      points: pointsOf(skill),
      games: skill.games,
      isSettled: skill.games >= SETTLED_AFTER,
    }
    await tx.rating.upsert({
      where: { accountId_ruleset: { accountId, ruleset } },
      create: { accountId, ruleset, ...figures },
      update: figures,
    })
  }
}

function underLock({ db }: Context, work: (tx: Tx) => Promise<void>): Promise<void> {
  const locked = async (tx: Tx): Promise<void> => {
    await lockRatings(tx)
    await work(tx)
  }
  return transaction(db, locked, { timeout: HOUR })
}

/** A result that comes late is put in its place, and those after it are rated again. */
export async function rateGame(context: Context, result: GameResult): Promise<void> {
  const { rowId: gameId, endedAt: at, ruleset } = result
  if (!at || !(await counts(context.db, result))) return
  await underLock(context, async (tx) => {
    if (!(await tx.ratingChange.findFirst({ where: { gameId } })))
      await rateFrom(tx, ruleset, { at, gameId })
  })
}

export function rebuildRatings(
  context: Context,
  onProgress?: (games: number) => void,
): Promise<void> {
  return underLock(context, async (tx) => {
    await tx.rating.deleteMany()
    for (const ruleset of RULESET_IDS)
      await rateFrom(tx, ruleset, { at: new Date(0), gameId: 0 }, onProgress)
  })
}

export interface Standing {
  readonly place: number
  readonly name: string
  readonly points: number
  readonly games: number
  readonly provisional: boolean
}

/** Settled ratings first. The cursor is how many have been shown. */
export async function leaderboard(
  { db }: Context,
  ruleset: string,
  { limit, cursor = '0' }: { limit: number; cursor?: string | undefined },
): Promise<{ players: Standing[]; next: string | null }> {
  if (!/^\d{1,6}$/.test(cursor)) throw failure('invalid', 'bad-cursor')
  const skip = Number(cursor)
  const rows = await db.rating.findMany({
    where: { ruleset, account: { blockedAt: null } },
    orderBy: [{ isSettled: 'desc' }, { points: 'desc' }, { accountId: 'asc' }],
    include: { account: { select: { name: true } } },
    skip,
    take: limit + 1,
  })
  const players = rows.slice(0, limit).map(({ account, points, games, isSettled }, at) => ({
    place: skip + at + 1,
    name: account.name,
    points,
    games,
    provisional: !isSettled,
  }))
  return { players, next: rows.length > limit ? String(skip + limit) : null }
}
