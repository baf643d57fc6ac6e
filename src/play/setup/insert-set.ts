/** Makes the rows of a new set and its first game. */
import { asJson, type InTransaction } from '../../db/database.js'
import type { GameSet } from '../../db/generated/client.js'
import { playerInvited } from '../announcements.js'
import type { PlayContext } from '../context.js'
import { FIRST_LETTER, printGameId } from '../game-id.js'
import { changeGame } from '../store/change-game.js'
import { URGENCY } from '../store/stored-game.js'
import { threadColumns } from '../talk/threads.js'
import { startOrWait } from './invitations.js'
import type { Invitee } from './opponents.js'
import { type Proposal, seatCountOf } from './proposal.js'

export type SetColumns = Partial<
  Pick<GameSet, 'idempotencyKey' | 'requestHash' | 'tournamentId' | 'tournamentName'>
>

/** The first player is its author. It starts at once if all have accepted. Gives its number. */
export async function insertSet(
  context: InTransaction<PlayContext>,
  proposal: Proposal,
  players: readonly [Invitee, ...Invitee[]],
  columns: SetColumns,
): Promise<number> {
  const { db, dealer } = context
  const { rules, sets, isPrivate } = proposal
  const gameCount = sets ? sets * seatCountOf(proposal) : 1
  const hasBot = players.some(({ isBot }) => isBot)
  const invitations = players.map(({ isBot: _, ...player }, position) => ({ ...player, position }))
  const playerRows = players.map(({ accountId }) => ({ accountId, urgency: URGENCY.waiting }))
  const firstGame = {
    letter: FIRST_LETTER,
    rulesVersion: rules.version,
    status: 'invited',
    seed: dealer.newSeed(),
    players: { createMany: { data: playerRows } },
    ...threadColumns(proposal.forum),
  }
  const { number } = await db.gameSet.create({
    data: {
      ...columns,
      ruleset: rules.id,
      options: asJson(proposal.options),
      timeControl: proposal.timeControl ?? undefined,
      isPrivate,
      isCasual: proposal.isCasual,
      isOpen: proposal.isOpen,
      isParallel: proposal.isParallel,
      isRated: proposal.isRated !== false && !isPrivate && !hasBot,
      rematchOf: proposal.rematchOf,
      start: proposal.start && asJson(proposal.start),
      creatorId: players[0].accountId,
      createdAt: context.now(),
      gameCount,
      later: Array.from({ length: gameCount - 1 }, () => ({ seed: dealer.newSeed() })),
      invitations: { createMany: { data: invitations } },
      games: { create: firstGame },
    },
  })

  const id = printGameId({ setNumber: number, letter: FIRST_LETTER })
  const pending = players.filter(({ answer }) => answer === 'pending')
  const letters = pending.map(({ accountId }) => playerInvited(id, accountId))
  await changeGame(context, id, (stored, now) => {
    const decision = startOrWait(stored, dealer, now)
    return { ...decision, jobs: [...decision.jobs, ...letters] }
  })
  return number
}
