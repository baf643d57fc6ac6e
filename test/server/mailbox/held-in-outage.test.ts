import { expect, test } from 'vitest'
import { HOUR, MINUTE } from '../../../src/support/time.js'
import { OPENING } from '../../support/games.js'
import { useMailClub } from '../../support/mail.js'

const club = useMailClub()

test('the time to take a move back stands still while the server is down', async () => {
  const [kept, undone] = [await club.game(), await club.game()]
  for (const { players } of [kept, undone]) await club.reply(players[0], OPENING)
  const read = async ({ path, players }) => (await players[0].get(path)).body
  for (const left of [7, 4]) {
    await club.pass(3 * MINUTE)
    await club.server.stop()
    club.time = new Date(club.time.getTime() + HOUR)
    await club.start()
    await club.server.catchUp()
    expect(new Date((await read(kept)).held.until) - club.time).toBe(left * MINUTE)
  }
  await club.reply(undone.players[0], 'undo')
  await club.pass(4 * MINUTE)
  expect([(await read(kept)).turn, (await read(undone)).turn]).toEqual([2, 1])
})
