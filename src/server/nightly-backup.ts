/** The backup that the server takes by itself. It is a job, so that one process takes it and a failure is tried again. */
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

/** A night lasts until the next, so a server that was off at the hour catches up when it starts. */
const nightOf = (moment: Date, { BACKUP_HOUR }: Settings): string =>
  new Date(moment.getTime() - BACKUP_HOUR * HOUR).toISOString().slice(0, 10)

export async function queueBackup({ db, now }: Context, settings: Settings): Promise<void> {
  if (settings.BACKUP_KEEP > 0)
    await enqueue(db, now(), [{ kind: 'backup', key: nightOf(now(), settings), payload: {} }])
}

/** Such as `nightly-2026-09-14`. The folder is made if need be. */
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

/** Old nightly ones, and drafts that a killed process left. What the keeper made is never touched. */
async function prune(settings: Settings): Promise<void> {
  const folder = backupFolder(settings)
  for (const path of (await nightlyBackups(settings)).slice(settings.BACKUP_KEEP))
    await rm(path, { force: true })
  for (const name of await readdir(folder)) {
    const path = join(folder, name)
    const isDraft = name.startsWith('nightly-') && name.endsWith(DRAFT_ENDING)
    if (isDraft && Date.now() - (await stat(path)).mtimeMs > DAY) await rm(path, { force: true })
  }
}

export const backupHandler =
  (
    { now, log }: Services,
    pool: pg.Pool,
    settings: Settings,
    signal: AbortSignal,
  ): Handler<'backup'> =>
  async ({ createdAt }) => {
    const night = nightOf(createdAt, settings)
    if (night !== nightOf(now(), settings) || settings.BACKUP_KEEP === 0) return 'done'
    const path = await backupPath(settings, `nightly-${night}`)
    await writeBackup(pool, path, now(), { signal })
    // An old one goes only once the new one has been read back.
    await checkBackup(path)
    await prune(settings)
    log.info({ path }, 'The nightly backup is taken')
    return 'done'
  }
