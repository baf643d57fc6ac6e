import { describe, expect, test } from 'vitest'
import { tokenIn } from '../../scripts/support/mail-catcher.js'
import { readLines } from '../../src/mail/in/read/body.js'
import { commandIn } from '../../src/mail/in/read/command-words.js'
import { conditionIn } from '../../src/mail/in/read/conditions.js'
import { loadSentences } from '../../src/support/sentences.js'
import { DAY, MINUTE } from '../../src/support/time.js'
import { wordsIn } from '../../src/support/words.js'
import { outcome, PASSWORD } from '../support/club.js'
import { ANSWER, OPENING } from '../support/games.js'
import { plain, titleOf, useMailClub } from '../support/mail.js'
import { pdfText } from '../support/pdf.js'

const club = useMailClub()
const look = async ({ path, players }, seat = 1) => (await players[seat - 1].get(path)).body

describe.each([
  {
    language: 'en',
    accept: 'Accept',
    decline: 'decline',
    resign: 'I resign.',
    yes: 'yes',
    draw: 'draw',
    annul: 'annul',
    rest: 'protocol\nsay Well played\ngames\ntime 2\nleave 14\nhelp',
  },
  {
    language: 'ru',
    accept: 'Принять',
    decline: 'отказ',
    resign: 'Сдаюсь!',
    yes: 'да',
    draw: 'ничья',
    annul: 'аннулировать',
    rest: 'протокол\nсказать Well played\nпартии\nвремя 2\nотпуск 14\nпомощь',
  },
])('in $language', ({ language, ...words }) => {
  const pair = async () => [await club.enrol({ language }), await club.enrol({ language })]

  test.each([
    ['accept', 'running'],
    ['decline', 'cancelled'],
  ])('%s answers an invitation', async (answer, status) => {
    const players = await pair()
    const { path } = await club.invite(players)
    await club.reply(players[1], words[answer])
    expect((await look({ path, players })).status).toBe(status)
  })

  test('resigning is asked again, and only a reply to the question counts', async () => {
    const game = await club.game({ players: await pair() })
    const [anna] = game.players
    const notice = await club.lastLetterTo(anna)
    const question = await club.reply(anna, words.resign)
    await club.reply(anna, words.resign, { letter: notice })
    await club.reply(anna, 'help')
    await club.reply(anna, words.yes)
    expect((await look(game)).status).toBe('running')
    await club.reply(anna, words.yes, { letter: question })
    expect((await look(game)).result).toMatchObject({ winners: [2], reason: 'resignation' })
  })

  test.each([
    ['draw', { result: { winners: [1, 2], reason: 'agreed-draw' } }],
    ['annul', { status: 'cancelled', cancelReason: 'agreed' }],
  ])('%s needs both players', async (offer, end) => {
    const game = await club.game({ players: await pair() })
    await club.reply(game.players[0], `${OPENING}\n${words[offer]}`)
    const proposal = await club.lastLetterTo(game.players[1])
    await club.pass(10 * MINUTE)
    expect([(await look(game)).status, plain(await club.lastLetterTo(game.players[1]))]).toEqual([
      'running',
      expect.stringContaining(words[offer]),
    ])
    await club.reply(game.players[1], words.yes, { letter: proposal })
    expect(await look(game)).toMatchObject(end)
  })

  test('several commands get one answer', async () => {
    const game = await club.game({ players: await pair() })
    const [anna, boris] = game.players
    const answer = await club.reply(boris, words.rest)
    expect(await pdfText(Buffer.from(answer.attachments[0].content))).toContain(game.id)
    expect(plain(answer)).toMatch(/mailto:move\+.*: 16\..*(?:zone Europe|пояс Москва)/s)
    expect((await club.lettersTo(anna)).slice(-2).map(plain)).toEqual([
      expect.stringContaining('Well played'),
      expect.stringMatching(/2 (days|дня)/),
    ])
    expect((await boris.get('/me/leave')).body.daysLeft).toBe(16)
  })
})

test('a stale "yes" to an offer makes no new one, and "accept" to a notice agrees to nothing', async () => {
  const game = await club.game()
  const [anna, boris] = game.players
  const notice = await club.lastLetterTo(anna)
  await boris.post(`${game.path}/draw`)
  const proposal = await club.lastLetterTo(anna)
  expect(plain(await club.reply(anna, 'accept', { letter: notice }))).toContain(
    'no invitation or offer',
  )
  await anna.post(`${game.path}/moves`, { turn: 1, move: OPENING })
  expect(plain(await club.reply(anna, 'yes', { letter: proposal }))).toContain(
    'no invitation or offer',
  )
  expect((await look(game)).seats.map(({ offer }) => offer)).toEqual([null, null])
})

test('one whose offer is declined is told', async () => {
  const { path, players } = await club.game()
  await players[0].post(`${path}/draw`)
  await club.reply(players[1], 'No, thanks')
  expect(plain(await club.lastLetterTo(players[0]))).toContain('does not agree to a draw')
})

test('a first-timer is taught on their own position, and one who has finished a game is not', async () => {
  const game = await club.game()
  const lesson = plain(await club.lastLetterTo(game.players[0]))
  expect(lesson).toMatch(
    /For example: 4y \/ \+30y -60b \/ 4y\n\n• The first part, “4y”, .* You now have 1b 1r 1y 1g/,
  )
  await game.players[1].post(`${game.path}/resign`)
  expect(titleOf(await club.reply(game.players[0], 'rematch'))).toContain('has been sent')
  await club.game({ players: game.players })
  expect(plain(await club.lastLetterTo(game.players[0]))).not.toContain('You now have')
})

test('conditional moves come in the letter with the move that they follow', async () => {
  const game = await club.game()
  const [anna, boris] = game.players
  expect(
    plain(
      await club.reply(
        anna,
        `${OPENING}\nif +60g -30b then *r / +40r y / *y\nif any then - / +30y b / -`,
      ),
    ),
  ).toMatch(/move is in.*are noted/is)
  await club.pass(10 * MINUTE)
  await boris.post(`${game.path}/moves`, { turn: 2, move: ANSWER })
  expect((await look(game)).moves[2].text).toBe('5r / +40r -50y / 5r 5y')
  expect(plain(await club.lastLetterTo(anna))).toMatch(
    /conditional move was played.*\+60g.*Played: 5r/s,
  )
})

test('settings are changed by letter, and a wrong one is named', async () => {
  const anna = await club.enrol()
  expect(plain(await club.reply(anna, 'zone Mars/Olympus\nletters digest 25'))).toMatch(
    /no time zone “Mars\/Olympus”.*0 to 23/s,
  )
  await club.reply(anna, 'zone asia/omsk\nletters digest 19\nязык ru\nName: Anna Petrova')
  expect((await anna.get('/me')).body).toMatchObject({
    timeZone: 'Asia/Omsk',
    notices: 'digest',
    digestHour: 19,
    language: 'ru',
    name: anna.name,
  })
})

describe('a friend with no account', () => {
  const invite = (host, ...opponents) => host.post('/games', { game: 'aktsioner', opponents })

  test('gets one letter, under a name that hides the address, and no more unless they accept', async () => {
    const friend = { email: 'friend@mail.example' }
    const { body } = await invite(await club.enrol(), 'Friend@mail.example')
    expect([body.seats[1].name, JSON.stringify(body)]).toEqual([
      expect.stringMatching(/^Guest \d+$/),
      expect.not.stringContaining('friend'),
    ])
    await club.passInSteps(15 * DAY, 5 * DAY)
    expect((await club.lettersTo(friend)).map(titleOf)).toEqual([
      `An invitation to game ${body.id}`,
    ])
  })

  test('keeps the game on choosing a password, which only the mailbox allows', async () => {
    const friend = { email: 'vera@mail.example', name: 'Вера', password: PASSWORD }
    const { id } = (await invite(await club.enrol(), friend.email)).body
    expect(outcome(await club.guest.post('/accounts', friend))).toEqual([409, 'email-invited'])
    const join = {
      token: tokenIn(await club.lastLetterTo(friend)),
      name: friend.name,
      password: PASSWORD,
    }
    const { token } = (await club.guest.post('/accounts/join', join)).body
    const { body } = await club.guest.post(
      `/games/${id}/accept`,
      {},
      { authorization: `Bearer ${token}` },
    )
    expect([body.status, body.seats.map(({ name }) => name)]).toEqual([
      'running',
      expect.arrayContaining(['Вера']),
    ])
    expect(outcome(await club.guest.post('/accounts/join', join))).toEqual([400, 'bad-link'])
  })

  test('is one of five a day, and only a confirmed player can invite one', async () => {
    const host = await club.enrol()
    expect(
      titleOf(
        await club.reply(
          host,
          'invite Ivan <a1@mail.example>, a2@mail.example, a3@mail.example 3x5',
        ),
      ),
    ).toContain('has been sent')
    const { body } = await invite(host, 'a4@mail.example', 'a5@mail.example')
    for (const sixth of ['a6@mail.example', body.seats[1].name])
      expect(outcome(await invite(host, sixth))).toEqual([429, 'too-many-invitations'])
    expect(await club.db.account.count({ where: { email: 'a6@mail.example' } })).toBe(0)
    await club.pass(DAY)
    expect((await invite(host, 'a6@mail.example')).status).toBe(201)
    expect(
      outcome(await invite(await club.enrol({ confirmed: false }), 'a7@mail.example')),
    ).toEqual([403, 'confirm-first'])
  })
})

test('no line of any letter sent above is a command, or a move with no label before it', async () => {
  expect(club.mail.letters.length).toBeGreaterThan(100)
  for (const letter of club.mail.letters) {
    for (const line of [...letter.text.split('\n'), ...(await readLines(letter.raw))]) {
      const text = line.trim()
      const isBareMove = /\d\D+\d|\//.test(text) && /^[\d\s/*+:xbrygскжз-]+$/.test(text)
      expect([line, commandIn(text), conditionIn(text), isBareMove]).toEqual([
        line,
        null,
        null,
        false,
      ])
    }
  }
})

test.each(['en', 'ru'] as const)(
  'no sentence that a letter in %s can hold is a command',
  (language) => {
    // The lines of the help follow a bullet, and "No." only heads a column.
    const keys = [...loadSentences(language).keys()].filter(
      (key) => /^(letter|reply|scores)\./.test(key) && !/^(reply\.help\.|scores\.number)/.test(key),
    )
    const source = [...loadSentences(language).values()].join(' ')
    const names = [...source.matchAll(/{(\w+)[,}]/g)].map(([, name]) => name)
    const cases = [0, 1, 3, 'invited', 'draw', 'win', 'knock_out'].map((value) =>
      Object.fromEntries(names.map((name) => [name, value])),
    )
    const lines = keys.flatMap((key) =>
      cases.flatMap((figures) => wordsIn(language).say(key, figures).split('\n')),
    )
    expect(keys.length).toBeGreaterThan(100)
    expect([...new Set(lines)].filter(commandIn)).toEqual([])
  },
)
