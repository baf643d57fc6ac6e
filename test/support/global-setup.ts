import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { missing } from './needs.js'

export default async function setup({ provide }) {
  if (process.env.REQUIRE_ALL_TESTS && missing.length > 0)
    throw new Error(`Missing: ${missing.join('; ')}`)
  // The commands and the PDF worker run from dist.
  execFileSync(process.execPath, ['scripts/build.mjs'])
  const scratch = mkdtempSync(join(tmpdir(), 'gameblank-test-'))
  // Copying an embedded database is much quicker than making one.
  const { openDatabase } = await import('../../src/db/database.js')
  await (await openDatabase({ dataDir: join(scratch, 'template') })).close()
  provide('scratch', scratch)
  return () => {
    rmSync(scratch, { recursive: true, force: true })
    for (const need of missing) console.log(`Skipped: the tests that need ${need}.`)
  }
}
