import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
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
    expect(await club.db.gameEvent.count({ where: { game: { setNumber: Number.parseInt(id, 10) } } })).toBe(1)
    expect(await club.db.job.count({ where: { key: { startsWith: `seat-awaited:${id}:2:` } } })).toBe(1)
    await expect
      .poll(async () => (await club.lettersTo(players[1])).filter(({ text }) => text.includes('round 1 of 10')).length)
      .toBe(1)
    return answers.map(({ status }) => status).sort()
  }

  test('the same move from 20 requests at once is stored once, with one notice', async () => {
    expect(await race(() => OPENING)).toEqual([...Array(19).fill(200), 201])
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
