// Generates the Prisma client and the sentences' types, and compiles.
// It is plain JavaScript, since it runs before anything is compiled.
//
// The tests pass --quick, which skips a step whose inputs have not changed and checks no types.
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fingerprintOf } from './support/fingerprint.mjs'

const require = createRequire(import.meta.url)
const isQuick = process.argv.includes('--quick')

function run(name, command, args, env = {}) {
  const manifest = require.resolve(`${name}/package.json`)
  const { bin } = require(manifest)
  const script = join(dirname(manifest), bin[command] ?? bin)
  // Their output goes to stderr: `npm pack` prints the tarball's name on stdout.
  execFileSync(process.execPath, [script, ...args], {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...env },
  })
}

/** Makes a folder anew, and notes in it what it was made from. */
function make(folder, inputs, build) {
  const note = join(folder, '.fingerprint')
  const fingerprint = fingerprintOf(['scripts/build.mjs', 'package.json', ...inputs])
  const isCurrent = existsSync(note) && readFileSync(note, 'utf8') === fingerprint
  if (isQuick && isCurrent) return
  rmSync(folder, { recursive: true, force: true })
  build()
  writeFileSync(note, fingerprint)
}

make('src/db/generated', ['prisma/schema.prisma'], () => {
  // Generating never runs the schema engine, but the CLI downloads one
  // unless it is pointed at some existing file.
  run('prisma', 'prisma', ['generate', '--no-hints'], {
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    CHECKPOINT_DISABLE: '1',
  })
})

if (!isQuick) run('tsx', 'tsx', ['scripts/words/main.ts'])

make('dist', ['src', 'tsconfig.json', 'tsconfig.build.json'], () => {
  const checks = isQuick ? ['--noCheck'] : []
  run('typescript', 'tsc', ['--project', 'tsconfig.build.json', ...checks])
  chmodSync('dist/cli/main.js', 0o755)
})
