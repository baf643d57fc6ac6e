/**
 * The backup that the server takes by itself. It is a job, so that one process takes it and a
 * failure is tried again.
 */
import { mkdir, readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type pg from 'pg'
import type { Services } from '../club/services.js'
import { checkBackup } from '../db/backup/restore.js'
import { DRAFT_ENDING, writeBackup } from '../db/backup/write.js'
import type { Context } from '../db/database.js'
import type { Handler } from '../db/jobs.js'
import { enqueue } from '../db/queue.js'
import { DAY, HOUR } from '../support/time.js'
import { backupFolder, type Settings } from './settings.js'

/** The date of the last backup hour, so that a server that was off then catches up later. */
const nightOf = (moment: Date, { BACKUP_HOUR }: Settings): string =>
  new Date(moment.getTime() - BACKUP_HOUR * HOUR).toISOString().slice(0, 10)

export async function queueBackup({ db, now }: Context, settings: Settings): Promise<void> {
  if (settings.BACKUP_KEEP === 0) return
  await enqueue(db, now(), [{ kind: 'backup', key: nightOf(now(), settings), payload: {} }])
}

/** `name` is such as `nightly-2026-09-14`. The folder is made if need be. */
export async function backupPath(settings: Settings, name: string): Promise<string> {
  await mkdir(backupFolder(settings), { recursive: true, mode: 0o700 })
  return join(backupFolder(settings), `${name}.jsonl.gz`)
}

/** Their paths, the newest first. */
export async function nightlyBackups(settings: Settings): Promise<string[]> {
  const folder = backupFolder(settings)
  const names = await readdir(folder).catch(() => [])
  const nightly = names.filter((name) => /^nightly-[\d-]{10}\.jsonl\.gz$/.test(name))
  return nightly
    .sort()
    .reverse()
    .map((name) => join(folder, name))
}

/**
 * Removes old nightly backups, and drafts that a killed process left. The keeper's own backups are
 * never touched.
 */
async function prune(settings: Settings): Promise<void> {
  const folder = backupFolder(settings)
  const nightly = await nightlyBackups(settings)
  for (const path of nightly.slice(settings.BACKUP_KEEP)) await rm(path, { force: true })
  for (const name of await readdir(folder)) {
    const path = join(folder, name)
    const isDraft = name.startsWith('nightly-') && name.endsWith(DRAFT_ENDING)
    if (!isDraft) continue
    const { mtimeMs } = await stat(path)
    if (Date.now() - mtimeMs > DAY) await rm(path, { force: true })
  }
}

export function backupHandler(
  { now, log }: Services,
  pool: pg.Pool,
  settings: Settings,
  signal: AbortSignal,
): Handler<'backup'> {
  return async ({ createdAt }) => {
    const night = nightOf(createdAt, settings)
    if (night !== nightOf(now(), settings) || settings.BACKUP_KEEP === 0) return 'done'
    const path = await backupPath(settings, `nightly-${night}`)
    // After a restore, the one that is there already may be all that is left of the newer data.
    const isTaken = (await nightlyBackups(settings)).includes(path)
    if (!isTaken) await writeBackup(pool, path, now(), { signal })
    // An old one goes only once the new one has been read back.
    await checkBackup(path)
    await prune(settings)
    log.info({ path }, 'The nightly backup is taken')
    return 'done'
  }
}
