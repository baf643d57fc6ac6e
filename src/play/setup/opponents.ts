/** Finds the players of a new game, by name or by address. */

import { type Account, accountByLogin, isGuest } from '../../accounts/account.js'
import { botLevelIn } from '../../accounts/bot-names.js'
import { BOT_LEVELS, playerCalled } from '../../accounts/bots.js'
import { emailField } from '../../accounts/fields.js'
import { createGuest } from '../../accounts/guests.js'
import { lockAccount } from '../../db/locks.js'
import type { Tx } from '../../db/transaction.js'
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { DAY, withinLast } from '../../support/time.js'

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
  const set = { creatorId: host.id, createdAt: withinLast(DAY, now) }
  const earlier = await tx.invitation.count({ where: { byAddress: true, set } })
  if (earlier + count > BY_ADDRESS_A_DAY) {
    throw failure('too-many', 'too-many-invitations', { count: BY_ADDRESS_A_DAY })
  }
}

/** For a bot that is named twice, or that does not exist. */
function noMoreBots(code: 'player-twice' | 'unknown-player', name: string): Failure {
  const { refusal } = refuse(code, 'error.no-more-bots', { name, count: BOT_LEVELS.length })
  return new Failure('invalid', refusal)
}

/** `name` may also be an address. An unknown address becomes a guest. */
async function findOpponent(tx: Tx, now: Date, host: Account, name: string): Promise<Invitee> {
  const email = emailField.safeParse(name).data
  let account = name.includes('@') ? await accountByLogin(tx, name) : await playerCalled(tx, name)
  if (!account && email) account = await createGuest(tx, now, email, host)
  if (!account && botLevelIn(name) !== null) throw noMoreBots('unknown-player', name)
  if (!account) {
    throw failure('invalid', name.includes('@') ? 'bad-address' : 'unknown-player', { name })
  }
  if (account.blockedAt) throw failure('invalid', 'player-gone', { name })
  // Anyone can sign up with another's address, and would then take their seat.
  if (email && !account.confirmedAt && !isGuest(account)) {
    throw failure('invalid', 'address-unconfirmed', { name })
  }
  const isBot = account.botLevel !== null
  return {
    accountId: account.id,
    answer: isBot ? 'accepted' : 'pending',
    address: email,
    isBot,
    byAddress: email !== undefined || (isGuest(account) && !account.confirmedAt),
  }
}

/** The host comes first. */
export async function gatherPlayers(
  tx: Tx,
  now: Date,
  host: Account,
  opponents: readonly string[],
  admitsBots: boolean,
): Promise<[Invitee, ...Invitee[]]> {
  const players: [Invitee, ...Invitee[]] = [
    { accountId: host.id, answer: 'accepted', byAddress: false },
  ]
  for (const name of opponents) {
    const opponent = await findOpponent(tx, now, host, name)
    if (players.some(({ accountId }) => accountId === opponent.accountId)) {
      if (opponent.isBot) throw noMoreBots('player-twice', name)
      throw failure('invalid', 'player-twice', { name })
    }
    if (opponent.isBot && !admitsBots) throw failure('invalid', 'bot-cannot-play')
    players.push(opponent)
  }
  const byAddress = players.filter((player) => player.byAddress).length
  if (byAddress > 0) await requireAllowance(tx, now, host, byAddress)
  return players
}
