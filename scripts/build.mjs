// Generates the Prisma client and the sentences' types, and compiles.
// It is plain JavaScript, since it runs before anything is compiled.
import { execFileSync } from 'node:child_process'
import { chmodSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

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

// Generating never runs the schema engine, but the CLI downloads one unless it is pointed at some existing file.
run('prisma', 'prisma', ['generate', '--no-hints'], {
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  CHECKPOINT_DISABLE: '1',
})
run('tsx', 'tsx', ['scripts/words/main.ts'])
rmSync('dist', { recursive: true, force: true })
run('typescript', 'tsc', ['--project', 'tsconfig.build.json'])
chmodSync('dist/cli/main.js', 0o755)
