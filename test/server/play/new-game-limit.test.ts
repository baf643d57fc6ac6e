import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { HOUR, MINUTE, SECOND } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub({ RATE_LIMIT: 'on' })
const REFUSAL = 'At most 60 games can be proposed in an hour. Try again in 40 minutes.'

test('routes, pages and letters share one limit of 60 new games an hour', async () => {
  const { path, players } = await club.game()
  const [anna, boris] = players
  await anna.post(`${path}/resign`)
  const letter = await club.lastLetterTo(anna)
  const site = new SiteClient(club, anna)
  const form = { game: 'broker', opponents: boris.name, clock: 'P7D' }
  const byRoute = () => anna.post('/games', { game: 'aktsioner', opponents: [boris.name] })
  const byPage = () => site.post('/new', { ...form, key: randomUUID() })
  const byLetter = async () => plain(await club.reply(anna, `invite ${boris.name}`, { letter }))
  const countGames = () => club.db.gameSet.count()

  await club.pass(20 * MINUTE)
  // With the first game, these make 57. Being rows alone, they cost no letters.
  const { creatorId } = await club.db.gameSet.findFirst()
  const row = { creatorId, ruleset: 'aktsioner', options: {}, isPrivate: false, isCasual: true }
  await club.db.gameSet.createMany({ data: Array(56).fill({ ...row, createdAt: club.time }) })
  expect((await byRoute()).status).toBe(201)
  expect((await byPage()).status).toBe(303)
  await byLetter()
  expect(await countGames()).toBe(60)

  const refused = await byRoute()
  expect([...outcome(refused), refused.body.detail]).toEqual([429, 'rate-limited', REFUSAL])
  expect(refused.headers.get('retry-after')).toBe(String((40 * MINUTE) / SECOND))
  const page = await byPage()
  expect([page.status, page.text]).toEqual([429, expect.stringContaining(REFUSAL)])
  expect(await byLetter()).toContain(REFUSAL)
  expect(outcome(await anna.post(`${path}/rematch`))).toEqual([429, 'rate-limited'])
  expect((await site.post(`${path}/rematch`)).status).toBe(429)
  expect(await countGames()).toBe(60)

  // The limit is the account's own.
  expect((await new SiteClient(club, boris).post(`${path}/rematch`)).status).toBe(303)

  // When the first game is an hour old, its place alone comes free.
  await club.pass(HOUR - 20 * MINUTE)
  expect([(await byRoute()).status, (await byRoute()).status]).toEqual([201, 429])
})
