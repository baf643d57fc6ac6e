/** Answers to an invitation. Each may be repeated, and then changes nothing. */
import type { Context } from '../../db/database.js'
import { transaction } from '../../db/transaction.js'
import { momentAfter } from '../../rules/clock.js'
import { failure, failureSaying } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import { gameEnded } from '../announcements.js'
import type { Dealer, PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import { type CancelReason, type GameReport, reportOf } from '../read/report.js'
import { notDealt, requirePlayer, requireVisible } from '../store/access.js'
import { changeGame } from '../store/change-game.js'
import type { Decide, Decision } from '../store/decision.js'
import {
  ACCOUNT_PARTS,
  isPlayer,
  newPlayer,
  type StoredGame,
  type StoredInvitation,
  URGENCY,
} from '../store/stored-game.js'
import { pausesOf } from '../time/clocks.js'
import { dealAndStart, isReadyToStart } from './start.js'

const INVITATION_LIFETIME = 14 * DAY

function invitationOf({ set }: StoredGame, accountId: number): StoredInvitation {
  const invitation = set.invitations.find((each) => each.accountId === accountId)
  if (!invitation) throw new Error('A player has no invitation')
  return invitation
}

function withAnswer(
  stored: StoredGame,
  accountId: number,
  changes: Partial<Pick<StoredInvitation, 'answer' | 'nonce'>>,
): StoredGame {
  const invitations = stored.set.invitations.map((invitation) =>
    invitation.accountId === accountId ? { ...invitation, ...changes } : invitation,
  )
  return { ...stored, set: { ...stored.set, invitations } }
}

/** Sets who is awaited and by when. The time for an answer pauses like any other clock. */
export function awaitAnswers(stored: StoredGame): Decision {
  const invitedAt = stored.set.createdAt.getTime()
  const players = stored.players.map((player) => {
    const isPending = invitationOf(stored, player.accountId).answer === 'pending'
    if (!isPending) return { ...player, urgency: URGENCY.waiting, deadline: null }
    const deadline = momentAfter(invitedAt, INVITATION_LIFETIME, pausesOf(stored, player.accountId))
    return { ...player, urgency: URGENCY.awaited, deadline: new Date(deadline) }
  })
  const deadlines = players.flatMap(({ deadline }) => deadline?.getTime() ?? [])
  if (stored.set.isOpen) deadlines.push(invitedAt + INVITATION_LIFETIME)
  const checkAt = new Date(Math.min(...deadlines))
  return { stored: { ...stored, players, checkAt }, game: null, jobs: [], nextGames: [] }
}

/** Starts the game if all have accepted, and otherwise goes on waiting. */
export const startOrWait = (stored: StoredGame, dealer: Dealer, now: Date): Decision =>
  isReadyToStart(stored) ? dealAndStart(stored, dealer, now) : awaitAnswers(stored)

export function cancelInvitation(stored: StoredGame, reason: CancelReason, now: Date): Decision {
  const players = stored.players.map((each) => ({ ...each, urgency: URGENCY.over, deadline: null }))
  const ending = { status: 'cancelled', cancelReason: reason, endedAt: now, checkAt: null }
  return {
    stored: { ...stored, ...ending, players },
    game: null,
    jobs: [gameEnded(printGameId(stored), 'cancelled')],
    nextGames: [],
  }
}

/** The first stranger to accept an open invitation becomes its last player. */
function takeOpenSeat(accountId: number, account: StoredInvitation['account']): Decide {
  return (stored) => {
    const { set } = stored
    requireVisible(stored, accountId)
    if (isPlayer(stored, accountId)) return null
    if (!set.isOpen || stored.status !== 'invited') {
      const why = stored.status === 'cancelled' ? 'cancelled' : 'taken'
      throw failureSaying('forbidden', 'not-a-player', 'error.no-open-seat', { why })
    }
    const invitation = {
      setNumber: set.number,
      accountId,
      account,
      position: set.invitations.length,
      answer: 'pending',
      nonce: null,
      byAddress: false,
      address: null,
    }
    return awaitAnswers({
      ...stored,
      set: { ...set, isOpen: false, invitations: [...set.invitations, invitation] },
      players: [...stored.players, newPlayer(stored.id, accountId)],
    })
  }
}

function accept(accountId: number, nonce: string | undefined, dealer: Dealer): Decide {
  return (stored, now) => {
    requirePlayer(stored, accountId)
    const invitation = invitationOf(stored, accountId)
    if (stored.status !== 'invited') {
      if (invitation.answer !== 'accepted') throw notDealt(stored.status)
      return null
    }
    const answer = { answer: 'accepted', nonce: invitation.nonce ?? (nonce || null) }
    return startOrWait(withAnswer(stored, accountId, answer), dealer, now)
  }
}

/** The author has accepted already, but can call this to add a nonce after seeing the seal. */
export function acceptInvitation(
  outer: PlayContext,
  accountId: number,
  id: string,
  nonce?: string,
): Promise<GameReport> {
  return transaction(outer.db, async (db) => {
    const context = { ...outer, db }
    const where = { id: accountId }
    const account = await db.account.findUniqueOrThrow({ where, select: ACCOUNT_PARTS })
    // This is a change of its own, so that the next load brings the new player's pauses.
    await changeGame(context, id, takeOpenSeat(accountId, account))
    const { stored, game } = await changeGame(context, id, accept(accountId, nonce, outer.dealer))
    return reportOf(stored, accountId, game)
  })
}

/** One refusal calls the game off for all. */
export function declineInvitation(stored: StoredGame, accountId: number, now: Date): Decision {
  const answer = stored.set.creatorId === accountId ? 'withdrawn' : 'declined'
  return cancelInvitation(withAnswer(stored, accountId, { answer }), answer, now)
}

/** Until the game starts any player can decline, and its author can withdraw. */
export async function refuseInvitation(
  context: Context,
  accountId: number,
  id: string,
  how: 'decline' | 'withdraw',
): Promise<GameReport> {
  const changed = await changeGame(context, id, (stored, now) => {
    requirePlayer(stored, accountId)
    const isAuthor = stored.set.creatorId === accountId
    if (how === 'withdraw' && !isAuthor) throw failure('forbidden', 'not-your-invitation')
    if (stored.startedAt) throw failure('conflict', 'already-started')
    return stored.status === 'invited' ? declineInvitation(stored, accountId, now) : null
  })
  return reportOf(changed.stored, accountId)
}
