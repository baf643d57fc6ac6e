import { randomUUID } from 'node:crypto'
import { beforeAll, expect, test } from 'vitest'
import { botLevelIn } from '../../../src/accounts/bot-names.js'
import { outcome, PASSWORD } from '../../support/club.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const AWKWARD = [
  'Петров, Иван',
  'a;b,c',
  ', ; 1',
  'Иванов И.И.',
  '«Акула»',
  'Ivan <the Great>',
  'Re: Boris',
  'Большая игра',
  'Брокер',
  'Mr Business',
  'Вася 3x5',
  'Jean-Luc le-grand',
  'The King',
  'Спасибо, пожалуйста',
]
let host = null
let site = null

beforeAll(async () => {
  for (const name of [
    ...AWKWARD,
    'Анна',
    'Борис',
    'Вера',
    'Борис, Вера',
    'Анна бизнес',
    'кто там?',
  ])
    await club.enrol({ name, confirmed: false })
  host = await club.enrol()
  site = new SiteClient(club, host)
})

const newestGame = () =>
  club.db.gameSet.findFirstOrThrow({
    orderBy: { number: 'desc' },
    include: { invitations: { orderBy: { position: 'asc' }, include: { account: true } } },
  })
const invitedLast = async () =>
  (await newestGame()).invitations.slice(1).map(({ account }) => account.name)
const propose = (opponents) =>
  site.post('/new', { key: randomUUID(), game: 'aktsioner', usual: 'on', clock: 'P7D', opponents })

test.each(AWKWARD)('%s can be invited by the form and by letter', async (name) => {
  expect((await propose(`${name}, Анна`)).status).toBe(303)
  expect(await invitedLast()).toEqual([name, 'Анна'])
  await club.reply(host, `пригласить ${name}`)
  expect(await invitedLast()).toEqual([name])
})

test('a list with two meanings is refused, and quotes settle it', async () => {
  expect((await propose('Борис, Вера')).text).toContain('Put each name in quotes')
  await propose('«Борис», "Вера"')
  expect(await invitedLast()).toEqual(['Борис', 'Вера'])
  const { html } = await site.get(`/players/${encodeURIComponent('Борис, Вера')}`)
  await propose(decodeURIComponent(/opponents=([^"]+)/.exec(html)[1]))
  expect(await invitedLast()).toEqual(['Борис, Вера'])

  expect(plain(await club.reply(host, 'invite Анна бизнес'))).toContain('Put each name in quotes')
  await club.reply(host, 'invite «Анна» бизнес')
  expect([await invitedLast(), (await newestGame()).ruleset]).toEqual([['Анна'], 'business'])
  await club.reply(host, 'rematch брокер')
  expect([await invitedLast(), (await newestGame()).ruleset]).toEqual([['Анна'], 'broker'])
  await club.reply(host, 'invite "кто там?", "Orlov, Oleg" <oleg@mail.example>, Вера.')
  expect(await invitedLast()).toEqual(['кто там?', expect.stringMatching(/^Guest/), 'Вера'])
  expect((await propose('Петров, Иван, Никто')).text).toContain('“Никто”')
})

test('a tournament takes such names too', async () => {
  const list = 'пригласить Петров, Иван, «a;b,c», Иванов И.И.'
  await club.reply(host, `объявить турнир «Кубок», начало 1 марта, ${list}`)
  expect((await site.post('/tournaments/1/invite', { invite: 'Re: Boris, Анна' })).status).toBe(303)
  const entrants = await club.db.entrant.findMany({ include: { account: true } })
  expect(entrants.map(({ account }) => account.name).sort()).toEqual(
    ['Петров, Иван', 'a;b,c', 'Иванов И.И.', 'Re: Boris', 'Анна'].sort(),
  )
})

test("a bot's name is known in any spelling, and other names are not taken for it", () => {
  const threes = [
    'Бот 3',
    'БОТ-3',
    'Бoт З',
    'ВОТ 3',
    'B0t_3',
    'Βοτ ３',
    'бо\u0301т 03.',
    'Bot 3\u3164',
  ]
  expect(threes.map(botLevelIn)).toEqual(threes.map(() => 3))
  expect(['бота', 'Bot l', 'Бот 12'].map(botLevelIn)).toEqual([1, 1, 12])
  const others = ['Ботвинник', 'Boti', 'Вот', 'Робот 3', 'Bot fan']
  expect(others.map(botLevelIn)).toEqual(others.map(() => null))
})

test('nobody can take a name like those that the club gives', async () => {
  for (const name of ['Бот 3', 'бoт2', 'Бот 3 (человек)', 'Гость 4821', 'Former player 1234']) {
    const fields = { name, email: 'new@mail.example', password: PASSWORD }
    expect(outcome(await club.guest.post('/accounts', fields))).toEqual([409, 'name-taken'])
  }
  const answer = await club.reply({ email: 'oleg@mail.example' }, 'name Бот 2')
  expect(plain(answer)).toContain('Choose another')
})

test("one who had a bot's name is set apart from it, and signs in as before", async () => {
  const namesake = await club.enrol({ name: 'Бот 3', language: 'ru' })
  await club.server.stop()
  await club.start()
  const session = await club.guest.post('/sessions', { login: 'Бот 3', password: PASSWORD })
  expect([session.status, (await namesake.get('/me')).body.name]).toEqual([200, 'Бот 3 (человек)'])
  await propose('Бот 3')
  expect(await invitedLast()).toEqual(['Bot 3'])
  await propose('Бот 3 (человек)')
  expect(await invitedLast()).toEqual(['Бот 3 (человек)'])
})
