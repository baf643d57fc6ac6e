import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { transaction } from '../../src/db/transaction.js'
import { useClub } from '../support/club.js'
import { serveApart } from '../support/command.js'
import { OPENING } from '../support/games.js'
import { postgresUrl } from '../support/needs.js'

describe.skipIf(!postgresUrl)('two processes on one PostgreSQL', () => {
  const club = useClub({}, true)
  let other = null
  beforeAll(async () => {
    club.time = new Date()
    other = await serveApart({ ...club.settings, PORT: '0' })
    // The other process may have a letter in hand, which this one does not wait for.
    const { catchUp } = club.server
    club.server.catchUp = async () => {
      await catchUp()
      await vi.waitUntil(
        async () => (await club.db.job.count({ where: { runAt: { not: null } } })) === 0,
        30_000,
      )
    }
  })
  afterAll(() => other.stop())

  async function race(moveOf) {
    club.time = new Date()
    const { id, path, players } = await club.game()
    const doors = [players[0], new Client(other.url, players[0].token)]
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        doors[index % 2].post(`${path}/moves`, { turn: 1, move: moveOf(index) }),
      ),
    )
    expect(
      await club.db.gameEvent.count({ where: { game: { setNumber: Number.parseInt(id, 10) } } }),
    ).toBe(1)
    expect(
      await club.db.job.count({ where: { key: { startsWith: `seat-awaited:${id}:2:` } } }),
    ).toBe(1)
    expect(
      (await club.lettersTo(players[1])).filter(({ text }) => text.includes('round 1 of 10')),
    ).toHaveLength(1)
    return answers.map(({ status }) => status).sort()
  }

  test('the same move from 20 requests at once is stored once, with one notice', async () => {
    expect(await race(() => OPENING)).toEqual([...Array(19).fill(200), 201])
  })

  test.each([
    ['a model', (tx, name) => tx.flag.update({ where: { name }, data: { name } })],
    ['SQL', (tx, name) => tx.$executeRaw`SELECT 1 FROM "Flag" WHERE name = ${name} FOR UPDATE`],
  ])('of two transactions that deadlock through %s, one is run again', async (_, lock) => {
    await club.db.flag.createMany({ data: [{ name: 'a' }, { name: 'b' }], skipDuplicates: true })
    let holding = 0
    const lockBoth = ([first, second]) =>
      transaction(club.db, async (tx) => {
        await lock(tx, first)
        holding++
        await expect.poll(() => holding).toBeGreaterThan(1)
        await transaction(tx, (inner) => lock(inner, second))
      })
    await Promise.all(['ab', 'ba'].map(lockBoth))
    // On a busy machine the loser may be run a third time.
    expect(holding).toBeOneOf([3, 4])
  })

  test('six sealed bids at once settle the auction once, and none shows anywhere before the last is in', async () => {
    club.time = new Date()
    const players = await club.enrolMany(6)
    const doorOf = (index) =>
      index % 2 ? new Client(other.url, players[index].token) : players[index]
    const bid = (path, index) =>
      doorOf(index).post(`${path}/moves`, { turn: 1, move: { bid: 55 + 5 * index } })

    const raced = await club.game({ game: 'business', players, hands: null })
    const answers = await Promise.all(players.map((_, index) => bid(raced.path, index)))
    expect(answers.map(({ status, body }) => [status, body.moves.length]).sort()).toEqual([
      ...Array(5).fill([201, 1]),
      [201, 6],
    ])
    const { turns } = (await club.guest.get(`${raced.path}/protocol.json`)).body
    const auctions = turns
      .flatMap(({ position }) => position.settled)
      .filter(({ type }) => type === 'auction')
    expect(auctions.map(({ won }) => won.map((each) => each.bid))).toEqual([
      [80, 75, 70, 65, 60, 55],
    ])

    const { id, path } = await club.game({ game: 'business', players, hands: null })
    const shown = async () => {
      const routes = [club.guest, doorOf(5)].flatMap((reader) =>
        ['', '/protocol.txt', '/protocol.json'].map((tail) => reader.get(path + tail)),
      )
      const [game, ...rest] = await Promise.all([
        ...routes,
        doorOf(5).post(`${path}/moves/preview`, { turn: 1, move: 'bid 10' }),
      ])
      const texts = [game, ...rest].map(({ body }) => (body.seats ? [body.view, body.moves] : body))
      const letters = (await club.lettersTo(players[5])).filter(({ subject }) =>
        subject.includes(` ${id}:`),
      )
      return [texts, letters.length]
    }
    const before = await shown()
    expect(before[1]).toBe(2)
    const bids = await Promise.all(players.slice(0, 5).map((_, index) => bid(path, index)))
    expect(bids.map(({ status }) => status)).toEqual(Array(5).fill(201))
    expect(await shown()).toEqual(before)
  })

  test('imports and analyses asked for at once stop at the limits of the day', async () => {
    club.time = new Date()
    const reader = await club.enrol()
    const { id: accountId } = await club.db.account.findFirst({ where: { name: reader.name } })
    const sample = readFileSync('templates/sample-game.txt', 'utf8')
    const keys = (count) => Array.from({ length: count }, (_, at) => String(at))
    const row = { accountId, text: sample, ruleset: 'aktsioner', names: [], createdAt: club.time }
    await club.db.import.createMany({ data: keys(10).map((hash) => ({ ...row, hash })) })
    for (const [kind, count] of Object.entries({ import: 99, analysis: 29 }))
      await club.db.spending.createMany({
        data: keys(count).map(() => ({ accountId, kind, at: club.time })),
      })
    const doors = [reader, new Client(other.url, reader.token)]
    const atOnce = async (ask) =>
      (await Promise.all(keys(10).map((at) => ask(doors[at % 2], at)))).map(({ status }) => status)
    const upload = (door, at) =>
      door.post('/imports', { text: `Forum: https://forum.example/t/${at}\n${sample}` })
    const uploads = await atOnce(upload)
    expect(uploads.toSorted()).toEqual([201, ...Array(9).fill(429)])
    expect((await upload(reader, uploads.indexOf(201))).status).toBe(201)
    const analyses = await atOnce((door, at) => door.post(`/games/old-${Number(at) + 1}/analysis`))
    expect(analyses.toSorted()).toEqual([202, ...Array(9).fill(429)])
    await club.db.job.deleteMany({ where: { kind: 'analysis-asked' } })
  })

  test('of 20 different moves at once, one is stored, with one notice', async () => {
    const cards = [
      '-40y b',
      '-40y r',
      '+40r b',
      '+60r b',
      '-60b r',
      '-30g b',
      '+30y b',
      'x2b r',
      ':2g b',
      '+100r b y g',
    ]
    expect(await race((index) => `${index < 10 ? '-' : '0'} / ${cards[index % 10]} / -`)).toEqual([
      201,
      ...Array(19).fill(409),
    ])
  })
})
