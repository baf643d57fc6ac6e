import { defineConfig } from 'vitest/config'

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
  // A worker loads and warms up the server once, and not for each file. So no test may mock a
  // module or change a global.
  isolate: false,
}

/** To keep CI short, these run on one database: PostgreSQL if there is one. `test:long` uses both. */
const SLOW_SERVER_TESTS = [
  'test/server/accounts/access.test.ts',
  'test/server/club/study.test.ts',
  'test/server/club/tournaments.test.ts',
  'test/server/mailbox/announcing.test.ts',
  'test/server/mailbox/asking.test.ts',
  'test/server/mailbox/plain-words.test.ts',
  'test/server/play/other-games.test.ts',
  'test/server/play/secrets.test.ts',
]

export default defineConfig(({ mode }) => {
  const hasPostgres = Boolean(process.env.TEST_DATABASE_URL)
  const all = {
    ...shared,
    name: 'all',
    include: ['test/**/*.test.ts'],
    exclude: hasPostgres && mode !== 'long' ? SLOW_SERVER_TESTS : [],
    env: { RUN_MODE: mode },
  }
  const againOnPostgres = {
    ...shared,
    name: 'postgres',
    include: ['test/server/**/*.test.ts'],
    env: { ON_POSTGRES: '1' },
  }
  const projects = hasPostgres ? [all, againOnPostgres] : [all]
  return {
    test: {
      globalSetup: 'test/support/global-setup.ts',
      // Each embedded database takes about 500 MB. Besides, the threads that draw and analyse
      // give way to all else, and would starve with more workers than CPUs.
      maxWorkers: 2,
      projects: projects.map((test) => ({ test })),
    },
  }
})
