import pg from 'pg'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { serveApart } from '../support/command.js'
import { postgresUrl } from '../support/needs.js'
import { freshDatabase } from '../support/scratch.js'

describe.skipIf(!postgresUrl)('two processes behind a proxy', () => {
  let [database, servers] = []
  beforeAll(async () => {
    database = await freshDatabase(true)
    servers = await Promise.all(
      [1, 2].map(() => serveApart({ ...database.settings, TRUST_PROXY: '127.0.0.1' })),
    )
  })
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()))
    await database.drop()
  })

  test('count a client’s requests together, whatever it says of itself', async () => {
    const guess = async (count, from) =>
      (
        await new Client(servers[count % 2].url).post(
          '/sessions',
          { login: 'a', password: 'b' },
          { 'x-forwarded-for': from },
        )
      ).status
    for (let count = 0; count < 20; count++)
      expect(await guess(count, `10.0.0.${count}, 192.0.2.1`)).toBe(401)
    expect([
      await guess(0, '192.0.2.1'),
      await guess(1, '192.0.2.1'),
      await guess(0, '192.0.2.2'),
    ]).toEqual([429, 429, 401])
    expect(
      (await new Client(servers[0].url).get('/rulesets', { 'x-forwarded-for': '192.0.2.1' }))
        .status,
    ).toBe(200)
  })

  test('on SIGTERM finish the request in hand, and take no more', async () => {
    const holder = new pg.Client(database.settings.DATABASE_URL)
    await holder.connect()
    await holder.query('BEGIN; LOCK "ClubSetting"')
    const [server] = servers
    const answer = new Client(server.url).post('/accounts', {
      name: 'anna',
      email: 'anna@mail.example',
      password: 'long enough',
    })
    await expect
      .poll(
        async () =>
          (
            await holder.query(
              `SELECT 1 FROM pg_locks WHERE relation = '"ClubSetting"'::regclass AND NOT granted`,
            )
          ).rowCount,
      )
      .toBe(1)
    const exit = server.stop()
    await expect
      .poll(() =>
        fetch(`${server.url}/health`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(false)
    await holder.end()
    expect([(await answer).status, await exit]).toEqual([201, [0, null]])
    expect(server.output).not.toContain('without waiting')
  })
})
