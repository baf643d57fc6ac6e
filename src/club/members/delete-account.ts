/** Deleting an account. Its games stay whole, under a neutral name. */

import type { Account } from '../../accounts/account.js'
import { eraseAccount } from '../../accounts/erase.js'
import { requirePassword } from '../../accounts/passwords.js'
import type { Tx } from '../../db/transaction.js'
import { transaction } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { quitAllGames } from '../../play/turns/quit-games.js'
import { MINUTE } from '../../support/time.js'
import { queueForArchive } from '../archive/queue.js'
import { removeImport } from '../study/imports.js'
import { removeStudy } from '../study/studies.js'
import { withdraw } from '../tournaments/acts.js'

export async function deleteAccount(
  outer: PlayContext,
  account: Account,
  password: string,
): Promise<void> {
  await requirePassword(account, password)
  const accountId = account.id
  const work = async (db: Tx): Promise<void> => {
    const context = { ...outer, db }
    const entries = await db.entrant.findMany({
      where: { accountId, tournament: { endedAt: null } },
      orderBy: { tournamentId: 'asc' },
    })
    for (const { tournamentId } of entries) {
      await withdraw(context, account, tournamentId, account.name, '')
    }
    await db.entrant.deleteMany({
      where: { accountId, status: 'invited', tournament: { status: 'entry' } },
    })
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
  await transaction(outer.db, work, { timeout: 2 * MINUTE })
}
