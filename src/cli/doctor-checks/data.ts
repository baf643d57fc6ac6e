import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { nightlyBackups } from '../../server/nightly-backup.js'
import { runKeeperTask } from '../../server/run-keeper-task.js'
import { backupFolder, type Settings } from '../../server/settings.js'
import { advice, fault, fine } from '../../server/tasks/findings.js'
import { minuteOf } from '../../server/tasks/task.js'
import { SetupError } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import { TERMINAL } from '../terminal.js'
import { explainError } from './explain-error.js'

const LEAST_FREE_MB = 200

export async function checkDatabase(): Promise<string[]> {
  const findings: string[] = []
  const output = { ...TERMINAL, print: (line: string) => findings.push(line) }
  try {
    await runKeeperTask({ task: 'examine', args: [] }, output)
  } catch (error) {
    const isExplained = error instanceof SetupError
    findings.push(fault(isExplained ? error.message : `The database: ${explainError(error)}`))
  }
  return findings
}

/** Why no backup can be written to this folder, which need not exist yet. */
function whyCannotWrite(folder: string): string | null {
  let existing = folder
  while (!existsSync(existing)) existing = dirname(existing)
  try {
    accessSync(`${existing}/.`, constants.W_OK | constants.X_OK)
  } catch {
    return `Backups cannot be written to ${folder}. Set BACKUP_DIR to a folder of the server's user.`
  }
  const { bavail, bsize } = statfsSync(existing)
  const free = Math.floor((bavail * bsize) / 2 ** 20)
  if (free >= LEAST_FREE_MB) return null
  return `Only ${free} MB is free in ${folder}. Make room, or set BACKUP_DIR.`
}

export async function checkBackups(settings: Settings): Promise<string[]> {
  if (settings.BACKUP_KEEP === 0) {
    return [advice('BACKUP_KEEP is 0, so no nightly backup is taken.')]
  }
  const folder = backupFolder(settings)
  const obstacle = whyCannotWrite(folder)
  if (obstacle) return [fault(obstacle)]
  const [latest] = await nightlyBackups(settings)
  if (!latest) {
    const missing = `There is no nightly backup in ${folder} yet.`
    return [advice(`${missing} The server takes one soon after it starts.`)]
  }
  const { mtime } = statSync(latest)
  if (Date.now() - mtime.getTime() > 2 * DAY) {
    return [fault(`The latest nightly backup is from ${minuteOf(mtime)}. Is the server running?`)]
  }
  const reminder = 'Copy that folder to another machine now and then.'
  return [fine(`The latest nightly backup is ${latest}. ${reminder}`)]
}
