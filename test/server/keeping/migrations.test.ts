import { appendFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { openEmbedded } from '../../../src/db/embedded.js'
import { migrate } from '../../../src/db/migrate.js'
import { freshDatabase, scratchFolder } from '../../support/scratch.js'

test('migrations apply once, whole or not at all, and an edited or unknown one stops the server', async () => {
  const { settings, drop } = await freshDatabase()
  const { pool, release } = settings.DATABASE_URL
    ? { pool: new pg.Pool({ connectionString: settings.DATABASE_URL }).on('error', () => {}) }
    : await openEmbedded(settings.DATA_DIR)
  onTestFinished(() => pool.end().then(release).then(drop))
  const folder = scratchFolder()
  cpSync('prisma/migrations', folder, { recursive: true })
  const next = join(folder, '99990101000000_next')
  // A fresh embedded database is a copy of one that has its tables already.
  await pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public')
  const applied = await Promise.all([migrate(pool), migrate(pool), migrate(pool)])
  const names = readdirSync(folder).filter((name) => !name.endsWith('.toml'))
  expect(applied.flat()).toEqual(names.sort())
  expect((await pool.query('SELECT 1 FROM _prisma_migrations')).rowCount).toBe(names.length)

  mkdirSync(next)
  writeFileSync(join(next, 'migration.sql'), 'CREATE TABLE half (id int); SELECT nonsense;')
  await expect(migrate(pool, folder)).rejects.toThrow('nonsense')
  writeFileSync(join(next, 'migration.sql'), 'CREATE TABLE half (id int);')
  expect(await migrate(pool, folder)).toEqual(['99990101000000_next'])
  expect(await migrate(pool, folder)).toEqual([])

  await expect(migrate(pool)).rejects.toThrow('newer Gameblank')
  appendFileSync(join(next, 'migration.sql'), '-- edited')
  await expect(migrate(pool, folder)).rejects.toThrow('has been edited')
})
