/** Finds the players of a new game, by name or by address. */
import { type Account, accountByLogin, isGuest } from '../accounts/account.js'
import { emailField } from '../accounts/fields.js'
import { createGuest } from '../accounts/guests.js'
import type { Tx } from '../db/database.js'
import { failure } from '../failure.js'
import { DAY } from '../rules/time-control.js'

const BY_ADDRESS_A_DAY = 5

export interface Invitee {
  readonly accountId: number
  readonly byAddress: boolean
}

async function requireAllowance(tx: Tx, now: Date, host: Account, count: number): Promise<void> {
  if (!host.confirmedAt) throw failure('forbidden', 'confirm-first')
  await tx.$executeRaw`SELECT 1 FROM "Account" WHERE id = ${host.id} FOR NO KEY UPDATE`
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
): Promise<Invitee[]> {
  const players = [{ accountId: host.id, byAddress: false }]
  for (const name of opponents) {
    const email = emailField.safeParse(name).data
    const account = (await accountByLogin(tx, name)) ?? (email && (await createGuest(tx, now, email, host)))
    if (!account) throw failure('invalid', 'unknown-player', { name })
    if (players.some(({ accountId }) => accountId === account.id)) throw failure('invalid', 'player-twice', { name })
    players.push({
      accountId: account.id,
      byAddress: email !== undefined || (isGuest(account) && !account.confirmedAt),
    })
  }
  const byAddress = players.filter((player) => player.byAddress).length
  if (byAddress > 0) await requireAllowance(tx, now, host, byAddress)
  return players
}
