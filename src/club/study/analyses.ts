/** Asking for the engine's notes on a game, and making them in the background. */

import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { type Engine, FULL_EFFORT } from '../../analysis/engine.js'
import { engineFor } from '../../analysis/engines.js'
import { type Review, storedReviewSchema } from '../../analysis/review.js'
import { reviewGame } from '../../analysis/review-game.js'
import { asJson } from '../../db/database.js'
import { Prisma } from '../../db/generated/client.js'
import type { Handlers } from '../../db/jobs.js'
import { enqueue, makeKindDue } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { matchesRunningGame } from '../../play/read/running-copy.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { startOf } from '../../rules/seen-game.js'
import { isStandingMove } from '../../rules/step.js'
import { failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { findRecord, type GameRecord, readFinished } from './records.js'

/** `twin-running`, a published code, is for an import that copies a game still being played. */
export type AnalysisState =
  | { readonly status: 'no-engine' | 'game-running' | 'twin-running' | 'none' }
  | { readonly status: 'pending'; readonly movesDone: number }
  | { readonly status: 'done'; readonly review: Review }

const MADE = { not: Prisma.AnyNull }

/** A position can be analysed even with no moves after it. */
export function engineOf({ game }: Protocol): Engine | undefined {
  const isPosition = startOf(rulesetOf(game.ruleset, game.rulesVersion), game) !== null
  return isPosition || game.steps.some(isStandingMove) ? engineFor(game.ruleset) : undefined
}

/** Checked at every reading: the game that an import matches may have begun after it. */
export async function analysisOf(services: Services, record: GameRecord): Promise<AnalysisState> {
  if (!record.isOver) return { status: 'game-running' }
  if (!engineOf(record.protocol)) return { status: 'no-engine' }
  if (record.owner && (await matchesRunningGame(services, record.protocol, record.owner.id))) {
    return { status: 'twin-running' }
  }
  const row = await services.db.analysis.findUnique({ where: { game: record.id } })
  if (!row) return { status: 'none' }
  if (!row.review) return { status: 'pending', movesDone: row.movesDone }
  return { status: 'done', review: storedReviewSchema.parse(row.review) }
}

/** How far the engine has come with a game, without reading its notes. A number counts moves. */
export async function analysisStageOf(
  { db }: Services,
  game: string,
): Promise<'none' | number | 'done'> {
  if ((await db.analysis.count({ where: { game } })) === 0) return 'none'
  const where = { game, review: { equals: Prisma.AnyNull } }
  const pending = await db.analysis.findFirst({ where, select: { movesDone: true } })
  return pending?.movesDone ?? 'done'
}

/** The state of an analysis that can be had. One that cannot is a conflict. */
export async function offeredAnalysis(
  services: Services,
  record: GameRecord,
): Promise<AnalysisState> {
  const state = await analysisOf(services, record)
  const { status } = state
  if (status === 'no-engine' || status === 'game-running' || status === 'twin-running') {
    throw failure('conflict', status)
  }
  return state
}

/** With `again`, notes by an earlier engine are made anew. Others would come out the same. */
export async function askForAnalysis(
  services: Services,
  askedBy: number,
  id: string,
  again = false,
): Promise<AnalysisState> {
  const record = await readFinished(services, id, askedBy)
  const state = await offeredAnalysis(services, record)
  const isRemade = again && state.status === 'done' && state.review.isOutdated
  if (state.status !== 'none' && !isRemade) return state
  const at = services.now()
  await transaction(services.db, async (tx) => {
    if (isRemade)
      await tx.analysis.deleteMany({ where: { game: record.id, movesDone: 0, review: MADE } })
    const { count } = await tx.analysis.createMany({
      data: { game: record.id, askedBy, at },
      skipDuplicates: true,
    })
    if (count === 0) return
    if (!(await spendAllowance(tx, at, askedBy, 'analysis'))) {
      throw failure('too-many', 'too-many-analyses', { count: DAILY_LIMITS.analysis })
    }
    await enqueue(tx, at, [{ kind: 'analysis-asked', payload: { game: record.id } }])
  })
  return { status: 'pending', movesDone: 0 }
}

async function analyse(services: Services, game: string): Promise<void> {
  const row = await services.db.analysis.findUnique({ where: { game } })
  if (!row || row.review) return
  const record = await findRecord(services, game, row.askedBy)
  // An import can be removed, or a study hidden, just as its analysis is asked for.
  if (!record) {
    await services.db.analysis.deleteMany({ where: { game } })
    return
  }
  const engine = engineOf(record.protocol)
  if (!engine) throw new Error(`No engine plays ${game}`)
  // A chapter may be changed meanwhile, and its analysis asked for anew.
  const where = { game, at: row.at }
  const review = await reviewGame(engine, record.protocol.game, {
    effort: FULL_EFFORT,
    calls: services.enginePool.callsFor(record.protocol.game.ruleset),
    onProgress: (movesDone) => services.db.analysis.updateMany({ where, data: { movesDone } }),
  })
  await transaction(services.db, async (tx) => {
    await tx.analysis.updateMany({ where, data: { review: asJson(review) } })
    if (record.isPrivate || record.chapter) return
    await enqueue(tx, services.now(), [{ kind: 'puzzles-to-collect', payload: { game } }])
  })
}

/** So that one who asks for many does not keep the others waiting for all of them. */
async function sendOwnToTheBack({ db, now }: Services, game: string): Promise<void> {
  const made = await db.analysis.findUnique({ where: { game }, select: { askedBy: true } })
  if (!made) return
  const where = { askedBy: made.askedBy, review: { equals: Prisma.AnyNull } }
  const pending = await db.analysis.findMany({ where, select: { game: true } })
  const OR = pending.map((each) => ({ payload: { path: ['game'], equals: each.game } }))
  await db.job.updateMany({
    where: { kind: 'analysis-asked', runAt: { lte: now() }, OR },
    data: { runAt: now() },
  })
}

export const analysisHandlers = (services: Services): Handlers<'analysis-asked'> => ({
  async 'analysis-asked'({ payload }) {
    await analyse(services, payload.game)
    await sendOwnToTheBack(services, payload.game)
    await makeKindDue(services, 'analysis-awaited', payload.game)
    return 'done'
  },
})
