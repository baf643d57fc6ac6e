// Generates the Prisma client, an empty database and the sentences' types, compiles, and bundles the
// pages' script.
// A step whose inputs have not changed is skipped, and types are left to `npm run typecheck`.
// This is plain JavaScript, since it runs before anything is compiled.
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fingerprintOf } from './support/fingerprint.mjs'

const require = createRequire(import.meta.url)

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
  if (isCurrent) return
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

make('prisma/generated', ['scripts/empty-cluster.mjs'], () => {
  execFileSync(process.execPath, ['scripts/empty-cluster.mjs'])
})

make('src/support/generated', ['templates/words', 'scripts/words'], () => {
  run('tsx', 'tsx', ['scripts/words/main.ts'])
})

const SOURCES = ['src', 'templates/words', 'scripts/bundle', 'tsconfig.json', 'tsconfig.build.json']
make('dist', SOURCES, () => {
  run('typescript', 'tsc', ['--project', 'tsconfig.build.json', '--noCheck'])
  chmodSync('dist/cli/main.js', 0o755)
  run('tsx', 'tsx', ['scripts/bundle/main.ts'])
})
