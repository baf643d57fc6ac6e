/**
 * Ratings, one for each game. They follow from the rated results, in the order in which those
 * ended, and from nothing else.
 */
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
const BATCH_SIZE = 1000

type Skill = Pick<RatingChange, 'mu' | 'sigma' | 'games'>
/** A place in the order of results: by the time of the end, and then by the game's row. */
type Cursor = { readonly at: Date; readonly gameId: number }
const BEGINNING: Cursor = { at: new Date(0), gameId: 0 }

export const pointsOf = ({ mu }: Pick<Skill, 'mu'>): number =>
  Math.round(1500 + 40 * (mu - rating().mu))
export const NEWCOMER_POINTS = pointsOf(rating())

/** Whether one of the players had withdrawn from the tournament when the game ended. */
async function wasForfeited(
  db: Db,
  { tournamentId, endedAt, players }: GameResult,
): Promise<boolean> {
  if (tournamentId === null || !endedAt) return false
  const accountIds = players.map(({ accountId }) => accountId)
  // One who was withdrawn before the start may have come back, so the act alone is not enough.
  const withdrawn = await db.entrant.findMany({
    where: { tournamentId, accountId: { in: accountIds }, status: 'withdrawn' },
  })
  const playerId = { in: withdrawn.map(({ accountId }) => accountId) }
  const withdrawal = await db.act.findFirst({
    where: { tournamentId, kind: 'withdrawal', playerId, at: { lte: endedAt } },
  })
  return withdrawal !== null
}

/** A ruling says nothing of skill, and nor does a game given up by leaving a tournament. */
async function affectsRatings(db: Db, result: GameResult): Promise<boolean> {
  const { isRated, endedAt, reason } = result
  if (!isRated || !endedAt || reason === null || reason === 'ruling') return false
  return reason !== 'resignation' || !(await wasForfeited(db, result))
}

const NEWCOMER: Skill = { ...rating(), games: 0 }

async function storedSkill(tx: Tx, ruleset: string, accountId: number): Promise<Skill> {
  const latest = await tx.ratingChange.findFirst({
    where: { accountId, ruleset },
    orderBy: { games: 'desc' },
  })
  return latest ?? NEWCOMER
}

/** Rounded, so that a figure read back from the database is the one that was worked with. */
const rounded = (figure = 0): number => Number(figure.toFixed(9))

/** Rates one result, and brings `skills`, which are by account, up to date. */
async function rateResult(
  { id: game, rowId: gameId, ruleset, players }: GameResult,
  at: Date,
  skills: Map<number, Skill>,
  earlierSkill: (accountId: number) => Promise<Skill>,
): Promise<RatingChange[]> {
  const before: Skill[] = []
  for (const { accountId } of players) {
    before.push(skills.get(accountId) ?? (await earlierSkill(accountId)))
  }
  const teamsOfOne = before.map(({ mu, sigma }) => [{ mu, sigma }])
  const after = rate(teamsOfOne, { rank: players.map(({ place }) => place) }).flat()
  return players.map(({ accountId }, index) => {
    const skill = {
      mu: rounded(after[index]?.mu),
      sigma: rounded(after[index]?.sigma),
      games: (before[index]?.games ?? 0) + 1,
    }
    skills.set(accountId, skill)
    return { ...skill, gameId, game, accountId, ruleset, at }
  })
}

function resultsFrom(tx: Tx, ruleset: string, { at, gameId }: Cursor): Promise<GameResult[]> {
  const later = { endedAt: { gte: at }, OR: [{ endedAt: { gt: at } }, { id: { gte: gameId } }] }
  const where = { ...later, status: 'finished', set: { ruleset, isRated: true } }
  return findResults(tx, where, BATCH_SIZE)
}

async function saveRating(tx: Tx, ruleset: string, accountId: number, skill: Skill): Promise<void> {
  const { games } = skill
  const figures = { points: pointsOf(skill), games, isSettled: games >= SETTLED_AFTER }
  await tx.rating.upsert({
    where: { accountId_ruleset: { accountId, ruleset } },
    create: { accountId, ruleset, ...figures },
    update: figures,
  })
}

/** Forgets every change from `from` on, and rates those games again. The caller holds the lock. */
async function rateFrom(
  tx: Tx,
  ruleset: string,
  from: Cursor,
  onProgress?: (games: number) => void,
): Promise<void> {
  const { at, gameId } = from
  const later = { at: { gte: at }, OR: [{ at: { gt: at } }, { gameId: { gte: gameId } }] }
  await tx.ratingChange.deleteMany({ where: { ruleset, ...later } })

  const skills = new Map<number, Skill>()
  const earlierSkill = async (accountId: number): Promise<Skill> =>
    from === BEGINNING ? NEWCOMER : storedSkill(tx, ruleset, accountId)
  let cursor: Cursor | null = from
  let done = 0
  while (cursor) {
    const results: GameResult[] = await resultsFrom(tx, ruleset, cursor)
    const changes: RatingChange[] = []
    for (const result of results) {
      if (!result.endedAt || !(await affectsRatings(tx, result))) continue
      changes.push(...(await rateResult(result, result.endedAt, skills, earlierSkill)))
    }
    await tx.ratingChange.createMany({ data: changes })
    done += results.length
    onProgress?.(done)
    const last = results[BATCH_SIZE - 1]
    cursor = last?.endedAt ? { at: last.endedAt, gameId: last.rowId + 1 } : null
  }
  for (const [accountId, skill] of skills) await saveRating(tx, ruleset, accountId, skill)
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
  const isRated = async (db: Db): Promise<boolean> =>
    (await db.ratingChange.count({ where: { gameId } })) > 0
  if (!at || (await isRated(context.db)) || !(await affectsRatings(context.db, result))) return
  await underLock(context, async (tx) => {
    if (!(await isRated(tx))) await rateFrom(tx, ruleset, { at, gameId })
  })
}

export function rebuildRatings(
  context: Context,
  onProgress?: (games: number) => void,
): Promise<void> {
  return underLock(context, async (tx) => {
    await tx.rating.deleteMany()
    for (const ruleset of RULESET_IDS) {
      await rateFrom(tx, ruleset, BEGINNING, onProgress)
    }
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
  const players = rows.slice(0, limit).map(({ account, points, games, isSettled }, index) => ({
    place: skip + index + 1,
    name: account.name,
    points,
    games,
    provisional: !isSettled,
  }))
  return { players, next: rows.length > limit ? String(skip + limit) : null }
}
