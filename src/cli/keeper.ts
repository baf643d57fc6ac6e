/** Runs one of the keeper's tasks: on the database itself, or through the server that holds it. */
import { openDatabase } from '../db/database.js'
import { handOver, type Voice } from './control.js'
import { showProgress } from './progress.js'
import { readEnvironment, readSettings, urlOf } from './settings.js'
import { runTask } from './tasks.js'

export const TERMINAL: Voice = {
  say(line) {
    showProgress('')
    console.log(line)
  },
  progress: showProgress,
}

export async function asKeeper(task: string, ...args: string[]): Promise<void> {
  const settings = readSettings(readEnvironment())
  const { DATABASE_URL, DATA_DIR } = settings
  if (!DATABASE_URL && (await handOver(DATA_DIR, { task, args }, TERMINAL))) return
  const { db, close } = await openDatabase({ databaseUrl: DATABASE_URL, dataDir: DATA_DIR, mustExist: true })
  await runTask(
    { db, now: () => new Date(), publicUrl: settings.PUBLIC_URL ?? urlOf(settings, settings.PORT) },
    { task, args },
    TERMINAL,
  ).finally(close)
}
