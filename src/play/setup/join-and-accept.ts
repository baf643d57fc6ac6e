/** A friend who was invited by address joins the club and the game in one step. */
import type { Account } from '../../accounts/account.js'
import { join } from '../../accounts/guests.js'
import { followLink } from '../../accounts/links.js'
import { Failure } from '../../support/failure.js'
import type { PlayContext } from '../context.js'
import { loadOwnGame } from '../store/load.js'
import { acceptInvitation } from './invitations.js'

interface Joining {
  readonly token: string
  readonly name: string
  readonly password: string
  /** The invitation to accept. */
  readonly game?: string | undefined
  readonly nonce?: string | undefined
}

/** An invitation that has been called off meanwhile does not undo the joining. */
export async function joinAndAccept(context: PlayContext, joining: Joining): Promise<Account> {
  const { token, name, password, game, nonce } = joining
  const { accountId } = await followLink(context.db, context.now(), ['join'], token)
  if (game) await loadOwnGame(context.db, game, accountId)
  const account = await join(context, token, name, password)
  try {
    if (game) await acceptInvitation(context, accountId, game, nonce)
  } catch (error) {
    const isCalledOff = error instanceof Failure && error.refusal.code === 'game-over'
    if (!isCalledOff) throw error
  }
  return account
}
