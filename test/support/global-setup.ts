import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { missing } from './needs.js'

export default function setup({ provide }) {
  if (process.env.REQUIRE_ALL_TESTS && missing.length > 0) {
    throw new Error(`Missing: ${missing.join('; ')}`)
  }
  // The commands and the worker threads run from dist.
  execFileSync(process.execPath, ['scripts/build.mjs'])
  const scratch = mkdtempSync(join(tmpdir(), 'gameblank-test-'))
  provide('scratch', scratch)
  return () => {
    rmSync(scratch, { recursive: true, force: true })
    for (const need of missing) console.log(`Skipped: the tests that need ${need}.`)
  }
}
