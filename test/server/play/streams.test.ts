import { describe, expect, onTestFinished, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { changesSince } from '../../../src/db/changes/log.js'
import { SharedReads } from '../../../src/db/changes/watcher.js'
import { transaction } from '../../../src/db/transaction.js'
import { MOST_STREAMS } from '../../../src/http/limits.js'
import { holdMove } from '../../../src/play/turns/held-moves.js'
import { readSettings } from '../../../src/server/settings.js'
import { startServer } from '../../../src/server/start-server.js'
import { createLog } from '../../../src/support/log.js'
import { HOUR } from '../../../src/support/time.js'
import { outcome, PASSWORD, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()

async function follow(client, path, headers = {}) {
  const stream = await client.follow(path, headers)
  onTestFinished(() => stream.close())
  return stream
}

const idOf = async ({ name }) => (await club.db.account.findFirstOrThrow({ where: { name } })).id
const namesOf = ({ events }) => events.map(({ event }) => event)

test('each reader gets what the API would give them, at once and after each change', async () => {
  const { path, players } = await club.game()
  const [anna, boris] = players
  const readers = [boris, await club.enrol(), club.guest]
  const streams = await Promise.all(readers.map((reader) => follow(reader, `${path}/events`)))
  expect(streams.map(namesOf)).toEqual([['game', 'talk'], ['game'], ['game']])
  expect(Object.fromEntries(streams[0].response.headers)).toMatchObject({
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  })
  expect(streams[0].response.headers.has('content-encoding')).toBe(false)

  const changes = [
    () => anna.post(`${path}/moves`, { turn: 1, move: OPENING }),
    () => anna.post(`${path}/time`, { add: 'P1D' }),
    () => anna.post(`${path}/draw`),
    () => boris.post('/me/leave', { days: 2 }),
    () => anna.send('PUT', `${path}/forum`, { url: 'https://forum.example/t/1' }),
    () => anna.post(`${path}/resign`),
  ]
  for (const change of changes) {
    expect((await change()).status).toBeLessThan(300)
    for (const [index, reader] of readers.entries()) {
      const { body } = await reader.get(path)
      const games = () => streams[index].events.filter(({ event }) => event === 'game')
      await expect.poll(() => games().at(-1).data).toEqual(body)
    }
  }
  await anna.post(`${path}/talk`, { text: 'Thanks\nfor the game' })
  const talk = (await boris.get(`${path}/talk`)).body
  await expect.poll(() => streams[0].events.at(-1)).toMatchObject({ event: 'talk', data: talk })
  expect(namesOf(streams[2])).not.toContain('talk')
})

test('a held move, conditional moves and notes cause no event for anyone else', async () => {
  const { id, path, players } = await club.game()
  const [anna, boris] = players
  const own = await follow(anna, `${path}/events`)
  const others = [
    await follow(boris, `${path}/events`),
    await follow(boris, '/me/events'),
    await follow(club.guest, `${path}/events`),
    await follow(new SiteClient(club, boris), `${path}/events`),
    await follow(new SiteClient(club, boris), '/events'),
    await follow(new SiteClient(club), `${path}/events`),
  ]
  const counts = () => others.map(({ events }) => events.length)
  const before = counts()
  const ownGame = () => own.events.findLast(({ event }) => event === 'game').data

  await anna.send('PUT', `${path}/notes`, { text: 'A plan' })
  await expect.poll(() => ownGame().notes).toBe('A plan')
  await holdMove(club.server.services, await idOf(anna), id, { turn: 1, move: OPENING }, HOUR)
  await expect.poll(() => ownGame().held?.text).toBe(OPENING)
  const lines = [{ if: 'any', play: '- / +40r y / -' }]
  expect((await anna.send('PUT', `${path}/conditions`, { lines })).status).toBe(200)
  await expect.poll(() => ownGame().conditions).toHaveLength(1)
  expect(counts()).toEqual(before)

  await anna.post(`${path}/resign`)
  await expect.poll(() => ownGame().status).toBe('finished')
  await expect.poll(counts).toEqual(before.map((count) => count + 1))
  expect(others[0].events.at(-1).data.status).toBe('finished')
})

test('a stream that resumes gets only what has changed since its last event', async () => {
  const { path, players } = await club.game()
  const [anna, boris] = players
  const first = await follow(boris, `${path}/events`)
  const resume = (id) => follow(boris, `${path}/events`, { 'last-event-id': id })
  const { id } = first.events.at(-1)
  first.close()
  expect((await resume(id)).events).toEqual([])

  await anna.post(`${path}/moves`, { turn: 1, move: OPENING })
  await boris.post(`${path}/moves`, { turn: 2, move: ANSWER })
  const { events } = await resume(id)
  expect(events).toMatchObject([{ event: 'game', data: { moves: [{ turn: 1 }, { turn: 2 }] } }])
  expect(namesOf(await resume('nonsense'))).toEqual(['game', 'talk'])
})

test('one’s own stream tells of an invitation, its start and its end', async () => {
  const players = await club.enrolMany(2)
  const [anna, boris] = players
  const stream = await follow(boris, '/me/events')
  const nextGames = async () => (await stream.next()).data.games
  expect(await nextGames()).toEqual([])
  const { id, path } = await club.invite(players, { visibility: 'private' })
  expect(await nextGames()).toMatchObject([{ id, status: 'invited', awaitsYou: true }])
  await boris.post(`${path}/accept`)
  expect(await nextGames()).toEqual((await boris.get('/me/games')).body.games)
  await anna.post(`${path}/resign`)
  expect(await nextGames()).toMatchObject([{ id, status: 'finished' }])
})

test('a stream ends, and says why, when its token is revoked or its account is blocked', async () => {
  const [anna, boris] = await club.enrolMany(2)
  const made = await anna.post('/me/tokens', { name: 'program', currentPassword: PASSWORD })
  const program = new Client(club.server.url, made.body.token)
  const endings = new Map([
    [program, () => anna.send('DELETE', `/me/tokens/${made.body.id}`)],
    [anna, () => anna.post('/me/password', { currentPassword: PASSWORD, password: PASSWORD })],
    [boris, () => club.db.account.updateMany({ where: { name: boris.name }, data: blocked })],
  ])
  const blocked = { blockedAt: club.time }
  for (const [client, end] of endings) {
    const stream = await follow(client, '/me/events')
    await end()
    expect(await stream.ended).toBe(true)
    expect(stream.events.at(-1)).toMatchObject({ event: 'end', data: { code: 'bad-token' } })
  }
})

test('a page’s stream starts from the page’s version, and ends on signing out', async () => {
  const { path, players } = await club.game()
  const site = new SiteClient(club, players[1])
  const versionIn = (html) => /data-version="(\w+)"/.exec(html)[1]
  const version = versionIn((await site.get(path)).html)
  expect((await site.get(`${path}/version`)).html).toBe(version)
  const stream = await follow(site, `${path}/events?version=${version}`)
  expect(stream.events).toEqual([])

  await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  const { data } = await stream.next()
  expect([versionIn(data.html), data.html]).toEqual([
    data.version,
    expect.stringContaining('move-form'),
  ])
  await site.post('/sign-out')
  expect(await stream.next()).toMatchObject({ event: 'end' })
  expect((await site.get(`${path}/events?reader=${await idOf(players[1])}`)).status).toBe(401)
})

test('an account holds only so many streams, and one that is closed makes room', async () => {
  const anna = await club.enrol()
  club.server.services.limitsRate = true
  onTestFinished(() => {
    club.server.services.limitsRate = false
  })
  const streams = []
  while (streams.length < MOST_STREAMS.ofAccount) streams.push(await follow(anna, '/me/events'))
  expect(outcome(await anna.get('/me/events'))).toEqual([429, 'too-many-streams'])
  streams[0].close()
  await expect.poll(async () => (await anna.get('/me/events')).status).toBe(200)
})

test('streams that one change wakes share one read', async () => {
  const reads = new SharedReads()
  let loads = 0
  const read = (key) => reads.once(key, async () => ++loads)
  expect(await Promise.all(['a', 'a', 'b'].map(read))).toEqual([1, 1, 2])
})

describe.runIf(process.env.ON_POSTGRES)('with several connections', () => {
  test('a change that commits late is not missed', async () => {
    const { db } = club
    const revoke = (to, hash) => to.revokedToken.create({ data: { hash, expiresAt: club.time } })
    const start = await changesSince(db, null)
    const middle = await transaction(db, async (tx) => {
      await revoke(tx, 'slow')
      await revoke(db, 'quick')
      return changesSince(db, start.snapshot)
    })
    const end = await changesSince(db, middle.snapshot)
    const tokensIn = ({ topics }) => topics.filter((topic) => topic.startsWith('token:'))
    expect([middle, end].map(tokensIn)).toEqual([['token:quick'], ['token:slow']])
  })

  test('a move on one server reaches a stream on another, which ends as that one stops', async () => {
    const { path, players } = await club.game()
    const settings = readSettings({ ...club.settings, PORT: '0' })
    const other = await startServer(settings, { now: () => club.time, log: createLog('silent') })
    onTestFinished(() => other.stop())
    const stream = await follow(new Client(other.url), `${path}/events`)
    await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    await expect.poll(() => stream.events.at(-1).data.turn).toBe(2)
    await other.stop()
    expect(await stream.ended).toBe(true)
  })
})
