/**
 * The first start after a restore. The database has forgotten all that was done or undone since the
 * backup, so whatever in it could act by itself, or let someone in, is dropped.
 */
import { endAllCookies } from '../accounts/sessions.js'
import type { Services } from '../club/services.js'
import { type Db, transaction } from '../db/transaction.js'
import { printGameId } from '../play/game-id.js'
import { recordHeartbeat } from '../play/time/outages.js'
import { resumeRestoredGame } from '../play/time/restored-games.js'
import { HOUR } from '../support/time.js'

/** Each of these may have been used up or revoked since the backup. */
async function endOldAccess(db: Db): Promise<void> {
  await endAllCookies(db)
  await db.accountLink.deleteMany({ where: { purpose: { in: ['reset-password', 'add-address'] } } })
  await db.oidcRecord.deleteMany({ where: { model: { in: ['AuthorizationCode', 'AccessToken'] } } })
}

async function resumeGames(services: Services, takenAt: Date): Promise<void> {
  const { db, now, log } = services
  await recordHeartbeat(services, 'process', now())
  const games = await db.game.findMany({
    where: { status: 'running' },
    select: { setNumber: true, letter: true },
    orderBy: { id: 'asc' },
  })
  for (const game of games.map(printGameId)) {
    try {
      await transaction(db, (tx) => resumeRestoredGame({ db: tx, now }, game, takenAt))
    } catch (err) {
      // One broken game must not keep the server from starting.
      log.error({ err, game }, 'A restored game could not be resumed')
    }
  }
  log.info({ takenAt, games: games.length }, 'Play goes on from a backup')
}

/** Must end before the server takes a request or a letter, or looks at a clock. */
export async function finishRestore(services: Services): Promise<void> {
  const restore = await services.db.restore.findFirst()
  if (!restore) return
  const finish = async (db: Db): Promise<void> => {
    // Another process that starts now waits here until this one commits.
    const { count } = await db.restore.deleteMany()
    if (count === 0) return
    await endOldAccess(db)
    // The mailbox is then as one that is new to us, in which only unread letters count.
    await db.mailbox.deleteMany()
    await resumeGames({ ...services, db }, restore.takenAt)
  }
  await transaction(services.db, finish, { timeout: HOUR })
}
