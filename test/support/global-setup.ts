import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { missing, postfixPath } from './needs.js'
import { makeCertificate } from './programs/certificate.js'

export default function setup({ provide }) {
  if (process.env.REQUIRE_ALL_TESTS && missing.length > 0) {
    throw new Error(`Missing: ${missing.join('; ')}`)
  }
  // The commands and the worker threads run from dist.
  execFileSync(process.execPath, ['scripts/build.mjs'])
  const scratch = mkdtempSync(join(tmpdir(), 'gameblank-test-'))
  provide('scratch', scratch)
  // A process reads this as it starts, so the workers come to trust the tests' own mail servers.
  if (postfixPath) process.env.NODE_EXTRA_CA_CERTS = makeCertificate(scratch, 'IP:127.0.0.1').cert
  return () => {
    rmSync(scratch, { recursive: true, force: true })
    for (const need of missing) console.log(`Skipped: the tests that need ${need}.`)
  }
}
