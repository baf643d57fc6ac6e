import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { tokenIn } from '../../scripts/support/mail-catcher.js'
import { HOUR, MINUTE } from '../../src/support/time.js'
import { PASSWORD } from '../support/club.js'
import { ANSWER, OPENING } from '../support/games.js'
import {
  plain,
  REPLY_ADDRESS,
  replyAddressOf,
  replyTo,
  titleOf,
  useMailClub,
} from '../support/mail.js'

const club = useMailClub()
const SECOND_CHOICE = '4r / +40r -50g / 4r'
const EXPECTED = JSON.parse(readFileSync('test/fixtures/mail/expected.json', 'utf8'))

async function sitDown(terms) {
  const game = await club.game(terms)
  const [anna, boris] = game.players
  const look = async (player = anna) => (await player.get(game.path)).body
  const played = async () => (await look()).moves.map(({ text }) => text)
  return { ...game, anna, boris, look, played, notice: await club.lastLetterTo(anna) }
}

test.each(Object.entries(EXPECTED))('the sample %s comes to: %s', async (file, expected) => {
  const { anna, notice, played } = await sitDown()
  const to = file.includes('capitals')
    ? replyAddressOf(notice).toUpperCase()
    : replyAddressOf(notice)
  const text = readFileSync(`test/fixtures/mail/${file}`, 'latin1')
    .replace(/reply-address@club\.example/gi, to)
    .replaceAll('player@mail.example', anna.email)
  const answers = await club.send(anna, Buffer.from(text, 'latin1'), { to })
  await club.pass(10 * MINUTE)
  expect([await played(), answers.length]).toEqual([
    expected === 'move' ? [OPENING] : [],
    expected === 'ignored' ? 0 : 1,
  ])
})

describe('a mailed move', () => {
  test('gets a receipt, is hidden while it is held, and is then played', async () => {
    const { anna, boris, look, played, path } = await sitDown()
    const outside = async () => [
      await look(boris),
      (await club.guest.get(`${path}/protocol.txt`)).body,
      (await club.lettersTo(boris)).length,
    ]
    const before = await outside()
    const receipt = plain(await club.reply(anna, '*b / -40y b / *y'))
    expect(receipt).toMatch(
      /Your move: 4b \/ -40y \+50b \/ 3b 2y.*bought 3 blue.* 1\.1 \| 4 .*“undo”/s,
    )
    await club.pass(10 * MINUTE - 1)
    expect([await outside(), (await look()).held.text]).toEqual([before, '4b / -40y +50b / 3b 2y'])
    await club.pass(1)
    expect([await played(), titleOf(await club.lastLetterTo(boris))]).toEqual([
      ['4b / -40y +50b / 3b 2y'],
      expect.stringContaining('Your move'),
    ])
  })

  test('can be taken back or replaced until then, and outlives a refused replacement', async () => {
    const { anna, played } = await sitDown()
    await club.reply(anna, OPENING)
    expect(titleOf(await club.reply(anna, 'undo'))).toContain('taken back')
    await club.pass(HOUR)
    expect(await played()).toEqual([])
    await club.reply(anna, OPENING)
    expect(plain(await club.reply(anna, SECOND_CHOICE))).toContain('This replaces')
    expect(plain(await club.reply(anna, '9b / -40y b / -'))).toMatch(
      /500 short.*earlier move stands.*4r/s,
    )
    await club.pass(10 * MINUTE)
    expect(plain(await club.reply(anna, 'undo'))).toContain('nothing to take back')
    expect(await played()).toEqual([SECOND_CHOICE])
  })

  test('gives way to a move through the API, and is played at once with the hold off', async () => {
    const { anna, boris, path, played } = await sitDown()
    await club.reply(anna, SECOND_CHOICE)
    await anna.post(`${path}/moves`, { turn: 1, move: OPENING })
    await club.reply(boris, 'hold off')
    expect(plain(await club.reply(boris, ANSWER))).toContain('has been played')
    expect(await played()).toEqual([OPENING, ANSWER])
    await club.pass(HOUR)
    expect(await played()).toEqual([OPENING, ANSWER])
  })

  test('gets its receipt before the notice that a conditional answer sets off', async () => {
    const { anna, boris, path } = await sitDown()
    await boris.send('PUT', `${path}/conditions`, { lines: [{ if: 'any', play: ANSWER }] })
    await anna.send('PATCH', '/me', { holdMoves: false })
    await club.reply(anna, OPENING)
    expect((await club.lettersTo(anna)).slice(-2).map(titleOf)).toEqual([
      expect.stringContaining('move is in'),
      expect.stringContaining('round 2'),
    ])
  })

  test('counts from its arrival, and cannot be changed after the deadline', async () => {
    const { anna, look, notice } = await sitDown({
      clock: { bank: 'PT1H', increment: 'PT5M' },
      casual: false,
    })
    await club.pass(55 * MINUTE)
    await club.reply(anna, OPENING, { letter: notice })
    await club.pass(6 * MINUTE)
    for (const words of ['undo', SECOND_CHOICE])
      expect(plain(await club.reply(anna, words))).toContain('The deadline has passed')
    await club.pass(4 * MINUTE)
    expect(await look()).toMatchObject({
      status: 'running',
      turn: 2,
      seats: [{ bank: 600 }, { bank: 3600 }],
    })
  })

  test('in reply to an old notice is told so, and given the present one', async () => {
    const { anna, notice, look, ...game } = await sitDown()
    await club.play(game, 1)
    expect(plain(await club.reply(anna, SECOND_CHOICE, { letter: notice }))).toMatch(
      /old letter.*Waiting for/s,
    )
    await club.play(game, 1)
    const move = `- / ${(await look()).view.hand.includes('+30y') ? '+30y' : '-40y'} b / -`
    expect(plain(await club.reply(anna, move, { letter: notice }))).toMatch(
      /old letter.*round 2 of 10.*YOUR CARDS/is,
    )
    expect((await look()).held).toBeNull()
    expect(titleOf(await club.reply(anna, move))).toContain('your move is in')
  })

  test.each([
    ['-40y +50b', 'A part of the move is missing'],
    [`2.1 ${OPENING}`, 'the turn now is 1.1'],
    [`try ${OPENING}`, 'Nothing was played'],
    [`Проба:\n${OPENING}`, 'capital of 550'],
  ])('%j plays nothing', async (words, answer) => {
    const { anna, look } = await sitDown()
    expect([plain(await club.reply(anna, words)), (await look()).held]).toEqual([
      expect.stringContaining(answer),
      null,
    ])
  })

  test('that comes twice changes nothing the second time', async () => {
    const { anna, notice, look } = await sitDown()
    const letter = await replyTo(notice, OPENING)
    const to = replyAddressOf(notice)
    const before = (await club.lettersTo(anna)).length
    await Promise.all([1, 2, 3].map(() => club.deliver(letter, { from: anna.email, to })))
    expect(await club.lettersTo(anna)).toHaveLength(before + 1)
    await club.reply(anna, 'undo')
    expect([await club.send(anna, letter, { to }), (await look()).held]).toEqual([[], null])
  })
})

describe('a token', () => {
  test('is found by In-Reply-To when the + part is dropped', async () => {
    const { anna, notice, look } = await sitDown()
    expect(replyAddressOf(notice)).toMatch(/^move\+[\da-f]{32}@club\.example$/)
    await club.reply(anna, OPENING, { to: REPLY_ADDRESS })
    expect((await look()).held.text).toBe(OPENING)
  })

  test('from another address plays nothing and warns its owner, until that address is confirmed', async () => {
    const { anna, notice, look } = await sitDown()
    const other = { email: 'anna@work.example' }
    const fromWork = {
      letter: notice,
      from: 'Anna <Anna@Work.example>',
      replyTo: 'thief@mail.example',
    }
    expect(plain(await club.reply(anna, OPENING, fromWork))).toContain(
      'answered from anna@work.example',
    )
    expect([(await look()).held, await club.lettersTo(other)]).toEqual([null, []])
    await anna.post('/me/addresses', { currentPassword: PASSWORD, ...other })
    const { body } = await club.guest.post('/accounts/confirm', {
      token: tokenIn(await club.lastLetterTo(other)),
    })
    expect([body.email, JSON.stringify(body).includes(anna.email)]).toEqual([other.email, false])
    expect(titleOf(await club.reply(anna, OPENING, fromWork))).toContain('your move is in')
    expect([(await club.lettersTo(other)).length, club.mail.to('thief@mail.example')]).toEqual([
      1,
      [],
    ])
    expect(
      (await anna.send('DELETE', `/me/addresses?email=${other.email}`)).body.otherEmails,
    ).toEqual([])
  })

  test('ends when the address that it went to is changed', async () => {
    const { anna, notice, look } = await sitDown()
    const moved = { email: `new.${anna.email}` }
    await anna.post('/me/email', { currentPassword: PASSWORD, ...moved })
    await club.guest.post('/accounts/confirm', { token: tokenIn(await club.lastLetterTo(moved)) })
    expect(
      titleOf(await club.reply(moved, OPENING, { letter: notice, from: moved.email })),
    ).toContain('Your games')
    expect((await look()).held).toBeNull()
  })

  test('is needed: without one a player gets their games, and a stranger gets nothing', async () => {
    const { anna, notice, look, id } = await sitDown()
    const bare = { letter: notice, to: `move+${'0'.repeat(32)}@club.example`, inReplyTo: undefined }
    expect(plain(await club.reply(anna, OPENING, bare))).toContain(`Write my move in ${id}`)
    const sent = club.mail.letters.length
    await club.reply(anna, 'help', { ...bare, from: 'stranger@mail.example' })
    expect([club.mail.letters.length, (await look()).held]).toEqual([sent, null])
  })
})

describe('the listener', () => {
  test.each([
    'someone@elsewhere.example',
    'club@club.example',
    'move@club.example.org',
    'move+x@elsewhere.example',
  ])('refuses %s', async (to) => {
    await expect(
      club.deliver('Subject: x\r\n\r\nx', { from: 'a@mail.example', to }),
    ).rejects.toMatchObject({
      responseCode: 550,
    })
  })

  test('refuses a letter over 10 MB', async () => {
    const letter = `From: a@mail.example\r\n\r\n${`${'x'.repeat(998)}\r\n`.repeat(10_500)}`
    await expect(
      club.deliver(letter, { from: 'a@mail.example', to: REPLY_ADDRESS }),
    ).rejects.toMatchObject({
      responseCode: 552,
    })
  })

  test('has the sender try again when the outcome cannot be committed', async () => {
    const { anna, notice, look } = await sitDown()
    const letter = await replyTo(notice, OPENING)
    const envelope = { from: anna.email, to: replyAddressOf(notice) }
    await club.db.$executeRawUnsafe(
      `ALTER TABLE "Job" ADD CONSTRAINT broken CHECK (kind <> 'answer') NOT VALID`,
    )
    await expect(club.deliver(letter, envelope)).rejects.toMatchObject({ responseCode: 451 })
    await club.db.$executeRawUnsafe('ALTER TABLE "Job" DROP CONSTRAINT broken')
    expect((await look()).held).toBeNull()
    await club.deliver(letter, envelope)
    expect((await look()).held.text).toBe(OPENING)
  })
})

test('characters that a database cannot hold lose no letter', async () => {
  const { anna } = await sitDown()
  expect(
    titleOf(
      await club.reply(
        anna,
        `\0${'😀'.repeat(99)} / -40y\0 b / 1${'😀'.repeat(99)}\nsay \0hi 😀\ninvite \0😀`,
      ),
    ),
  ).toContain('is this your move')
})
