import { describe, expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { Club } from '../support/club.js'
import { serveApart } from '../support/command.js'
import { startEvent } from '../support/events.js'
import { postgresUrl } from '../support/needs.js'

describe.skipIf(!postgresUrl)('two server processes', () => {
  test('end games at the same moment, and the tournament advances once and rates each once', async () => {
    const club = Object.assign(new Club(), { time: new Date(Date.now() - 86_400_000) })
    await club.open({}, true)
    const players = await club.enrolMany(8)
    const event = await startEvent(club, players[0], players, { kind: 'knock-out' })
    await club.server.stop()
    const servers = await Promise.all([1, 2].map(() => serveApart({ ...club.settings, PORT: '0' })))
    const guest = new Client(servers[0].url)
    onTestFinished(() => club.close())
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())))

    for (const count of [4, 2, 1]) {
      const open = async () =>
        (await guest.get(event.path)).body.matches.filter(({ set, over }) => set && !over)
      await expect.poll(open).toHaveLength(count)
      const resignations = (await open()).flatMap(({ players: [, loser], games }) =>
        games.map((id, at) =>
          new Client(servers[at].url, players.find(({ name }) => name === loser).token).post(
            `/games/${id}/resign`,
          ),
        ),
      )
      expect((await Promise.all(resignations)).map(({ status }) => status)).toEqual(
        Array(2 * count).fill(200),
      )
      await expect
        .poll(
          async () =>
            (await open()).length === count / 2 ||
            (await guest.get(event.path)).body.status === 'finished',
        )
        .toBe(true)
    }
    const rated = async () =>
      (await guest.get('/ratings/aktsioner')).body.players.reduce(
        (sum, { games }) => sum + games,
        0,
      )
    await expect.poll(rated).toBe(28)
    await Promise.all(servers.map((server) => server.stop()))
    expect(servers.map(({ output }) => /"level":[456]0/.test(output))).toEqual([false, false])
    await club.start()
    expect([
      await club.db.gameSet.count(),
      await club.db.ratingChange.count(),
      await club.db.job.count({ where: { key: { contains: ':finished:' } } }),
    ]).toEqual([7, 28, 8])
  })
})
