import { createHash } from 'node:crypto'
import type { Account } from '../../accounts/account.js'
import { engineFor } from '../../analysis/engines.js'
import { asJson, isDuplicate, type Tx } from '../../db/database.js'
import type { GameSet } from '../../db/generated/client.js'
import { enqueue } from '../../db/outbox.js'
import type { Ruleset } from '../../rules/ruleset.js'
import type { TimeControl } from '../../rules/time-control.js'
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { playerInvited } from '../announcements.js'
import type { PlayContext } from '../context.js'
import { FIRST_LETTER, printGameId } from '../game-id.js'
import { type GameReport, readGame } from '../read/report.js'
import { findOwnGame, URGENCY } from '../store/stored-game.js'
import { threadColumns } from '../talk/threads.js'
import { reviewInvitation } from './invitations.js'
import { gatherPlayers, type Invitee } from './opponents.js'
import { startGame } from './start.js'

export interface Proposal {
  readonly rules: Ruleset
  /** Already checked by the ruleset's schema. */
  readonly options: unknown
  /** Names or addresses. */
  readonly opponents: readonly string[]
  readonly timeControl: TimeControl
  readonly isPrivate: boolean
  /** A casual game is cancelled, not lost, when a player never moves. */
  readonly isCasual: boolean
  /** One more seat, for anyone. */
  readonly isOpen?: boolean
  /** How many sets; with none it is a single game. */
  readonly sets?: number | undefined
  readonly isParallel?: boolean
  /** A private game, or one with a bot, is never rated. */
  readonly isRated?: boolean
  readonly rematchOf?: number
  readonly forum?: string | undefined
}

const seatCountOf = ({ opponents, isOpen }: Proposal): number => opponents.length + (isOpen ? 2 : 1)

function requireSeats(proposal: Proposal): void {
  const { rules, options, isOpen, isPrivate } = proposal
  if (isOpen && isPrivate) throw failure('invalid', 'open-and-private')
  const range = rules.seatRange(options)
  const count = seatCountOf(proposal)
  if (count < range.min || count > range.max) {
    throw new Failure(
      'invalid',
      refuse('bad-player-count', 'refusal.seat-count', { ...range, count }).refusal,
    )
  }
}

type SetColumns = Partial<
  Pick<GameSet, 'idempotencyKey' | 'requestHash' | 'tournamentId' | 'tournamentName'>
>

/** The first player is its author. It starts at once if all have accepted. Gives its number. */
export async function insertSet(
  context: PlayContext,
  tx: Tx,
  proposal: Proposal,
  players: readonly [Invitee, ...Invitee[]],
  columns: SetColumns,
): Promise<number> {
  const { now, dealer } = context
  const { rules, options, timeControl, isPrivate, isCasual, isOpen, isParallel, rematchOf, sets } =
    proposal
  const creatorId = players[0].accountId
  const gameCount = sets ? sets * seatCountOf(proposal) : 1
  const game = {
    letter: FIRST_LETTER,
    rulesVersion: rules.version,
    status: 'invited',
    seed: dealer.newSeed(),
    ...threadColumns(proposal.forum),
  }
  const asked = players.filter(({ answer }) => answer === 'pending')
  const seats = players.map((player) => ({
    accountId: player.accountId,
    urgency: asked.includes(player) ? URGENCY.awaited : URGENCY.waiting,
  }))
  const { number } = await tx.gameSet.create({
    data: {
      ...columns,
      ...{
        ruleset: rules.id,
        options: asJson(options),
        timeControl: timeControl ?? undefined,
        isPrivate,
        isCasual,
        isOpen,
      },
      ...{ gameCount, isParallel, rematchOf, creatorId, createdAt: now() },
      later: Array.from({ length: gameCount - 1 }, () => ({ seed: dealer.newSeed() })),
      isRated: proposal.isRated !== false && !isPrivate && !players.some(({ isBot }) => isBot),
      invitations: {
        createMany: {
          data: players.map(({ isBot: _, ...player }, position) => ({ ...player, position })),
        },
      },
      games: { create: { ...game, players: { createMany: { data: seats } } } },
    },
  })
  const id = printGameId({ setNumber: number, letter: FIRST_LETTER })
  const stored = await findOwnGame(tx, id, creatorId)
  if (asked.length === 0 && !isOpen) await startGame(context, tx, stored)
  else await reviewInvitation(tx, now(), stored, now())
  await enqueue(
    tx,
    now(),
    asked.map(({ accountId }) => playerInvited(id, accountId)),
  )
  return number
}

function invite(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  retry: SetColumns,
): Promise<number> {
  requireSeats(proposal)
  const hasEngine = engineFor(proposal.rules.id, seatCountOf(proposal)) !== undefined
  return context.db.$transaction(async (tx) =>
    insertSet(
      context,
      tx,
      proposal,
      await gatherPlayers(tx, context.now(), creator, proposal.opponents, hasEngine),
      retry,
    ),
  )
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
  if (earlier && earlier.requestHash !== requestHash)
    throw failure('conflict', 'idempotency-key-reused')
  if (earlier) return earlier.number
  return invite(context, creator, proposal, { idempotencyKey, requestHash })
}

export async function createGame(
  context: PlayContext,
  creator: Account,
  proposal: Proposal,
  idempotencyKey?: string,
): Promise<GameReport> {
  const insert = (): Promise<number> =>
    idempotencyKey
      ? insertOnce(context, creator, proposal, idempotencyKey)
      : invite(context, creator, proposal, {})
  // A request at the same moment may have taken the key or made the same guest; a second look finds its work.
  const setNumber = await insert().catch((error: unknown) =>
    isDuplicate(error) ? insert() : Promise.reject(error),
  )
  return readGame(context, printGameId({ setNumber, letter: FIRST_LETTER }), creator.id)
}
