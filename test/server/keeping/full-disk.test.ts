import { expect, test } from 'vitest'
import { FILL_DISK, FREE_DISK } from '../../../scripts/support/full-disk.js'
import { DAY } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'
import { keeper } from '../../support/command.js'
import { OPENING } from '../../support/games.js'

const club = useClub()

test('a full disk is an outage: it is named, and costs nobody their time', async () => {
  const { path, players } = await club.game({ clock: { perMove: 'P1D' }, casual: false })
  const move = () => players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  const health = async () => (await fetch(`${club.server.url}/health`)).status
  await club.server.catchUp()
  for (const sql of FILL_DISK) await club.db.$executeRawUnsafe(sql)

  expect([outcome(await move()), await health()]).toEqual([[503, 'unavailable'], 503])
  expect(JSON.stringify(club.log)).toMatch(/its disk is full.*SQLSTATE 53100/)
  await club.server.catchUp()
  club.time = new Date(club.time.getTime() + 2 * DAY)
  const { output } = await keeper(club.settings, 'doctor')
  expect(output).toContain('FIX   The database cannot be written to: its disk is full.')
  expect(await health()).toBe(503)

  await club.db.$executeRawUnsafe(FREE_DISK)
  await expect.poll(health).toBe(200)
  await club.server.catchUp()
  const { seats } = (await players[0].get(path)).body
  expect(new Date(seats[0].deadline) - club.time).toBe(DAY)
  expect((await move()).status).toBe(201)
})
