import { randomBytes } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import pg from 'pg'
import { inject } from 'vitest'
import { fingerprintOf } from '../../scripts/support/fingerprint.mjs'
import { postgresUrl } from './needs.js'

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'own-'))

async function administer(sql) {
  const client = new pg.Client(postgresUrl)
  await client.connect()
  await client.query(sql).finally(() => client.end())
}

const TEMPLATES = 'node_modules/.cache/gameblank'
const TEMPLATE_INPUTS = [
  'package-lock.json',
  'prisma/migrations',
  'scripts/empty-cluster.mjs',
  'src/db/embedded.ts',
  'src/db/migrate.ts',
]

/** An empty embedded database, kept between runs: copying one is much quicker than making one. */
async function embeddedTemplate() {
  const template = join(TEMPLATES, fingerprintOf(TEMPLATE_INPUTS))
  if (existsSync(template)) return template
  mkdirSync(TEMPLATES, { recursive: true })
  const draft = mkdtempSync(join(TEMPLATES, 'draft-'))
  const { openDatabase } = await import('../../src/db/database.js')
  const database = await openDatabase({ dataDir: draft })
  await database.close()
  // Another worker may have made it meanwhile.
  if (existsSync(template)) rmSync(draft, { recursive: true })
  else renameSync(draft, template)
  return template
}

/** The settings of a database that no other test uses. */
export async function freshDatabase(onPostgres = Boolean(process.env.ON_POSTGRES)) {
  const DATA_DIR = scratchFolder()
  if (!onPostgres) {
    cpSync(await embeddedTemplate(), DATA_DIR, { recursive: true })
    // Its thousand files go much quicker now than once they have reached the disk.
    return { settings: { DATA_DIR }, drop: () => rm(DATA_DIR, { recursive: true, force: true }) }
  }
  const name = `gameblank_test_${randomBytes(6).toString('hex')}`
  await administer(`CREATE DATABASE ${name}`)
  const DATABASE_URL = Object.assign(new URL(postgresUrl), { pathname: `/${name}` }).href
  return {
    settings: { DATA_DIR, DATABASE_URL },
    drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  }
}
