import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { DAY } from '../../support/time.js'
import type { Words } from '../../support/words.js'
import { nightlyBackups } from '../nightly-backup.js'
import { backupFolder, type Settings } from '../settings.js'
import { advice, type Check, fault, fine, minuteOf } from './findings.js'

const LEAST_FREE_MB = 200

/** Why no backup can be written to this folder, which need not exist yet. */
function whyCannotWrite(folder: string, words: Words): string | null {
  let existing = folder
  while (!existsSync(existing)) existing = dirname(existing)
  try {
    accessSync(`${existing}/.`, constants.W_OK | constants.X_OK)
  } catch {
    return words.say('doctor.backups.unwritable', { folder })
  }
  const { bavail, bsize } = statfsSync(existing)
  const free = Math.floor((bavail * bsize) / 2 ** 20)
  return free >= LEAST_FREE_MB ? null : words.say('doctor.backups.full', { free, folder })
}

export async function latestBackup(settings: Settings): Promise<{ path: string; at: Date } | null> {
  const [path] = await nightlyBackups(settings)
  return path ? { path, at: statSync(path).mtime } : null
}

export const checkBackups: Check = async (settings, words) => {
  const folder = backupFolder(settings)
  const say = words.under('doctor.backups', { folder })
  if (settings.BACKUP_KEEP === 0) return [advice(say('off'))]
  const obstacle = whyCannotWrite(folder, words)
  if (obstacle) return [fault(obstacle)]
  const latest = await latestBackup(settings)
  if (!latest) return [advice(say('none'))]
  const isOld = Date.now() - latest.at.getTime() > 2 * DAY
  return [
    isOld
      ? fault(say('old', { when: minuteOf(latest.at) }))
      : fine(say('latest', { path: latest.path })),
  ]
}
