/** Finds the players of a new game, by name or by address. */

import { type Account, accountByLogin, isGuest } from '../../accounts/account.js'
import { botCalled } from '../../accounts/bots.js'
import { emailField } from '../../accounts/fields.js'
import { createGuest } from '../../accounts/guests.js'
import { lockAccount } from '../../db/locks.js'
import type { Tx } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { DAY } from '../../support/time.js'

const BY_ADDRESS_A_DAY = 5

export interface Invitee {
  readonly accountId: number
  readonly answer: 'accepted' | 'pending'
  readonly byAddress: boolean
  readonly isBot?: boolean
  readonly address?: string
}

async function requireAllowance(tx: Tx, now: Date, host: Account, count: number): Promise<void> {
  if (!host.confirmedAt) throw failure('forbidden', 'confirm-first')
  await lockAccount(tx, host.id)
  const set = { creatorId: host.id, createdAt: { gt: new Date(now.getTime() - DAY) } }
  if (count + (await tx.invitation.count({ where: { byAddress: true, set } })) > BY_ADDRESS_A_DAY) {
    throw failure('too-many', 'too-many-invitations', { count: BY_ADDRESS_A_DAY })
  }
}

/** The host comes first. An unknown address becomes a guest. */
export async function gatherPlayers(
  tx: Tx,
  now: Date,
  host: Account,
  opponents: readonly string[],
  hasEngine: boolean,
): Promise<[Invitee, ...Invitee[]]> {
  const players: [Invitee, ...Invitee[]] = [
    { accountId: host.id, answer: 'accepted', byAddress: false },
  ]
  for (const name of opponents) {
    const email = emailField.safeParse(name).data
    const account =
      (await accountByLogin(tx, name)) ??
      (await botCalled(tx, name)) ??
      (email && (await createGuest(tx, now, email, host)))
    if (!account)
      throw failure('invalid', name.includes('@') ? 'bad-address' : 'unknown-player', { name })
    if (account.blockedAt) throw failure('invalid', 'player-gone', { name })
    // Anyone can sign up with another's address, and would then take their seat.
    if (email && !account.confirmedAt && !isGuest(account))
      throw failure('invalid', 'address-unconfirmed', { name })
    if (players.some(({ accountId }) => accountId === account.id))
      throw failure('invalid', 'player-twice', { name })
    if (account.botLevel && !hasEngine) throw failure('invalid', 'bot-cannot-play')
    players.push({
      answer: account.botLevel ? 'accepted' : 'pending',
      accountId: account.id,
      address: email,
      isBot: account.botLevel !== null,
      byAddress: email !== undefined || (isGuest(account) && !account.confirmedAt),
    })
  }
  const byAddress = players.filter((player) => player.byAddress).length
  if (byAddress > 0) await requireAllowance(tx, now, host, byAddress)
  return players
}
