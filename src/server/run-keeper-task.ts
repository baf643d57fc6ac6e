/** Runs one of the keeper's tasks: on the database itself, or through the server that holds it. */
import { openDatabase } from '../db/database.js'
import { handOver, type Output, type Request } from './control-socket.js'
import { locationOf, readEnvironment, readSettings, urlOf } from './settings.js'
import { runTask } from './tasks/index.js'

export async function runKeeperTask(request: Request, output: Output): Promise<void> {
  const settings = readSettings(readEnvironment())
  // Only one process can open the embedded database, so a running server does the task itself.
  const isEmbedded = !settings.DATABASE_URL
  if (isEmbedded && (await handOver(settings.DATA_DIR, request, output))) return
  // A backup before an upgrade must be one that the old version can still restore.
  const skipsMigrations = request.task === 'backup'
  const { db, pool, close } = await openDatabase({
    ...locationOf(settings),
    mustExist: true,
    skipsMigrations,
  })
  const publicUrl = settings.PUBLIC_URL ?? urlOf(settings, settings.PORT)
  const context = { db, pool, settings, publicUrl, now: () => new Date() }
  await runTask(context, request, output).finally(close)
}
