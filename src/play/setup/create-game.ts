/** Proposing a game, by whatever door. */
import { createHash } from 'node:crypto'
import type { Account } from '../../accounts/account.js'
import { findBot } from '../../analysis/bots/catalogue.js'
import { isDuplicate } from '../../db/database.js'
import { lockAccount } from '../../db/locks.js'
import { type Tx, transaction } from '../../db/transaction.js'
import { failure, RateLimited } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { HOUR, MINUTE, withinLast } from '../../support/time.js'
import type { PlayContext } from '../context.js'
import { FIRST_LETTER, printGameId } from '../game-id.js'
import { type GameReport, readGame } from '../read/report.js'
import { insertSet, type SetColumns } from './insert-set.js'
import { gatherPlayers } from './opponents.js'
import { type Proposal, requireSeats } from './proposal.js'

/** There is a limit because each new game writes to other people. */
const GAMES_AN_HOUR = 60

async function requireHourlyAllowance(tx: Tx, now: Date, creatorId: number): Promise<void> {
  // The lock keeps two requests from both taking the last place.
  await lockAccount(tx, creatorId)
  const lastHour = withinLast(HOUR, now)
  const oldestCounted = await tx.gameSet.findFirst({
    where: { creatorId, tournamentId: null, createdAt: lastHour },
    select: { createdAt: true },
    orderBy: { createdAt: 'desc' },
    skip: GAMES_AN_HOUR - 1,
  })
  if (!oldestCounted) return
  const wait = oldestCounted.createdAt.getTime() - lastHour.gt.getTime()
  const figures = { count: GAMES_AN_HOUR, minutes: Math.ceil(wait / MINUTE) }
  throw new RateLimited(refuse('rate-limited', 'error.too-many-games', figures).refusal, wait)
}

function propose(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  columns: SetColumns,
): Promise<number> {
  requireSeats(proposal)
  const admitsBots = findBot(proposal.rules.id) !== undefined
  return transaction(context.db, async (tx) => {
    const now = context.now()
    if (context.limitsRate) await requireHourlyAllowance(tx, now, creator.id)
    const players = await gatherPlayers(tx, now, creator, proposal.opponents, admitsBots)
    return insertSet({ ...context, db: tx }, proposal, players, columns)
  })
}

/** The same request under the same key gives the game that it made before. */
async function proposeOnce(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  idempotencyKey: string,
): Promise<number> {
  const request = JSON.stringify({ ...proposal, rules: proposal.rules.id })
  const requestHash = createHash('sha256').update(request).digest('hex')
  const earlier = await context.db.gameSet.findUnique({
    where: { creatorId_idempotencyKey: { creatorId: creator.id, idempotencyKey } },
  })
  if (!earlier) return propose(context, creator, proposal, { idempotencyKey, requestHash })
  if (earlier.requestHash !== requestHash) throw failure('conflict', 'idempotency-key-reused')
  return earlier.number
}

export async function createGame(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  idempotencyKey?: string,
): Promise<GameReport> {
  const attempt = (): Promise<number> =>
    idempotencyKey
      ? proposeOnce(context, creator, proposal, idempotencyKey)
      : propose(context, creator, proposal, {})
  const setNumber = await attempt().catch((error: unknown) => {
    // A request at the same moment took the key or made the same guest. A second try finds it.
    if (isDuplicate(error)) return attempt()
    throw error
  })
  return readGame(context, printGameId({ setNumber, letter: FIRST_LETTER }), creator.id)
}
