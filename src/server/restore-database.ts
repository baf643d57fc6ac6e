/** Loads a backup that has been checked into the database that the settings name. */
import pg from 'pg'
import { type checkBackup, isBeingServed, playersIn, restoreBackup } from '../db/backup/restore.js'
import { openDatabase } from '../db/database.js'
import { SetupError } from '../support/failure.js'
import type { Output } from './control-socket.js'
import { locationOf, readEnvironment, readSettings, withoutLogin } from './settings.js'
import { takeBackup } from './tasks/data.js'
import { counted } from './tasks/task.js'

export async function restoreDatabase(
  path: string,
  contents: Awaited<ReturnType<typeof checkBackup>>,
  mayReplace: boolean,
  output: Output,
): Promise<void> {
  const settings = readSettings(readEnvironment())
  const place = settings.DATABASE_URL ? withoutLogin(settings.DATABASE_URL) : settings.DATA_DIR
  const total = [...contents.rows.values()].reduce((sum, rows) => sum + rows, 0)
  const onProgress = (rows: number): void =>
    output.progress(`Restoring: ${Math.floor((100 * rows) / total)}%`)
  const { pool, close } = await openDatabase({ ...locationOf(settings), skipsMigrations: true })
  try {
    if (await isBeingServed(pool)) {
      throw new SetupError(`A server is running on ${place}. Stop it first.`)
    }
    const players = await playersIn(pool)
    if (players > 0 && !mayReplace) {
      throw new SetupError(
        `The database in ${place} has ${counted(players, 'player')} already, ` +
          'so nothing was changed. ' +
          'To replace all that it holds, add --replace; it is then backed up first.',
      )
    }
    const context = { pool, settings, now: () => new Date() }
    if (players > 0) await takeBackup(context, 'before-restore', undefined, output)
    await restoreBackup(pool, path, contents, onProgress)
    output.print(`Restored to ${place}. The time since the backup is given back on every clock.`)
    output.print('At its next start the server tells the players where their games stand.')
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) throw error
    throw new SetupError(`Nothing was changed. PostgreSQL says: ${error.message}`)
  } finally {
    await close()
  }
}
