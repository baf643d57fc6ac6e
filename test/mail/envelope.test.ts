import { createHash, generateKeyPairSync, verify } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { nextLocalHour } from '../../src/accounts/preferences.js'
import { DAY, HOUR, MINUTE } from '../../src/support/time.js'
import { OPENING } from '../support/games.js'
import { plain, REPLY_ADDRESS, titleOf, useMailClub } from '../support/mail.js'
import { scratchFolder } from '../support/scratch.js'

const keys = generateKeyPairSync('rsa', { modulusLength: 2048 })
const DKIM_KEY = join(scratchFolder(), 'dkim.pem')
writeFileSync(DKIM_KEY, keys.privateKey.export({ type: 'pkcs8', format: 'pem' }))
const club = useMailClub({ DKIM_KEY })
const header = ({ headers }, name) => headers.find(({ key }) => key === name)?.value

test("a game is one thread, and no reader's Message-ID tells another's", async () => {
  const { players } = await club.game()
  await club.reply(players[1], 'help', { messageId: '<mine@mail.example>' })
  await club.reply(players[0], OPENING)
  await club.pass(10 * MINUTE)
  const letters = (await club.lettersTo(players[1])).slice(1)
  expect(
    new Set(letters.map(({ subject, references }) => `${subject} ${references.split(' ')[0]}`))
      .size,
  ).toBe(1)
  expect(letters.map((letter) => header(letter, 'auto-submitted'))).toEqual([
    'auto-generated',
    'auto-replied',
    'auto-generated',
  ])
  expect(letters[1].inReplyTo).toBe('<mine@mail.example>')
  const ids = club.mail.letters.map(({ messageId }) => /^<([\da-f]{32})@/.exec(messageId)[1])
  expect(new Set(ids).size).toBe(ids.length)
})

test('the DKIM signature holds, and covers Reply-To and unsubscribing', async () => {
  const { raw, headerLines } = await club.lastLetterTo((await club.game()).players[0])
  const relaxed = (name) =>
    headerLines
      .find(({ key }) => key === name)
      .line.replace(/\s+/g, ' ')
      .trim()
      .replace(/^[^:]+: ?/, `${name}:`)
  const signature = relaxed('dkim-signature')
  const tag = (name) => new RegExp(`[ ;:]${name}=([^;]*)`).exec(signature)[1].replaceAll(' ', '')
  const body = raw
    .toString('latin1')
    .replace(/^.*?\r\n\r\n/s, '')
    .replace(/[ \t]+/g, ' ')
    .replace(/ \r\n/g, '\r\n')
    .replace(/(\r\n)+$/, '\r\n')
  const names = tag('h').split(':')
  const signed = [...names.map(relaxed), signature.replace(/(?<=[ ;]b=).*/, '')].join('\r\n')
  expect([tag('d'), tag('s'), tag('bh')]).toEqual([
    'club.example',
    'gameblank',
    createHash('sha256').update(body, 'latin1').digest('base64'),
  ])
  expect(
    verify('sha256', Buffer.from(signed), keys.publicKey, Buffer.from(tag('b'), 'base64')),
  ).toBe(true)
  expect(names).toEqual(
    expect.arrayContaining(['reply-to', 'list-unsubscribe', 'list-unsubscribe-post']),
  )
})

test('one POST unsubscribes and GET does not; replies are still answered', async () => {
  const game = await club.game()
  const [, boris] = game.players
  const letter = await club.lastLetterTo(boris)
  expect(header(letter, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click')
  const link = header(letter, 'list-unsubscribe')
    .slice(1, -1)
    .replace('https://club.example', club.server.url)
  expect([(await fetch(link)).status, (await boris.get('/me')).body.notices]).toEqual([200, 'each'])
  const multipart = new FormData()
  multipart.set('List-Unsubscribe', 'One-Click')
  for (const body of [multipart, new URLSearchParams(multipart)])
    expect((await fetch(link, { method: 'POST', body })).status).toBe(200)
  expect((await fetch(`${link}0`, { method: 'POST' })).status).toBe(400)
  await club.play(game, 1)
  await club.pass(6 * DAY)
  expect(await club.lastLetterTo(boris)).toBe(letter)
  expect(plain(await club.reply(boris, 'letters each'))).toContain('will come at once')
})

test('a digest comes at the local hour, with a link that makes a move in each game', async () => {
  await club.pass(new Date('2026-10-05T00:00Z') - club.time)
  const anna = await club.enrol({ timeZone: 'Asia/Kolkata' })
  await anna.send('PATCH', '/me', { notices: 'digest', digestHour: 9 })
  const games = [
    await club.game({ players: [anna, await club.enrol()] }),
    await club.game({ players: [anna, await club.enrol()], clock: { perMove: 'P3D' } }),
  ]
  await games[0].players[1].post(`${games[0].path}/talk`, { text: 'Take your time' })
  await club.pass(3.5 * HOUR - 1)
  expect(await club.lettersTo(anna)).toHaveLength(1)
  await club.pass(1)
  const digest = await club.lastLetterTo(anna)
  expect([digest.subject, plain(digest)]).toEqual([
    'Your daily digest: 2 games await you',
    expect.stringMatching(/−40y.*Take your time/s),
  ])
  const links = digest.text.match(/mailto:\S+/g).map((link) => new URL(link))
  expect(links).toHaveLength(2)
  for (const [index, { pathname, searchParams }] of links.entries()) {
    const to = index ? REPLY_ADDRESS : pathname
    await club.reply(anna, '', {
      letter: digest,
      to,
      subject: searchParams.get('subject'),
      inReplyTo: undefined,
      text: OPENING,
    })
    expect((await anna.get(games[1 - index].path)).body.held.text).toBe(OPENING)
  }
  const count = (await club.lettersTo(anna)).length
  await club.passInSteps(DAY, 12 * HOUR)
  expect(await club.lettersTo(anna)).toHaveLength(count)
})

test.each([
  ['2026-03-28T12:00Z', 2, ['2026-03-29T01:00', '2026-03-30T00:00']],
  ['2026-10-24T12:00Z', 2, ['2026-10-25T00:00', '2026-10-26T01:00']],
  ['2026-10-24T12:00Z', 0, ['2026-10-24T22:00', '2026-10-25T23:00']],
])('after %s the hour %i in Berlin comes once a day', (after, hour, expected) => {
  const first = nextLocalHour(new Date(after), hour, 'Europe/Berlin')
  expect(
    [first, nextLocalHour(first, hour, 'Europe/Berlin')].map((moment) =>
      moment.toISOString().slice(0, 16),
    ),
  ).toEqual(expected)
})

test('a permanent refusal is not retried, and shows on the account until a letter goes through', async () => {
  const game = await club.game({ clock: null })
  const [, boris] = game.players
  club.mail.refusals.set(boris.email, 550)
  await club.play(game, 1)
  await club.server.catchUp()
  club.mail.refusals.clear()
  await club.pass(HOUR)
  expect((await boris.get('/me')).body.mailRefused.reason).toMatch(/^550 .*No such mailbox/)
  expect(titleOf(await club.lastLetterTo(boris))).toContain('invitation')
  await club.reply(boris, 'games')
  expect((await boris.get('/me')).body.mailRefused).toBeNull()
})
