/** The embedded PostgreSQL, in a folder that one process holds at a time. */
import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { tryLock } from 'fs-native-extensions'
import type pg from 'pg'
import { extract } from 'tar'
import { errorCodeOf } from '../support/error-code.js'
import { SetupError } from '../support/failure.js'
import { packagePath } from '../support/package-root.js'
import { poolOver } from './pglite-pool.js'
import { Session } from './session.js'

function openLock(dataDir: string): number {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 })
    return openSync(join(dataDir, 'lock'), 'a')
  } catch (error) {
    const code = errorCodeOf(error)
    throw new SetupError(
      `DATA_DIR must be a folder that can be written to, and ${dataDir} is not (${code}).`,
    )
  }
}

/**
 * Two processes on one folder would lose data silently. The system drops this lock when its holder
 * dies.
 */
function lockFolder(dataDir: string): () => void {
  const descriptor = openLock(dataDir)
  if (tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  throw new SetupError(
    `Another Gameblank is using ${dataDir}. Stop it, or give this one its own DATA_DIR.`,
  )
}

/**
 * It is unpacked aside and then moved, so that an interrupted first start leaves no broken database.
 */
async function createCluster(folder: string): Promise<void> {
  const draft = `${folder}.new`
  rmSync(draft, { recursive: true, force: true })
  mkdirSync(draft, { mode: 0o700 })
  await extract({ file: packagePath('prisma/generated/cluster.tar.gz'), cwd: draft })
  renameSync(draft, folder)
}

export async function openEmbedded(
  dataDir: string,
): Promise<{ pool: pg.Pool; session: Session; release(): Promise<void> }> {
  const unlock = lockFolder(dataDir)
  try {
    const folder = join(dataDir, 'database')
    if (!existsSync(folder)) await createCluster(folder)
    const database = await PGlite.create(folder).catch(() => {
      throw new SetupError(
        `The database in ${folder} does not open: ` +
          'it is damaged, or belongs to another version of PostgreSQL. ' +
          'Move that folder aside, and run “gameblank restore” on the latest backup.',
      )
    })
    const session = new Session()
    const pool = poolOver(database, session)
    return { pool, session, release: () => database.close().finally(unlock) }
  } catch (error) {
    unlock()
    throw error
  }
}
