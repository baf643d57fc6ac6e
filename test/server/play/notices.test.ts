import { expect, test } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js'
import { useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'

const club = useClub()
const plain = (text) => text.replaceAll('\u00a0', ' ')

function expectInOrder(text, parts) {
  const places = parts.map((part) => plain(text).indexOf(part))
  expect(parts.filter((_, index) => places[index] <= (places[index - 1] ?? -1))).toEqual([])
}

test('a turn notice gives the news, its effect, prices, holdings and the hand, and then the blank', async () => {
  const players = [
    await club.enrol({ name: 'Анна', language: 'ru' }),
    await club.enrol({ name: 'Boris' }),
  ]
  const { id, path } = await club.game({ players })
  await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  const english = await club.lastLetterTo(players[1])
  expect(english.subject).toContain(`Aktsioner ${id}`)
  expectInOrder(english.text, [
    `Анна, round 1: ${OPENING}`,
    'yellow 100 → 60',
    'Your capital: 400 → 410',
    'blue 150, red 100',
    'shares 2b 2y 1g',
    '+100y',
    '1.1 |',
  ])
  expectInOrder(english.html, [OPENING, 'Your capital', '>150<', '+100y', 'Shares before the card'])

  await players[1].post(`${path}/moves`, { turn: 2, move: ANSWER })
  const russian = await club.lastLetterTo(players[0])
  expectInOrder(russian.text, [
    'Boris, ход 1: 3з / +60з -30с',
    'зелёные 100 → 160',
    'Ваш капитал прежний: 550',
    '+100к',
    '1.2 |',
  ])
})

test('a name stays text in every part of a letter', async () => {
  const name = '<img src=x> "&amp;" {id} =?x?='
  const players = [await club.enrol({ name }), await club.enrol()]
  const game = await club.game({ players })
  await club.play(game, 1)
  const [, invitation, notice] = await club.lettersTo(players[1])
  expect(invitation.subject).toContain(name)
  for (const { text, html } of [invitation, notice]) {
    expect(text).toContain(name)
    expect(html).toContain('&lt;img src=x&gt; &quot;&amp;amp;&quot;')
    expect(html).not.toContain('<img')
  }
})

test('while SMTP is down, moves are taken and retries back off; days later, what is still due arrives', async () => {
  const game = await club.game({ clock: null })
  const [anna, boris] = game.players
  const before = (await club.lettersTo(anna)).length + club.mail.to(boris.email).length
  await club.mail.stop()
  await club.play(game, 3)
  await club.server.catchUp()
  const pending = () =>
    club.db.job.findMany({ where: { runAt: { not: null } }, orderBy: { id: 'asc' } })
  const waits = []
  for (let attempt = 0; attempt < 11; attempt++) {
    const job = (await pending()).at(-1)
    waits.push((job.runAt - club.time) / 1000)
    await club.pass(job.runAt - club.time)
  }
  expect(waits).toEqual([2, 4, 8, 16, 32, 64, 128, 256, 512, 900, 900])
  for (let hours = 0; hours < 72; hours += 12) await club.pass(12 * HOUR)
  const [{ token }] = await pending()

  await club.mail.start()
  await club.pass(15 * MINUTE)
  expect(club.mail.to(anna.email).length + club.mail.to(boris.email).length).toBe(before + 1)
  expect(await club.lastLetterTo(boris)).toMatchObject({
    messageId: `<${token}@club.example>`,
    text: expect.stringContaining('round 2 of 10'),
  })
})

test('a letter queued before a restart is sent after it', async () => {
  const game = await club.game({ clock: null })
  await club.server.catchUp()
  await club.mail.stop()
  await club.play(game, 1)
  await club.server.stop()
  await club.mail.start()
  await club.start()
  await club.pass(DAY)
  expect((await club.lastLetterTo(game.players[1])).text).toContain('round 1 of 10')
})
