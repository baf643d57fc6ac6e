import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { TLSSocket } from 'node:tls'
import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startRelay } from '../../scripts/support/relay.js'
import { openDatabase } from '../../src/db/database.js'
import { lockRatings } from '../../src/db/locks.js'
import { transaction } from '../../src/db/transaction.js'
import { DAY } from '../../src/support/time.js'
import { Club, outcome } from '../support/club.js'
import { keeper } from '../support/command.js'
import { OPENING } from '../support/games.js'
import { titleOf } from '../support/mail.js'
import { pgbouncerPath, postgresUrl } from '../support/needs.js'
import { makeCertificate } from '../support/programs/certificate.js'
import { startPgbouncer } from '../support/programs/pgbouncer.js'
import { freshDatabase, scratchFolder } from '../support/scratch.js'

/** A database in Moscow time, and a way to query it directly. */
async function moscowDatabase() {
  const { settings, drop } = await freshDatabase(true)
  const url = settings.DATABASE_URL
  const client = new pg.Client(url)
  await client.connect()
  onTestFinished(() => client.end().then(drop))
  const ask = async (text) => (await client.query({ text, rowMode: 'array' })).rows?.flat()
  const alter = (setting) => ask(`ALTER DATABASE ${client.database} SET ${setting}`)
  await alter("TimeZone = 'Europe/Moscow'")
  return { url, ask, alter }
}

async function clubAt(DATABASE_URL) {
  const club = await new Club().open({ DATABASE_URL }, true)
  onTestFinished(() => club.close())
  return club
}

const open = (databaseUrl) => openDatabase({ databaseUrl, dataDir: '' })
const SCHEMAS = `SELECT schemaname FROM pg_tables WHERE tablename = 'Game' ORDER BY 1`

async function expectRightTimes(club, ask, schema) {
  const game = await club.game()
  const [anna] = game.players
  expect(titleOf(await club.lastLetterTo(anna))).toContain('Your move')
  const { seats } = (await anna.get(game.path)).body
  expect(new Date(seats[0].deadline) - club.time).toBe(7 * DAY)
  const stored = await ask(`SELECT DISTINCT "createdAt" FROM ${schema}."Account"`)
  const read = await club.db.account.findFirst()
  expect([...stored, read.createdAt]).toEqual([club.time, club.time])
  return game
}

describe.skipIf(!postgresUrl)('on a database in Moscow time', () => {
  test.skipIf(!pgbouncerPath)(
    'a whole game, a backup and a restore go through PgBouncer',
    async () => {
      const { url, ask } = await moscowDatabase()
      const pooler = await startPgbouncer(url)
      onTestFinished(pooler.stop)
      const club = await clubAt(`${pooler.url}?schema=My-club`)
      const game = await expectRightTimes(club, ask, '"My-club"')
      const stream = await club.guest.follow(`${game.path}/events`)
      expect((await club.play(game)).status).toBe('finished')
      await expect.poll(() => stream.events.at(-1).data.status).toBe('finished')
      expect(titleOf(await club.lastLetterTo(game.players[1]))).toMatch(/is over|You have won/)
      expect(club.log.filter(({ level }) => level >= 40)).toEqual([])

      const file = join(scratchFolder(), 'backup.jsonl.gz')
      expect(await keeper(club.settings, 'backup', file)).toMatchObject({ status: 0 })
      await club.server.stop()
      const moved = { ...club.settings, DATABASE_URL: `${pooler.url}?schema=moved` }
      await expect.poll(() => keeper(moved, 'restore', file)).toMatchObject({ status: 0 })
      expect(await ask('SELECT status FROM moved."Game"')).toEqual(['finished'])
      await expect(open(`${pooler.url}?options=-c%20work_mem=8MB`)).rejects.toThrow('A pooler')
    },
  )

  test('times are right whatever the options, in a schema named after the user', async () => {
    const { url, ask } = await moscowDatabase()
    const [user] = await ask('SELECT current_user::text')
    await ask('CREATE SCHEMA AUTHORIZATION CURRENT_USER')
    const options = encodeURIComponent('-c TimeZone=Asia/Kathmandu -c DateStyle=German')
    await expectRightTimes(await clubAt(`${url}?options=${options}`), ask, `"${user}"`)
    expect(await ask(SCHEMAS)).toEqual([user])
  })

  test('no empty club is begun beside the real one', async () => {
    const { url, ask } = await moscowDatabase()
    await (await open(url)).close()
    await expect(open(`${url}?schema=club`)).rejects.toThrow('tables are in public')
    await ask('CREATE SCHEMA AUTHORIZATION CURRENT_USER')
    await (await open(url)).close()
    expect(await ask(SCHEMAS)).toEqual(['public'])
  })

  test('silent connections are given up, and their locks freed', async () => {
    const relay = await startRelay((await moscowDatabase()).url)
    onTestFinished(relay.stop)
    const club = await clubAt(`${relay.url}?query_timeout=1000`)
    const { path, players } = await club.game()
    const move = () => players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    await club.server.catchUp()
    relay.silenceAll()
    expect(outcome(await move())).toEqual([503, 'unavailable'])
    await expect.poll(async () => (await move()).status).toBe(201)

    const lock = () => transaction(club.db, lockRatings).then(() => 'locked', String)
    await expect.poll(lock).toBe('locked')
    relay.silenceAfter('1990')
    expect(await lock()).toContain('did not answer')
    await expect.poll(lock).toBe('locked')
    await expect.poll(async () => (await fetch(`${club.server.url}/health`)).status).toBe(200)
  })

  test('a read-only database is named as the cause', async () => {
    const { url, alter } = await moscowDatabase()
    await alter('default_transaction_read_only = on')
    await expect(open(url)).rejects.toThrow('cannot be written to: it is read-only')
  })
})

test('a failure of TLS says what to put in the URL', async () => {
  const { key, cert } = makeCertificate(scratchFolder(), 'DNS:db.example')
  const identity = { isServer: true, key: readFileSync(key), cert: readFileSync(cert) }
  let offersTls = true
  const server = createServer((socket) => {
    socket.on('error', () => {})
    socket.once('data', () => {
      socket.write(offersTls ? 'S' : 'N')
      if (offersTls) new TLSSocket(socket, identity).on('error', () => {})
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const url = `postgres://club@127.0.0.1:${Object(server.address()).port}/club?sslmode=verify-full`

  await expect(open(url)).rejects.toThrow('sslrootcert=FILE')
  await expect(open(`${url}&sslrootcert=${cert}`)).rejects.toThrow('for another name')
  await expect(open(`${url}&sslrootcert=${cert}.lost`)).rejects.toThrow('See to the files')
  offersTls = false
  await expect(open(url)).rejects.toThrow('sslmode=disable')
})
