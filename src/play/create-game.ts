import { createHash } from 'node:crypto'
import { type Account, accountNamed } from '../accounts/account.js'
import { asJson, isDuplicate, type Tx } from '../db/database.js'
import { enqueue } from '../db/outbox.js'
import { Failure, failure } from '../failure.js'
import { refuse } from '../rules/outcome.js'
import type { Ruleset } from '../rules/ruleset.js'
import type { TimeControl } from '../rules/time-control.js'
import { playerInvited } from './announcements.js'
import type { PlayContext } from './context.js'
import { printGameId } from './game-id.js'
import { type GameReport, readGame } from './report.js'
import { URGENCY } from './stored-game.js'

export interface Proposal {
  readonly rules: Ruleset
  /** Already checked by the ruleset's schema. */
  readonly options: unknown
  readonly opponents: readonly string[]
  readonly timeControl: TimeControl
  readonly isPrivate: boolean
}

const FIRST_LETTER = 'A'

async function gatherPlayers(tx: Tx, creator: Account, { rules, options, opponents }: Proposal): Promise<Account[]> {
  const range = rules.seatRange(options)
  const count = opponents.length + 1
  if (count < range.min || count > range.max) {
    throw new Failure('invalid', refuse('bad-player-count', 'refusal.seat-count', { ...range, count }).refusal)
  }
  const players = [creator]
  for (const name of opponents) {
    const account = await accountNamed(tx, name)
    if (!account) throw failure('invalid', 'unknown-player', { name })
    if (players.some(({ id }) => id === account.id)) throw failure('invalid', 'player-twice', { name: account.name })
    players.push(account)
  }
  return players
}

async function insertSet(
  { db, now, dealer }: PlayContext,
  creator: Account,
  proposal: Proposal,
  retry: { idempotencyKey?: string; requestHash?: string },
): Promise<number> {
  const { rules, options, timeControl, isPrivate } = proposal
  const players = await gatherPlayers(db, creator, proposal)
  const invitations = players.map(({ id }, position) => ({
    accountId: id,
    position,
    answer: position ? 'pending' : 'accepted',
  }))
  const seats = players.map(({ id }, position) => ({
    accountId: id,
    urgency: position ? URGENCY.awaited : URGENCY.waiting,
  }))
  const game = { letter: FIRST_LETTER, rulesVersion: rules.version, status: 'invited', seed: dealer.newSeed() }
  return db.$transaction(async (tx) => {
    const { number } = await tx.gameSet.create({
      data: {
        ...retry,
        ruleset: rules.id,
        options: asJson(options),
        timeControl: timeControl ?? undefined,
        isPrivate,
        creatorId: creator.id,
        createdAt: now(),
        invitations: { createMany: { data: invitations } },
        games: { create: { ...game, players: { createMany: { data: seats } } } },
      },
    })
    const id = printGameId({ setNumber: number, letter: FIRST_LETTER })
    await enqueue(
      tx,
      now(),
      players.slice(1).map((player) => playerInvited(id, player.id)),
    )
    return number
  })
}

/** The same request under the same key gives the game that it made before. */
async function insertOnce(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  idempotencyKey: string,
): Promise<number> {
  const requestHash = createHash('sha256')
    .update(JSON.stringify({ ...proposal, rules: proposal.rules.id }))
    .digest('hex')
  const earlier = await context.db.gameSet.findUnique({
    where: { creatorId_idempotencyKey: { creatorId: creator.id, idempotencyKey } },
  })
  if (earlier && earlier.requestHash !== requestHash) throw failure('conflict', 'idempotency-key-reused')
  if (earlier) return earlier.number
  return insertSet(context, creator, proposal, { idempotencyKey, requestHash }).catch((error: unknown) => {
    if (isDuplicate(error)) return insertOnce(context, creator, proposal, idempotencyKey)
    throw error
  })
}

export async function createGame(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  idempotencyKey?: string,
): Promise<GameReport> {
  const setNumber = await (idempotencyKey
    ? insertOnce(context, creator, proposal, idempotencyKey)
    : insertSet(context, creator, proposal, {}))
  return readGame(context, printGameId({ setNumber, letter: FIRST_LETTER }), creator.id)
}
