/** Answers to an invitation. Each may be repeated, and then changes nothing. */
import type { Tx } from '../../db/database.js'
import type { Invitation } from '../../db/generated/client.js'
import { enqueue } from '../../db/outbox.js'
import { momentAfter } from '../../rules/clock.js'
import { failure } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import { gameEnded } from '../announcements.js'
import type { PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import { type CancelReason, type GameReport, reportOf, reportOn } from '../read/report.js'
import {
  findGame,
  findOwnGame,
  isPlayer,
  lockGame,
  lockOwnGame,
  notDealt,
  type StoredGame,
  URGENCY,
} from '../store/stored-game.js'
import { spansFor } from '../time/clocks.js'
import { startGame } from './start.js'

const INVITATION_LIFETIME = 14 * DAY

function invitationOf({ set }: StoredGame, accountId: number): Invitation {
  const invitation = set.invitations.find((each) => each.accountId === accountId)
  if (!invitation) throw new Error('A player has no invitation')
  return invitation
}

async function saveAnswer(
  tx: Tx,
  { setNumber, accountId }: Invitation,
  data: Partial<Pick<Invitation, 'answer' | 'nonce'>>,
): Promise<void> {
  await tx.invitation.update({ where: { setNumber_accountId: { setNumber, accountId } }, data })
}

/** The first stranger to accept an open offer becomes its last player. */
async function takeOpenSeat(tx: Tx, id: string, accountId: number): Promise<void> {
  await lockGame(tx, id)
  const stored = await findGame(tx, id, accountId)
  if (isPlayer(stored, accountId) || !stored.set.isOpen || stored.status !== 'invited') return
  const invitation = { accountId, position: stored.players.length, answer: 'pending' }
  await tx.gameSet.update({
    where: { number: stored.setNumber },
    data: { isOpen: false, invitations: { create: invitation } },
  })
  await tx.player.create({ data: { gameId: stored.id, accountId, urgency: URGENCY.awaited } })
}

/** The author has accepted already, but can call this to add a nonce after seeing the seal. */
export function acceptInvitation(
  context: PlayContext,
  accountId: number,
  id: string,
  nonce?: string,
): Promise<GameReport> {
  return context.db.$transaction(async (tx) => {
    await takeOpenSeat(tx, id, accountId)
    const stored = await findOwnGame(tx, id, accountId)
    const invitation = invitationOf(stored, accountId)
    if (stored.status !== 'invited') {
      if (invitation.answer !== 'accepted') throw notDealt(stored.status)
      return reportOf(stored, accountId)
    }
    await saveAnswer(tx, invitation, {
      answer: 'accepted',
      nonce: invitation.nonce ?? (nonce || null),
    })
    await tx.player.update({
      where: { gameId_accountId: { gameId: stored.id, accountId } },
      data: { urgency: URGENCY.waiting, deadline: null },
    })
    const answered = await findOwnGame(tx, id, accountId)
    const allAccepted =
      !answered.set.isOpen && answered.set.invitations.every(({ answer }) => answer === 'accepted')
    return allAccepted
      ? reportOn(await startGame(context, tx, answered), accountId)
      : reportOf(answered, accountId)
  })
}

async function cancelInvitation(
  tx: Tx,
  now: Date,
  stored: StoredGame,
  cancelReason: CancelReason,
): Promise<void> {
  await tx.game.update({
    where: { id: stored.id },
    data: { status: 'cancelled', cancelReason, endedAt: now, checkAt: null },
  })
  await tx.player.updateMany({
    where: { gameId: stored.id },
    data: { urgency: URGENCY.over, deadline: null },
  })
  await enqueue(tx, now, [gameEnded(printGameId(stored), 'cancelled')])
}

/** Sets when each answer is due, as a clock that pauses like any other, and ends the invitation if one is overdue. */
export async function reviewInvitation(
  tx: Tx,
  now: Date,
  stored: StoredGame,
  upTo: Date,
): Promise<void> {
  const deadlines = stored.set.isOpen ? [stored.set.createdAt.getTime() + INVITATION_LIFETIME] : []
  for (const { accountId } of stored.set.invitations.filter(({ answer }) => answer === 'pending')) {
    const deadline = momentAfter(
      stored.set.createdAt.getTime(),
      INVITATION_LIFETIME,
      spansFor(stored, accountId),
    )
    await tx.player.updateMany({
      where: { gameId: stored.id, accountId },
      data: { deadline: new Date(deadline) },
    })
    deadlines.push(deadline)
  }
  const checkAt = new Date(Math.min(...deadlines))
  if (checkAt <= upTo) await cancelInvitation(tx, now, stored, 'expired')
  else await tx.game.update({ where: { id: stored.id }, data: { checkAt } })
}

/** Until the game starts any player can decline, and its author can withdraw. Either calls it off for all. */
export function refuseInvitation(
  { db, now }: PlayContext,
  accountId: number,
  id: string,
  how: 'decline' | 'withdraw',
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const stored = await lockOwnGame(tx, id, accountId)
    const isAuthor = stored.set.creatorId === accountId
    if (how === 'withdraw' && !isAuthor) throw failure('forbidden', 'not-your-invitation')
    if (stored.startedAt) throw failure('conflict', 'already-started')
    if (stored.status === 'invited') {
      const answer = isAuthor ? 'withdrawn' : 'declined'
      await saveAnswer(tx, invitationOf(stored, accountId), { answer })
      await cancelInvitation(tx, now(), stored, answer)
    }
    return reportOf(await findOwnGame(tx, id, accountId), accountId)
  })
}
