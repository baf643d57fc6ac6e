import pg from 'pg'
import { checkBackup, isBeingServed, playersIn, restoreBackup } from '../db/backup/restore.js'
import { openDatabase } from '../db/database.js'
import { locationOf, readEnvironment, readSettings, withoutLogin } from '../server/settings.js'
import { describeBackup, takeBackup } from '../server/tasks/data.js'
import { counted } from '../server/tasks/task.js'
import { SetupError } from '../support/failure.js'
import { TERMINAL } from './keeper.js'

export async function restore(
  path: string,
  { check, replace }: { check?: boolean; replace?: boolean },
): Promise<void> {
  const { print, progress } = TERMINAL
  const contents = await checkBackup(path, (rows) => progress(`Checking: ${counted(rows, 'row')}`))
  print(`The backup is whole: ${describeBackup(contents)}.`)
  if (check) return
  const settings = readSettings(readEnvironment())
  const place = settings.DATABASE_URL ? withoutLogin(settings.DATABASE_URL) : settings.DATA_DIR
  const { pool, close } = await openDatabase({ ...locationOf(settings), skipsMigrations: true })
  try {
    if (await isBeingServed(pool))
      throw new SetupError(`A server is running on ${place}. Stop it first.`)
    const players = await playersIn(pool)
    if (players > 0 && !replace) {
      throw new SetupError(
        `The database in ${place} has ${counted(players, 'player')} already, so nothing was changed. ` +
          'To replace all that it holds, add --replace; it is then backed up first.',
      )
    }
    if (players > 0)
      await takeBackup(
        { pool, settings, now: () => new Date() },
        'before-restore',
        undefined,
        TERMINAL,
      )
    const total = [...contents.rows.values()].reduce((sum, rows) => sum + rows, 0)
    await restoreBackup(pool, path, contents, (rows) =>
      progress(`Restoring: ${Math.floor((100 * rows) / total)}%`),
    )
    print(`Restored to ${place}. The time since the backup is given back on every clock.`)
  } catch (error) {
    throw error instanceof pg.DatabaseError
      ? new SetupError(`Nothing was changed. PostgreSQL says: ${error.message}`)
      : error
  } finally {
    await close()
  }
}
