import { defineConfig } from 'vitest/config'

const patience = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000 } },
}
const againOnPostgres = {
  ...patience,
  name: 'postgres',
  include: ['test/server/**/*.test.ts'],
  env: { ON_POSTGRES: '1' },
}

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    // Each embedded database takes about 500 MB.
    maxWorkers: 2,
    projects: [
      {
        test: { ...patience, name: 'all', include: ['test/**/*.test.ts'], env: { RUN_MODE: mode } },
      },
      ...(process.env.TEST_DATABASE_URL ? [{ test: againOnPostgres }] : []),
    ],
  },
}))
