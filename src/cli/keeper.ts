/** Runs one of the keeper's tasks: on the database itself, or through the server that holds it. */
import { openDatabase } from '../db/database.js'
import { handOver, type Output, type Request } from '../server/control-socket.js'
import { locationOf, readEnvironment, readSettings, urlOf } from '../server/settings.js'
import { runTask } from '../server/tasks/index.js'
import { showProgress } from './progress.js'

export const TERMINAL: Output = {
  print(line) {
    showProgress('')
    console.log(line)
  },
  progress: showProgress,
}

export async function asKeeper(request: Request, output: Output = TERMINAL): Promise<void> {
  const settings = readSettings(readEnvironment())
  if (!settings.DATABASE_URL && (await handOver(settings.DATA_DIR, request, output))) return
  // A backup before an upgrade must be one that the old version can still restore.
  const skipsMigrations = request.task === 'backup'
  const { db, pool, close } = await openDatabase({
    ...locationOf(settings),
    mustExist: true,
    skipsMigrations,
  })
  const publicUrl = settings.PUBLIC_URL ?? urlOf(settings, settings.PORT)
  await runTask({ db, pool, settings, publicUrl, now: () => new Date() }, request, output).finally(
    close,
  )
}
