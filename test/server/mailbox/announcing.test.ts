import { expect, test } from 'vitest'
import { readTournament } from '../../../src/club/tournaments/tournament.js'
import { splitTerms } from '../../../src/mail/in/commands/announce/read-terms.js'
import { plain, titleOf, useMailClub } from '../../support/mail.js'

const club = useMailClub()

/** Gives the answer, and the tournament if one was announced. */
async function announce(words, organiser = undefined) {
  const before = await club.db.tournament.count()
  const answer = await club.reply(organiser ?? (await club.enrol()), words)
  if ((await club.db.tournament.count()) === before) return { answer, tournament: null }
  const { id } = await club.db.tournament.findFirst({ orderBy: { id: 'desc' } })
  return { answer, tournament: await readTournament(club.server.services, id) }
}

const MARCH = new Date('2027-03-01')

test('with only a name and a day, the terms are those that the API gives', async () => {
  const anna = await club.enrol()
  const { tournament } = await announce('Announce tournament "Cup", starts 1 March.', anna)
  const { body } = await anna.post('/tournaments', {
    name: 'Cup',
    game: 'aktsioner',
    startsAt: '2027-03-01',
  })
  const { terms, startsAt } = await readTournament(club.server.services, body.id)
  expect(tournament).toMatchObject({ terms, startsAt })
})

test.each([
  [
    'Добрый день!\nОбъявляю турнир «Кубок «Весна»» по Брокеру с 1 марта, на выбывание, 3 дня на ход, 4 партии',
    {
      name: 'Кубок «Весна»',
      game: 'broker',
      kind: 'knock-out',
      clock: { perMove: 'P3D' },
      sets: 2,
    },
  ],
  [
    'объявить турнир «Весна»\nначало 01.03.2027\n3x5\nспокойный\nбез часов\n\nпо приглашениям\n\nАнна',
    { options: { format: '3x5', avoidZeroing: true }, clock: null, entry: 'invited' },
  ],
  [
    'announce a tournament “Spring”, March 1st, 2027, business, Sackson’s payouts, 10 days\n' +
      'plus 12 hours a move, all rounds at once, engines allowed',
    {
      options: { payouts: 'designer' },
      clock: { bank: 'P10D', increment: 'PT12H' },
      allAtOnce: true,
      engines: true,
    },
  ],
  [
    'announce tournament "Oil" 2027-03-01, breaking black, 20 rounds, win 3, draw 1.5, ' +
      'difference up to 100,000, forum https://forum.example/t?id=1',
    {
      options: { maxRounds: 20 },
      scoring: { matchWin: 3, matchDraw: 1.5, cap: 100_000 },
      forum: 'https://forum.example/t?id=1',
    },
  ],
])('%j is read whole', async (words, terms) => {
  const { answer, tournament } = await announce(words, await club.enrol())
  expect(tournament, plain(answer)).toMatchObject({ terms, startsAt: MARCH })
})

test('invitees get their letters, and no game is proposed to them', async () => {
  const [anna, boris, vera] = [await club.enrol(), await club.enrol(), await club.enrol()]
  const cup = 'announce tournament "Cup" in 2 weeks'
  const open = await announce(`${cup}\ninvite ${boris.name}, ${vera.name}; 1 set`, anna)
  expect(open.tournament.startsAt).toEqual(new Date('2026-09-28'))
  expect(titleOf(await club.lastLetterTo(vera))).toContain(`tournament`)
  expect([open.tournament.entrants.length, await club.db.game.count()]).toEqual([2, 0])
  const teams = await announce(`${cup}; team Bulls: ${anna.name}; team Bears: ${boris.name}`, anna)
  expect(teams.tournament.terms.kind).toBe('teams')
  expect(teams.tournament.entrants.map(({ team }) => team).sort()).toEqual(['Bears', 'Bulls'])
})

test.each([
  ['ru', 'турнир', /^Например: (.*)/m],
  ['en', 'Announce tournament', /^For example: (.*)/m],
])('in %s, %j explains, and its example and every term work', async (language, word, example) => {
  const anna = await club.enrol({ language })
  const { answer, tournament } = await announce(word, anna)
  expect(tournament).toBeNull()
  const terms = answer.text.match(/^• .*/gm).flatMap((line) => line.match(/(?<=[«“])[^»”]+/g))
  const unread = terms.filter((term) => splitTerms(term, club.time).unread)
  expect(unread).toEqual([expect.stringMatching(/^(forum|форум)$/)])
  const second = await announce(example.exec(answer.text)[1], anna)
  expect(second.tournament.terms.kind).toBe('knock-out')
})

test.each([
  ['"Cup", 1 March, swiss, 2 sets', 'understand “swiss”'],
  ['"Cup", 1 March\nknok-out', 'knok-out'],
  ['"Cup", 1 March\n3 days a mve', '3 days a mve'],
  ['Cup, 1 March', 'understand “Cup”'],
  ['1 March', 'no name'],
  ['"Cup"', 'first day is missing'],
  ['"Cup", 30 February', 'understand “30 February”'],
  ['"Cup", 1 March 2020', 'future'],
  ['"Cup", 1 March, 9 sets', 'not allowed: 9 sets'],
  ['"Cup", 1 March, 3 games', 'not allowed: 3 games'],
  ['"Cup", 1 March, 0 days a move', 'not allowed: 0 days'],
  ['"Cup", 1 March, teams, knock-out', 'teams and knock-out'],
  ['"Cup", 1 March, broker, 3x5', 'format'],
  ['"Cup", 1 March, invite Nobody', 'Nobody'],
])('%j is refused with its cause', async (terms, cause) => {
  const { answer, tournament } = await announce(`announce tournament ${terms}`)
  expect([tournament, plain(answer)]).toEqual([null, expect.stringMatching(cause)])
})

test.each([
  'Объявить турнир «Весна» с 1 марта?',
  'Объявить турнир «Весна» с 1 марта не получится.',
  'Может, нам стоит\nобъявить турнир «Весна» с 1 марта',
  'Хочу объявить турнир «Весна» с 1 марта',
  'Новый турнир «Весна» с 1 марта',
  'Please do not\nannounce tournament "Cup" on 1 March',
  'Announce tournament "Cup" on 1 March\nif Boris agrees',
  'say announce tournament "Cup" on 1 March',
  '> announce tournament "Cup" on 1 March',
])('the prose %j announces nothing', async (words) => {
  expect((await announce(words)).tournament).toBeNull()
})

test('letters and the API share the daily limit', async () => {
  const anna = await club.enrol()
  const proposal = { name: 'Cup', game: 'aktsioner', startsAt: '2027-03-01' }
  for (let count = 0; count < 5; count++) await anna.post('/tournaments', proposal)
  const { answer, tournament } = await announce('announce tournament "Cup" on 1 March', anna)
  expect([tournament, plain(answer)]).toEqual([null, expect.stringContaining('at most 5')])
})

test('only its organiser calls a tournament off', async () => {
  const anna = await club.enrol()
  const { id } = (await announce('announce tournament "Cup" on 1 March', anna)).tournament
  const status = async () => (await readTournament(club.server.services, id)).status
  await club.reply(await club.enrol(), `cancel tournament ${id}`)
  expect(await status()).toBe('entry')
  await club.reply(anna, `отменить турнир № ${id}`)
  expect(await status()).toBe('cancelled')
})
