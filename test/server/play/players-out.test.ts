import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { verifyGames } from '../../../src/play/store/verify.js'
import { DAY } from '../../../src/support/time.js'
import { OPENING } from '../../support/games.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const OUT = 'You are out of this game'

test('a game of three is over for one who has resigned, in lists and in letters', async () => {
  const players = await club.enrolMany(3)
  const [anna, boris] = players
  const other = await club.game({ players: [boris, anna], clock: null })
  const { id, path } = await club.game({ players, clock: null })
  await anna.post(`${path}/resign`)

  const { games } = (await anna.get('/me/games')).body
  expect(games.map((game) => game.id)).toEqual([other.id, id])
  expect(games[1].seats.map(({ out }) => out)).toEqual([true, false, false])
  const { text } = await new SiteClient(club, anna).get('/')
  expect(text).toMatch(new RegExp(`Going on without you \\S+ ${id} .*${OUT}`))
  const letter = await club.lastLetterTo(anna)
  for (const words of [OPENING, 'resign'])
    expect(plain(await club.reply(anna, words, { letter }))).toContain('You no longer play')
  expect(plain(await club.reply(anna, 'games', { letter }))).not.toContain(`Aktsioner ${id}`)
})

test('a digest tells once of a time-out, and the migration finds such a player', async () => {
  const players = await club.enrolMany(3)
  const [anna] = players
  await anna.send('PATCH', '/me', { notices: 'digest' })
  const { path } = await club.game({ players, clock: { perMove: 'P3D' }, casual: false })
  await club.passInSteps(5.5 * DAY, DAY)
  const letters = (await club.lettersTo(anna)).map(plain)
  expect(letters.filter((text) => text.includes(OUT))).toEqual([letters.at(-1)])
  expect((await anna.get(path)).body.status).toBe('running')

  await club.db.player.updateMany({ where: { urgency: 0 }, data: { urgency: 1 } })
  const migration = 'prisma/migrations/20261227150000_players_out/migration.sql'
  await club.db.$executeRawUnsafe(readFileSync(migration, 'utf8'))
  for await (const { faults } of verifyGames(club.server.services))
    expect(faults).not.toContain('the wrong player is awaited')
})
