import { randomBytes } from 'node:crypto'
import { cpSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { inject } from 'vitest'
import { postgresUrl } from './needs.js'

export const scratchFolder = () => mkdtempSync(join(inject('scratch'), 'own-'))

async function administer(sql) {
  const client = new pg.Client(postgresUrl)
  await client.connect()
  await client.query(sql).finally(() => client.end())
}

/** The settings of a database that no other test uses. */
export async function freshDatabase(onPostgres = Boolean(process.env.ON_POSTGRES)) {
  const DATA_DIR = scratchFolder()
  if (!onPostgres) {
    cpSync(join(inject('scratch'), 'template'), DATA_DIR, { recursive: true })
    return { settings: { DATA_DIR }, drop: async () => {} }
  }
  const name = `gameblank_test_${randomBytes(6).toString('hex')}`
  await administer(`CREATE DATABASE ${name}`)
  const DATABASE_URL = Object.assign(new URL(postgresUrl), { pathname: `/${name}` }).href
  return {
    settings: { DATA_DIR, DATABASE_URL },
    drop: () => administer(`DROP DATABASE ${name} WITH (FORCE)`),
  }
}
