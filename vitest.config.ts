import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

const BUILT = fileURLToPath(new URL('dist/', import.meta.url))

// Tests import `src`, and get the build, which Node loads by itself. So they run the code that
// is shipped, at its own speed, and a worker never holds two copies of a module.
const resolve = { alias: [{ find: /^(\.\.\/)+src\//, replacement: BUILT }] }

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // A worker loads and warms up the server once, and not for each file. So no test may mock a
  // module or change a global.
  isolate: false,
  server: { deps: { external: [/\/dist\//] } },
}

const SERVER_TESTS = 'test/server/**/*.test.ts'

/**
 * Given PostgreSQL, the server tests run on it, as it is quicker. These also run on the embedded
 * database, as do the tests of mail, commands and the browser. `test:long` runs all on both.
 */
const ON_BOTH_DATABASES = [
  'test/server/accounts/accounts.test.ts',
  'test/server/accounts/own-data.test.ts',
  'test/server/keeping/full-disk.test.ts',
  'test/server/keeping/migrations.test.ts',
  'test/server/keeping/promises.test.ts',
  'test/server/play/games.test.ts',
  'test/server/play/notices.test.ts',
  'test/server/play/store.test.ts',
]

export default defineConfig(({ mode }) => {
  const hasPostgres = Boolean(process.env.TEST_DATABASE_URL)
  const repeatsFew = hasPostgres && mode !== 'long'
  const all = {
    ...shared,
    name: 'all',
    include: repeatsFew
      ? ['test/*.test.ts', 'test/!(server)/**/*.test.ts', ...ON_BOTH_DATABASES]
      : ['test/**/*.test.ts'],
    env: { RUN_MODE: mode },
  }
  const onPostgres = {
    ...shared,
    name: 'postgres',
    include: [SERVER_TESTS],
    env: { ON_POSTGRES: '1' },
  }
  const projects = hasPostgres ? [all, onPostgres] : [all]
  return {
    test: {
      globalSetup: 'test/support/global-setup.ts',
      // Each embedded database takes about 500 MB. Besides, the threads that draw and analyse
      // give way to all else, and would starve with more workers than CPUs.
      maxWorkers: 2,
      projects: projects.map((test) => ({ test, resolve })),
    },
  }
})
