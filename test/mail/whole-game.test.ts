import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  inject,
  onTestFinished,
  test,
} from 'vitest'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { DAY, HOUR, MINUTE } from '../../src/support/time.js'
import { OPENING } from '../support/games.js'
import {
  BY_SMTP,
  MailClub,
  plain,
  REPLY_ADDRESS,
  replyTo,
  sendBySmtp,
  titleOf,
} from '../support/mail.js'
import { dovecotPath, postfixPath, postgresUrl } from '../support/needs.js'
import { pdfText } from '../support/pdf.js'
import { certificateIn } from '../support/programs/certificate.js'
import { Dovecot } from '../support/programs/dovecot.js'
import { JUNK_MARK, Postfix } from '../support/programs/postfix.js'

const numbers = (text) =>
  Object.fromEntries(
    ['blue', 'red', 'yellow', 'green'].map((colour, index) => [colour, text(index)]),
  )
const latin = (text) =>
  text
    .replace(/[скжз]/g, (letter) => 'bryg'['скжз'.indexOf(letter)])
    .replace('−', '-')
    .replace('×', 'x')
    .replace('÷', ':')

/** The position as a player reads it in a notice, with no help from the API. */
function viewFrom(letter, name) {
  const text = plain(letter)
  const prices = /^(?:Prices|Курсы): (.*)/m.exec(text)[1].match(/\d+/g)
  const holders = [
    ...text.matchAll(/^(.+): (?:shares|акции|no shares|акций нет)(.*);\n {2}\D+([\d ,]+?), \D/gm),
  ]
  const hand = [...text.matchAll(/^ *(\S+) {2}\(/gm)].map(([, card]) => latin(card))
  const round = Number(/round (\d+) of|(\d+)-й из/.exec(text).slice(1).join(''))
  const seats = holders.map(([, , shares, cash]) => ({
    shares: numbers((index) =>
      Number(new RegExp(`(\\d+)${'bryg'[index]}`).exec(latin(shares))?.[1] ?? 0),
    ),
    cash: Number(cash.replace(/\D/g, '')),
    played: [],
    out: null,
  }))
  const you = holders.findIndex((holder) => holder[1] === name) + 1
  return {
    options: { format: '4x6', lastMoveCompensation: true },
    round,
    prices: numbers((index) => Number(prices[index])),
    seats,
    you,
    hand,
  }
}

/** After Anna has signed up, nobody uses the API, and Boris has no account at all. */
async function playByMail(club, headersIn = (_turn) => ({})) {
  const anna = await club.enrol({ name: 'Анна', language: 'ru', timeZone: 'Europe/Moscow' })
  const boris = { name: 'Boris', email: 'boris@mail.example', language: 'en' }
  expect(titleOf(await club.reply(anna, `Здравствуйте!\nпригласить ${boris.email}`))).toBe(
    'Приглашение в партию 1-A отправлено',
  )
  await club.reply(boris, 'language en\nname Boris\naccept')
  const answered = new Set()
  for (let turn = 1; turn <= 20; turn++) {
    await club.server.catchUp()
    const notice = club.mail.letters.findLast(
      (letter) => /^Your move: |, ваш /.test(titleOf(letter)) && !answered.has(letter),
    )
    answered.add(notice)
    const player = notice.recipient === anna.email ? anna : boris
    const move = greedyMove(viewFrom(notice, player.name), player.language)
    const receipt = await club.reply(
      player,
      player === anna ? `Добрый день!\n\n${move.replaceAll(' / ', '\n')}\n\n-- \nАнна` : move,
      { letter: notice, headers: headersIn(turn) },
    )
    expect(plain(receipt)).toContain(`${player === anna ? 'Ваш ход' : 'Your move'}: ${move}`)
    await club.pass(10 * MINUTE)
  }
  const { result, moves } = (await club.guest.get('/games/1-A')).body
  expect([result.reason, moves.length]).toEqual(['played-out', 20])
  const { attachments } = await club.lastLetterTo(boris)
  expect(await pdfText(Buffer.from(attachments[0].content))).toContain(
    result.scores[0].toLocaleString('en'),
  )
}

test('two players finish a game by mail alone, over SMTP', async () => {
  const club = await new MailClub().open(BY_SMTP)
  onTestFinished(() => club.close())
  await playByMail(club)
})

/** Its letters go out through Postfix, and replies come through Postfix to a mailbox on Dovecot. */
class PostfixClub extends MailClub {
  dovecot = new Dovecot()
  postfix = new Postfix()

  async start() {
    await this.dovecot.open(certificateIn(inject('scratch')))
    this.dovecot.addJunkFolder()
    await this.postfix.open(this.dovecot, this.mail.port)
    Object.assign(this.settings, { SMTP_URL: this.postfix.url, IMAP_URL: this.dovecot.secureUrl })
    await super.start()
    const { catchUp } = this.server
    this.server.catchUp = () => catchUp().then(() => this.postfix.drain())
  }

  async close() {
    await super.close()
    await this.postfix.close()
    await this.dovecot.close()
  }

  deliver = async (raw, envelope) => {
    await sendBySmtp(this.postfix.inboundPort, raw, envelope)
    await this.postfix.drain()
  }
}

describe.skipIf(!dovecotPath || !postfixPath)('through Postfix and Dovecot, with TLS', () => {
  const club = new PostfixClub()
  const isRoot = process.getuid() === 0
  beforeAll(async () => {
    if (!isRoot) return
    const settings = { MAIL_FROM: REPLY_ADDRESS, MAIL_REPLY_ADDRESS: REPLY_ADDRESS }
    await club.open(settings, Boolean(postgresUrl))
    return () => club.close()
  })
  beforeEach(({ skip }) => skip(!isRoot, 'Only root can start Postfix'))

  test('two players finish a game by mail alone, though one reply is filed as junk', async () => {
    await playByMail(club, (turn) => (turn === 7 ? JUNK_MARK : {}))
    expect(club.dovecot.lettersIn('.Spam')).toEqual([expect.stringMatching(/:2,S$/)])
    expect(club.dovecot.unread).toBe(0)
    const received = club.mail.letters.at(-1).headers.findLast(({ key }) => key === 'received')
    // This is RFC 3848's word for a letter that was taken with TLS and a password.
    expect(received.value).toContain('(Postfix) with ESMTPSA')
  })

  test('a bounce that Postfix writes shows on the site', async () => {
    const { path, players } = await club.game()
    club.mail.refusals.set(players[1].email, 550)
    await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    const refusal = async () => (await players[1].get('/me')).body.mailRefused?.reason
    await expect.poll(refusal).toContain('550 No such mailbox')
  })
})

describe.skipIf(!dovecotPath)('with a mailbox on Dovecot', () => {
  const dovecot = new Dovecot()
  const club = new MailClub()
  club.deliver = async (raw) => dovecot.deliver(raw)
  beforeAll(
    async () =>
      void (await club.open({
        MAIL_REPLY_ADDRESS: REPLY_ADDRESS,
        IMAP_URL: (await dovecot.open()).url,
      })),
  )
  afterAll(() => club.close().then(() => dovecot.close()))

  test('the server comes back to the mailbox by itself, and finds a letter that someone has opened there', async () => {
    const { path, players } = await club.game()
    const reply = await replyTo(await club.lastLetterTo(players[0]), OPENING)
    await dovecot.stop()
    await dovecot.start()
    dovecot.deliver(reply, { read: true })
    await expect.poll(async () => (await players[0].get(path)).body.held?.text).toBe(OPENING)
  })

  test('after the mailbox was away, what waited is read first and the time is given back', async () => {
    const terms = { clock: { perMove: 'P1D' }, casual: false }
    const [written, silent] = [await club.game(terms), await club.game(terms)]
    const notice = await club.lastLetterTo(written.players[0])
    await club.pass(20 * HOUR)
    await dovecot.stop()
    club.mailboxIsDown = true
    dovecot.deliver(await replyTo(notice, OPENING))
    await club.passInSteps(3 * DAY, DAY)
    await dovecot.start()
    await club.server.catchUp()
    club.mailboxIsDown = false
    await club.pass(10 * MINUTE)
    expect((await club.guest.get(written.path)).body).toMatchObject({ status: 'running', turn: 2 })
    const { deadline } = (await club.guest.get(silent.path)).body.seats[0]
    expect(new Date(deadline) - club.time).toBe(4 * HOUR - 10 * MINUTE)
  })

  test('a letter stays unread until its outcome is committed', async () => {
    const { path, players } = await club.game()
    const reply = await replyTo(await club.lastLetterTo(players[0]), OPENING)
    await club.db.$executeRawUnsafe(
      `ALTER TABLE "Job" ADD CONSTRAINT broken CHECK (kind <> 'answer') NOT VALID`,
    )
    dovecot.deliver(reply)
    await club.server.catchUp()
    await club.db.$executeRawUnsafe('ALTER TABLE "Job" DROP CONSTRAINT broken')
    expect([dovecot.unread, (await players[0].get(path)).body.held]).toEqual([1, null])
    await club.server.catchUp()
    expect([dovecot.unread, (await players[0].get(path)).body.held.text]).toEqual([0, OPENING])
  })

  test('a letter over 10 MB is not fetched, and its writer is told', async () => {
    const { players } = await club.game()
    const attachments = [{ filename: 'photo.jpg', content: Buffer.alloc(8_000_000) }]
    expect(plain(await club.reply(players[0], OPENING, { attachments }))).toContain('at most 10 MB')
  })
})
