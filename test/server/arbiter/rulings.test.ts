import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { verifyGames } from '../../../src/play/store/verify.js'
import { DAY } from '../../../src/support/time.js'
import { outcome } from '../../support/club.js'
import { enrolQuietly, runningGames, startEvent } from '../../support/events.js'
import { plain, useMailClub } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const tomorrow = () => new Date(club.time.getTime() + DAY).toISOString()
const lettersOf = async (player) => (await club.lettersTo(player)).map(plain).join('\n')
const pageFor = async (player, path) => (await new SiteClient(club, player).get(path)).text

test('a ruling is shown first, changes the champion for all to hear, and can be withdrawn', async () => {
  const [organiser, arbiter, anna, boris] = await club.enrolMany(4)
  const event = await startEvent(club, organiser, [anna, boris], { arbiter: arbiter.name })
  const [a, b] = (await event.read()).matches[0].games
  await boris.post(`/games/${a}/resign`)
  await arbiter.post(`${event.path}/rule`, { game: b, winner: null })
  const before = await event.read()
  const site = new SiteClient(club, arbiter)
  const form = { game: a, winner: boris.name, reason: 'An engine', key: crypto.randomUUID() }
  const preview = await site.post(`${event.path}/rule`, form)
  expect(preview.text).toContain(
    `0.5:1.5. ${boris.name} wins. (It was: ${anna.name} – ${boris.name}: 1.5:0.5.`,
  )
  expect(preview.text).toContain(`First place changes, and goes to ${boris.name}.`)
  expect(await event.read()).toEqual(before)

  for (let click = 0; click < 2; click++) expect((await site.confirm(preview)).status).toBe(303)
  const ruled = await event.read()
  expect([ruled.acts.length, ruled.table[0].name]).toEqual([2, boris.name])
  for (const reader of [organiser, anna, boris])
    expect(await lettersOf(reader)).toMatch(/First place in .* has changed\s.*An engine/s)
  const blank = async () => pdfText((await anna.get(`/games/${a}/protocol.pdf`)).bytes)
  expect(await blank()).toContain(`Overruled by the arbiter: awarded to ${boris.name}.`)
  const kvabs = async () =>
    (await club.guest.get('/kvabs')).body.players.map(({ name, total }) => [name, total])
  expect(await kvabs()).toEqual([
    [boris.name, 4],
    [anna.name, 2],
  ])

  const { body } = await arbiter.post(`${event.path}/retract`, {
    act: ruled.acts[1].id,
    reason: 'A slip',
  })
  expect([body.table, body.acts.map(({ kind }) => kind)]).toEqual([
    before.table,
    ['ruling', 'ruling', 'retraction'],
  ])
  expect(await blank()).not.toContain('Overruled')
  expect(await kvabs()).toEqual([
    [anna.name, 4],
    [boris.name, 2],
  ])

  await arbiter.post(`${event.path}/retract`, { act: ruled.acts[0].id })
  const [again] = await runningGames(club, event)
  const old = (await anna.get(`/games/${b}`)).body
  expect([again.id, old.ruling, (await event.read()).status, await kvabs()]).toEqual([
    b.replace('B', 'D'),
    'void',
    'running',
    [],
  ])
  expect(again.seats.map(({ name }) => name)).toEqual(old.seats.map(({ name }) => name))
  expect(again.seal).not.toBe(old.seal)
  expect(await lettersOf(boris)).toContain('is in play again')
  await boris.post(`/games/${again.id}/resign`)
  expect((await lettersOf(organiser)).match(/^Tournament \d+ is over/gm)).toHaveLength(2)
  for await (const { faults } of verifyGames(club.server.services)) expect(faults).toEqual([])
})

test('a preview that has gone stale is shown again', async () => {
  const [organiser, anna, boris] = await enrolQuietly(club, 3)
  const event = await startEvent(club, organiser, [anna, boris], {})
  const [game] = (await event.read()).matches[0].games
  const site = new SiteClient(club, organiser)
  const preview = await site.post(`${event.path}/rule`, { game, winner: anna.name })
  await anna.post(`/games/${game}/resign`)
  expect((await site.confirm(preview)).text).toContain('changed while you were reading')
  expect((await event.read()).acts).toEqual([])
})

test('in a knock-out a slip can be mended until the next match has a move, and a withdrawal is marked', async () => {
  const players = await enrolQuietly(club, 3)
  const [top, second, third] = players
  const event = await startEvent(club, top, players, { kind: 'knock-out' })
  const [a, b] = (await event.read()).matches[1].games
  await top.post(`${event.path}/rule`, { game: a, winner: null })
  await top.post(`${event.path}/rule`, { game: b, winner: second.name })
  const [wrong] = (await event.read()).matches[2].games
  const { body } = await top.post(`${event.path}/rule`, { game: b, winner: third.name })
  expect(body.matches[2].players).toEqual([top.name, third.name])
  expect((await top.get(`/games/${wrong}`)).body.cancelReason).toBe('superseded')
  await third.post(`${event.path}/withdraw`)
  expect(await pageFor(top, event.path)).toMatch(
    new RegExp(`2:0 wd ${third.name} \\(3\\), withdrew.*“wd” marks`),
  )
})

test('the reason of a start, a cancellation or a withdrawal reaches those who were only invited too', async () => {
  const [organiser, anna, boris, vera] = await club.enrolMany(4)
  const invite = [anna, boris, vera].map(({ name }) => ({ name }))
  const terms = {
    name: 'Cup',
    game: 'aktsioner',
    entry: 'invited',
    startsAt: tomorrow(),
    invite,
    regulations: 'Be kind.',
  }
  const { id } = (await organiser.post('/tournaments', terms)).body
  await organiser.post(`/tournaments/${id}/withdraw`, { player: vera.name, reason: 'Wrong Vera' })
  await organiser.post(`/tournaments/${id}/cancel`, { reason: 'Wrong dates' })
  expect([await lettersOf(vera), await lettersOf(anna)]).toEqual([
    expect.stringContaining('Wrong Vera'),
    expect.stringContaining('Wrong dates'),
  ])

  const copy = (
    await organiser.post(`/tournaments/${id}/copy`, { name: 'Cup 2', startsAt: tomorrow() })
  ).body
  expect([copy.regulations, copy.entrants.length]).toEqual(['Be kind.', 3])
  expect((await new SiteClient(club, organiser).get(`/tournaments/new?from=${id}`)).text).toMatch(
    new RegExp(`${anna.name}, ${boris.name}.*Be kind`),
  )
  for (const player of [anna, boris]) await player.post(`/tournaments/${copy.id}/enter`)
  await organiser.post(`/tournaments/${copy.id}/start`, { reason: 'All are here' })
  expect(await lettersOf(boris)).toContain('All are here')
})

test('two extensions of the same length both count, and only the arbiter names the thread', async () => {
  const [organiser, anna, boris] = await enrolQuietly(club, 3)
  const event = await startEvent(club, organiser, [anna, boris], {})
  const [game] = (await event.read()).matches[0].games
  for (let count = 0; count < 2; count++)
    await organiser.post(`${event.path}/extend`, { game, add: 'P1D' })
  const forum = 'https://forum.example/t/cup/7'
  expect(outcome(await anna.send('PUT', `/games/${game}/forum`, { url: forum }))).toEqual([
    403,
    'tournament-thread',
  ])
  await organiser.post(`${event.path}/amend`, { forum })
  const { body } = await anna.get(`/games/${game}`)
  const deadline = Math.max(...body.seats.map((seat) => Date.parse(seat.deadline ?? 0)))
  expect([(deadline - club.time) / DAY, body.forum]).toEqual([9, forum])
  expect(outcome(await organiser.post(`${event.path}/amend`, { kvabs: { matchWin: 50 } }))).toEqual(
    [403, 'scale-fixed'],
  )
})

test('more for a draw than for a win is warned of, and terms that do not fit are refused', async () => {
  const organiser = await club.enrol()
  const terms = { name: 'Cup', game: 'aktsioner', startsAt: tomorrow() }
  const { body } = await organiser.post('/tournaments', { ...terms, scoring: { matchDraw: 2 } })
  expect([body.warnings, await pageFor(organiser, `/tournaments/${body.id}`)]).toEqual([
    ['draw-above-win'],
    expect.stringContaining('a draw gives more'),
  ])
  for (const misfit of [
    { kind: 'swiss' },
    { rounds: 3 },
    { skippedWeekdays: [7] },
    { kind: 'knock-out', matchesPerRound: 2 },
  ]) {
    expect(outcome(await organiser.post('/tournaments', { ...terms, ...misfit }))).toEqual([
      400,
      'terms-do-not-fit',
    ])
  }
  await club.reply(
    organiser,
    'объявить турнир «Осень», через 2 недели, швейцарка, 5 туров, 6 дней на тур, без воскресений',
  )
  expect((await organiser.get(`/tournaments/${body.id + 1}`)).body).toMatchObject({
    kind: 'swiss',
    rounds: 5,
    roundDays: 6,
    skippedWeekdays: [7],
  })
})

test('when all miss one deadline nobody wins, and in a tournament both lose', async () => {
  const [organiser, ...players] = await enrolQuietly(club, 4)
  const terms = { game: 'business', options: {}, clock: { perMove: 'P1D' } }
  const { path } = await club.game({ players, hands: null, casual: false, ...terms })
  const event = await startEvent(club, organiser, players.slice(1), { ...terms, together: false })
  await club.passInSteps(3 * DAY, DAY / 2)
  expect((await club.guest.get(path)).body).toMatchObject({
    result: null,
    cancelReason: 'abandoned',
  })
  expect((await club.guest.get(`${path}/rating`)).body.players).toEqual([])
  expect(await event.read()).toMatchObject({
    status: 'finished',
    matches: [
      { verdict: 'unplayed', score: [0, 0], games: [expect.any(String), expect.any(String)] },
    ],
    table: [{ points: 0 }, { points: 0 }],
  })
})

test('a declined match was not played, and a rated game shows what it did to the ratings', async () => {
  const players = await club.enrolMany(2)
  const [anna, boris] = players
  const declined = await club.invite(players, { games: 'match' })
  await boris.post(`${declined.path}/decline`)
  const page = await pageFor(anna, `/sets/${Number.parseInt(declined.id, 10)}`)
  expect([page.includes(': not played.'), page.includes('a draw')]).toEqual([true, false])

  const { path } = await club.game({ players })
  await boris.post(`${path}/resign`)
  const [own] = (await anna.get(`${path}/rating`)).body.players
  const line = `${anna.name} 1500 → ${own.after} (+${own.after - 1500})`
  expect(own.after).toBe((await anna.get(`/players/${anna.name}`)).body.games[0].rating.points)
  for (const text of [await pageFor(anna, path), await lettersOf(anna)])
    expect(text).toContain(line)
})

test('the migration keeps the rulings of release 0.1.0', async () => {
  const [organiser, anna, boris] = await enrolQuietly(club, 3)
  const event = await startEvent(club, organiser, [anna, boris], {})
  const [{ set, games }] = (await event.read()).matches
  await anna.post(`/games/${games[0]}/resign`)
  for (const game of games) {
    await club.pass(1000)
    await organiser.post(`${event.path}/rule`, { game, winner: anna.name })
  }
  const stored = () =>
    Promise.all([
      event.read(),
      club.db.act.findMany({ where: { tournamentId: event.id }, orderBy: { id: 'asc' } }),
    ])
  const expected = await stored()
  const { id } = await club.db.account.findFirst({ where: { name: anna.name } })
  const migration = readFileSync(
    'prisma/migrations/20261231210000_arbiter_and_desk/migration.sql',
    'utf8',
  )
  const statements = [
    `ALTER TABLE "Pairing" ADD rulings jsonb NOT NULL DEFAULT '{}'`,
    `UPDATE "Pairing" SET rulings = '{"A": ${id}}' WHERE "setNumber" = ${set}`,
    'UPDATE "Game" SET ruling = NULL',
    'UPDATE "Act" SET "hasEndedGame" = false',
    ...migration.slice(migration.indexOf('UPDATE "Game"')).split(';').slice(0, -1),
  ]
  for (const statement of statements) await club.db.$executeRawUnsafe(statement)
  expect(await stored()).toEqual(expected)
})

test('among hundreds of games, the one to rule on is typed and not picked from a list', async () => {
  const [organiser, ...players] = await enrolQuietly(club, 9)
  const event = await startEvent(club, organiser, players, { sets: 4, allAtOnce: true })
  const [game] = (await event.read()).matches.at(-1).games
  const page = await pageFor(organiser, event.path)
  expect(page).toContain('Its number, such as')
  expect(page).not.toContain(`${game}: `)

  const asTyped = encodeURIComponent(` ${game.replace('A', 'а')}`)
  expect(await pageFor(organiser, `${event.path}?game=${asTyped}`)).toContain('Choose another game')
  expect(await pageFor(organiser, `${event.path}?game=9999-A`)).toContain('has no game “9999-A”')
})
