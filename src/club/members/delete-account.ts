/** Deleting an account. Its games stay whole, under a neutral name. */

import type { Account } from '../../accounts/account.js'
import { eraseAccount } from '../../accounts/erase.js'
import { requirePassword } from '../../accounts/passwords.js'
import type { InTransaction } from '../../db/database.js'
import { transaction } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { quitAllGames } from '../../play/turns/quit-games.js'
import { MINUTE } from '../../support/time.js'
import { queueForArchive } from '../archive/queue.js'
import { removeImport } from '../study/imports.js'
import { removeStudy } from '../study/studies.js'
import { perform } from '../tournaments/acts/perform.js'
import { withdraw } from '../tournaments/acts/players.js'

export const DELETION_TIME_LIMIT = { timeout: 2 * MINUTE }

/** Ends its games and tournaments, and erases it with all that it wrote. */
export async function closeAccount(
  context: InTransaction<PlayContext>,
  account: Account,
): Promise<void> {
  const { db } = context
  const accountId = account.id
  const entries = await db.entrant.findMany({
    where: { accountId, tournament: { endedAt: null } },
    orderBy: { tournamentId: 'asc' },
  })
  for (const { tournamentId } of entries) {
    await perform(context, account, tournamentId, withdraw(account.name, ''))
  }
  await db.entrant.deleteMany({ where: { accountId, status: 'invited' } })
  await db.tournament.updateMany({ where: { arbiterId: accountId }, data: { arbiterId: null } })
  await quitAllGames(context, accountId)
  const imports = await db.import.findMany({ where: { accountId }, select: { number: true } })
  for (const { number } of imports) await removeImport(context, account, number)
  const studies = await db.study.findMany({ where: { accountId }, select: { id: true } })
  for (const { id } of studies) await removeStudy(context, account, id)
  const comments = await db.comment.findMany({ where: { accountId }, distinct: 'game' })
  await db.comment.deleteMany({ where: { accountId } })
  await queueForArchive(
    context,
    comments.map(({ game }) => game),
  )
  await eraseAccount(context, account)
}

export async function deleteAccount(
  context: PlayContext,
  account: Account,
  password: string,
): Promise<void> {
  await requirePassword(account, password)
  await transaction(
    context.db,
    (db) => closeAccount({ ...context, db }, account),
    DELETION_TIME_LIMIT,
  )
}
