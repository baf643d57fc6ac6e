import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { deliveryReport } from '../../scripts/support/bounce.js'
import { MailCatcher, tokenIn } from '../../scripts/support/mail-catcher.js'
import { findTroubles } from '../../src/mail/out/alarms.js'
import { retryLetters } from '../../src/mail/out/failures.js'
import { checkReplies } from '../../src/server/doctor/mail.js'
import { readSettings } from '../../src/server/settings.js'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/support/time.js'
import { wordsIn } from '../../src/support/words.js'
import { PASSWORD } from '../support/club.js'
import { keeper } from '../support/command.js'
import { OPENING } from '../support/games.js'
import { BY_SMTP, MailClub, plain, REPLY_ADDRESS, titleOf } from '../support/mail.js'
import { postgresUrl } from '../support/needs.js'
import { SiteClient } from '../support/site.js'

const club = new MailClub()
const elsewhere = new MailCatcher()
const boss = { name: 'boss', email: 'boss@mail.example' }

beforeAll(async () => {
  const ALARM_SMTP_URL = (await elsewhere.start()).url
  await club.open({ ...BY_SMTP, ALARM_SMTP_URL }, Boolean(postgresUrl))
  await club.enrol(boss)
  await club.db.account.update({ where: { email: boss.email }, data: { isKeeper: true } })
})
afterAll(() => Promise.all([club.close(), elsewhere.stop()]))

// So that no test's letters and reminders mix with the next one's.
afterEach(async () => {
  await club.server.catchUp()
  club.mail.replyAt = () => undefined
  await club.db.game.updateMany({ data: { checkAt: null } })
  await club.db.job.deleteMany()
  await club.db.mailOutage.deleteMany()
  await club.db.sentLetter.deleteMany()
  elsewhere.letters.length = 0
})

const DAILY_LIMITS = { clock: { perMove: 'P1D' }, casual: false }
const look = async ({ path }) => (await club.guest.get(path)).body
const timeLeft = async (game) => new Date((await look(game)).seats[1].deadline) - club.time
const turnNotices = async (player) =>
  (await club.lettersTo(player)).filter((letter) => titleOf(letter).startsWith('Your move'))

async function startGames(count) {
  const games = []
  while (games.length < count) games.push(await club.game(DAILY_LIMITS))
  await club.server.catchUp()
  return games
}

/** The second player is then owed a turn notice. */
async function open({ path, players }) {
  await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  await club.server.catchUp()
}

/** Gives the list of refused attempts, which grows. */
function refuse(step, reply, players = undefined) {
  const attempts = []
  club.mail.replyAt = (at, address) => {
    if (at !== step || players?.every(({ email }) => email !== address)) return undefined
    attempts.push(address)
    return reply
  }
  return attempts
}

async function restart(settings) {
  await club.server.stop()
  Object.assign(club.settings, settings)
  await club.start()
}

describe('a provider that refuses us', () => {
  test.each([
    ['DATA', '554 5.7.1 Message rejected under suspicion of SPAM', 4],
    ['RCPT TO', '554 5.7.1 Client host rejected: Access denied', 1],
    ['MAIL FROM', '550 5.7.1 Account suspended', 2],
    ['RCPT TO', '451 Try again later', 3],
  ])('at %s with "%s" costs no letter and no time, in %i games', async (step, reply, count) => {
    const games = await startGames(count)
    const attempts = refuse(step, reply)
    for (const game of games) await open(game)
    expect(attempts.length).toBeLessThanOrEqual(3)
    await club.passInSteps(2 * DAY, 6 * HOUR)
    // One attempt at each of the eight looks, and one first attempt at each address.
    expect(attempts.length).toBeLessThanOrEqual(8 + count)
    expect(plain(elsewhere.to(boss.email)[0])).toContain(reply)

    club.mail.replyAt = () => undefined
    await club.pass(4 * HOUR)
    for (const game of games) {
      expect(await turnNotices(game.players[1])).toHaveLength(1)
      expect(await timeLeft(game)).toBe(DAY)
      expect((await game.players[1].get('/me')).body.mailRefused).toBeNull()
    }
    expect(await findTroubles(club.server.services)).toEqual([])
  })

  test('is tried ever more seldom, is reported at once, and loses no letter in weeks', async () => {
    const [game] = await startGames(1)
    refuse('MAIL FROM', '550 5.4.5 Daily user sending limit exceeded')
    await open(game)
    expect(elsewhere.letters.map(titleOf)).toEqual(['Letters are not going out'])
    const doctor = await keeper({ ...club.settings, PUBLIC_URL: club.server.url }, 'doctor')
    expect(doctor.output).toMatch(/FIX .*Daily user sending limit.*letters retry/s)

    const waits = []
    while (waits.length < 6) {
      const wait = (await club.db.mailOutage.findFirst()).retryAt - club.time
      waits.push(wait / MINUTE)
      await club.pass(wait)
    }
    expect(waits).toEqual([1, 4, 16, 64, 240, 240])
    await club.passInSteps(20 * DAY, 10 * DAY)
    club.mail.replyAt = () => undefined
    await retryLetters(club.server.services)
    expect(await turnNotices(game.players[1])).toHaveLength(1)
    expect(await timeLeft(game)).toBe(DAY)
  })
})

describe('a refusal of one address', () => {
  test('by greylisting costs its reader nothing', async () => {
    const [game] = await startGames(1)
    refuse('RCPT TO', '450 4.2.0 Greylisted', [game.players[1]])
    await open(game)
    await club.enrol()
    await club.pass(15 * SECOND)
    club.mail.replyAt = () => undefined
    await club.pass(MINUTE)
    expect(await turnNotices(game.players[1])).toHaveLength(1)
    expect(await timeLeft(game)).toBe(DAY)
  })

  test('holds up nobody else, and earns a day in all', async () => {
    const [game, other] = await startGames(2)
    const reader = game.players[1]
    refuse('RCPT TO', '550 5.7.1 Recipient address rejected: Access denied', [reader])
    await open(game)
    await open(other)
    expect(await turnNotices(other.players[1])).toHaveLength(1)
    await other.players[0].post(`${other.path}/resign`)
    await club.passInSteps(42 * HOUR, 6 * HOUR)
    expect(await timeLeft(game)).toBe(6 * HOUR)
    expect((await reader.get('/me')).body.mailRefused.reason).toContain('Access denied')
    expect(plain(elsewhere.letters[0])).toContain(`${reader.name}: 550`)
    await club.pass(6 * HOUR)
    expect((await look(game)).result).toMatchObject({ winners: [1], reason: 'timeout' })
  })

  test.each([
    ['earns a day, if a letter to the club itself goes', true, 1, 8 * HOUR],
    ['is taken for a block, if that letter is refused too', false, 0, DAY],
  ])('in a club where nothing else is sent %s', async (_, isAlone, taken, left) => {
    const [game] = await startGames(1)
    const attempts = refuse('RCPT TO', '450 Not now', isAlone ? [game.players[1]] : undefined)
    const before = club.mail.to(REPLY_ADDRESS).length
    await open(game)
    await club.pass(2 * HOUR)
    await club.passInSteps(40 * HOUR, 10 * HOUR)
    const refused = attempts.filter((address) => address === REPLY_ADDRESS)
    const probes = club.mail.to(REPLY_ADDRESS).slice(before)
    expect([probes.length, refused.length]).toEqual([taken, isAlone ? 0 : 2])
    expect(await timeLeft(game)).toBe(left)
  })
})

describe('after a change of address', () => {
  test.each([
    ['refused for good', '550 5.1.1 User unknown'],
    ['still being tried', '550 5.7.1 Access denied'],
    ['taken by the old mailbox', undefined],
  ])('a notice that was %s goes to the new one, and can be answered', async (_, reply) => {
    const [game] = await startGames(1)
    const reader = game.players[1]
    refuse('RCPT TO', reply, [reader])
    await open(game)
    await club.pass(HOUR)
    const moved = { email: `new.${reader.email}` }
    await reader.post('/me/email', { currentPassword: PASSWORD, ...moved })
    await club.guest.post('/accounts/confirm', { token: tokenIn(await club.lastLetterTo(moved)) })
    const notices = await turnNotices(moved)
    expect(notices).toHaveLength(1)
    expect(club.mail.to(reader.email).map(({ messageId }) => messageId)).not.toContain(
      notices[0].messageId,
    )
    expect(plain(await club.reply(moved, 'games'))).toContain(game.id)
  })
})

describe('a bounce that comes later', () => {
  const prose = (letter) =>
    [
      'From: Mail Delivery System <Mailer-Daemon@mail.example>',
      `X-Failed-Recipients: ${letter.recipient}`,
      '\nSMTP error from remote mail server after RCPT TO:\n    550 No such\n    user here\n',
      `------ This is a copy of the message ------\n\n${letter.raw}`,
    ].join('\n')
  const bounce = (raw) => club.deliver(raw, { from: '', to: REPLY_ADDRESS })

  async function firstNotice() {
    const [game] = await startGames(1)
    await open(game)
    const reader = game.players[1]
    return { game, reader, notice: await club.lastLetterTo(reader) }
  }

  test.each([
    [
      'as a report',
      (letter) => deliveryReport(letter, 'failed', '5.1.1', '550 No such\n user here'),
    ],
    ['as prose', prose],
  ])('%s shows on the site, and a missing mailbox earns no time', async (_, write) => {
    const { game, reader, notice } = await firstNotice()
    await bounce(write(notice))
    const site = new SiteClient(club, reader)
    expect((await site.get('/')).text).toContain('did not reach you')
    expect((await site.get('/settings')).text).toContain('550 No such user here')
    await club.pass(2 * HOUR)
    expect([await timeLeft(game), (await turnNotices(reader)).length]).toEqual([22 * HOUR, 1])
  })

  test('that blames us has the letter sent again, and gives the time back', async () => {
    const { game, reader, notice } = await firstNotice()
    await club.pass(10 * MINUTE)
    const raw = deliveryReport(notice, 'failed', '5.7.1', '554 5.7.1 Spam')
    for (const _ of ['first', 'again']) await bounce(raw)
    await club.pass(HOUR)
    expect([await timeLeft(game), (await turnNotices(reader)).length]).toEqual([DAY, 2])
    expect((await reader.get('/me')).body.mailRefused).toBeNull()
  })

  const asSpam = (letter) => bounce(deliveryReport(letter, 'failed', '5.7.1', '554 5.7.1 Spam'))

  /** Each game's second player has just been sent a notice. */
  async function noticesInRow(games) {
    for (const game of games) await open(game)
    return club.mail.letters.slice(-games.length)
  }

  test('from three addresses in a row is a block, in which one letter at a time is tried', async () => {
    const games = await startGames(5)
    for (const notice of await noticesInRow(games.slice(0, 3))) await asSpam(notice)
    const sent = club.mail.letters.length
    for (const game of games.slice(3)) await open(game)
    expect(club.mail.letters).toHaveLength(sent)
    expect(plain(elsewhere.letters[0])).toContain('554 5.7.1 Spam')

    for (let hour = 0; hour < 8; hour++) {
      const before = club.mail.letters.length
      await club.pass(HOUR)
      for (const trial of club.mail.letters.slice(before)) await asSpam(trial)
    }
    // The waits were of 1, 4, 16, 64 and 240 minutes.
    expect(club.mail.letters).toHaveLength(sent + 4)
    await club.pass(HOUR)
    await club.pass(10 * MINUTE)
    expect(club.mail.letters).toHaveLength(sent + 4 + games.length)
    for (const game of games) expect(await timeLeft(game)).toBeGreaterThanOrEqual(DAY - 10 * MINUTE)
    expect(await findTroubles(club.server.services)).toEqual([])
  })

  test('is no block if a letter between has arrived, or the mailbox is missing', async () => {
    const [first, second, , fourth, fifth, sixth] = await noticesInRow(await startGames(6))
    await bounce(deliveryReport(fifth, 'failed', '5.1.1', '550 No such user'))
    for (const notice of [first, second, fourth, sixth]) await asSpam(notice)
    expect(await club.db.mailOutage.count()).toBe(0)
  })

  test('is not read if it goes to another address, and the doctor says so', async () => {
    const findings = (MAIL_FROM) =>
      checkReplies(readSettings({ ...club.settings, MAIL_FROM }), wordsIn('en'))
    expect((await findings('club@club.example')).at(-1).text).toContain('Bounces go to club@')
    expect(await findings(REPLY_ADDRESS)).toHaveLength(1)
  })

  test("is not a delay, an automatic reply or another's letter", async () => {
    const { reader, notice } = await firstNotice()
    await bounce(deliveryReport(notice, 'delayed', '4.4.1', 'No answer'))
    await bounce(`From: ${reader.email}\nIn-Reply-To: ${notice.messageId}\n\n550 miles away`)
    const foreign = { ...notice, raw: `Message-ID: <${'0'.repeat(32)}@club.example>` }
    await bounce(deliveryReport(foreign, 'failed', '5.1.1', '550 No such user'))
    expect((await reader.get('/me')).body.mailRefused).toBeNull()
  })
})

describe('with limits', () => {
  beforeAll(() => restart({ RATE_LIMIT: 'on', MAIL_UNCONFIRMED_LIMIT: '4' }))

  test('few letters go to unconfirmed addresses, and a confirmation makes room', async () => {
    const [game] = await startGames(1)
    const strangers = await club.enrolMany(15, { confirmed: false })
    const reached = () => strangers.filter(({ email }) => club.mail.to(email).length > 0).length
    await open(game)
    expect([reached(), (await turnNotices(game.players[1])).length]).toEqual([4, 1])
    const token = tokenIn(await club.lastLetterTo(strangers[0]))
    await club.guest.post('/accounts/confirm', { token })
    await club.pass(5 * MINUTE)
    expect(reached()).toBe(5)
    await club.passInSteps(4 * HOUR, HOUR)
    expect(reached()).toBe(13)
    await club.pass(DAY)
    expect(reached()).toBe(15)
  })

  test('one account gets ten of them a day', async () => {
    const player = await club.enrol({ confirmed: false })
    for (let hour = 0; hour < 4; hour++) {
      await club.pass(HOUR)
      for (const _ of [1, 2, 3]) await player.post('/me/confirmation')
    }
    expect(await club.lettersTo(player)).toHaveLength(10)
  })

  test('the last of the daily allowance goes to turn notices, and then clocks stop', async () => {
    const games = await startGames(3)
    await club.db.sentLetter.deleteMany()
    await restart({ MAIL_DAILY_LIMIT: '10' })
    const before = club.mail.letters.length
    const [host, guest] = games[0].players
    for (let count = 0; count < 9; count++) await club.invite([guest, host], { clock: null })
    await club.server.catchUp()
    expect(club.mail.letters.length - before).toBe(8)
    for (const game of games) await open(game)
    expect(club.mail.letters.length - before).toBe(10)
    expect(await turnNotices(games[2].players[1])).toHaveLength(0)
    await club.pass(DAY)
    expect(await turnNotices(games[2].players[1])).toHaveLength(1)
    expect(await timeLeft(games[2])).toBe(DAY)
    const invitations = club.mail.letters
      .slice(before)
      .filter((letter) => /invitation/.test(titleOf(letter)))
    expect(invitations).toHaveLength(9)
  })

  test('remarks and gifts of time that wait for the allowance go as one letter each', async () => {
    await restart({ MAIL_DAILY_LIMIT: '' })
    const { path, players } = await club.game({ clock: { perMove: 'P7D' } })
    const [reader, writer] = players
    await club.server.catchUp()
    await restart({ MAIL_DAILY_LIMIT: '3' })
    const before = (await club.lettersTo(reader)).length
    for (const text of ['One', 'Two', 'Three']) {
      await writer.post(`${path}/talk`, { text })
      await writer.post(`${path}/time`, { add: 'P1D' })
      await club.server.catchUp()
    }
    await club.pass(DAY)
    expect((await club.lettersTo(reader)).slice(before).map(plain)).toEqual([
      expect.stringContaining('One • Two • Three'),
      expect.stringMatching(/(gives you 1 day more.*){3}9 days left/s),
    ])
  })
})
