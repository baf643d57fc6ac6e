import { afterAll, beforeAll, expect } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { MailCatcher, tokenIn } from '../../scripts/support/mail-catcher.js'
import { tokenOf } from '../../scripts/support/members.js'
import { createAccount } from '../../src/accounts/account.js'
import { queueLinkLetter } from '../../src/accounts/links.js'
import { hashPassword } from '../../src/accounts/passwords.js'
import { secretNamed } from '../../src/db/database.js'
import { fairDealer } from '../../src/play/context.js'
import { sealOf } from '../../src/rules/chance.js'
import { readSettings } from '../../src/server/settings.js'
import { startServer } from '../../src/server/start-server.js'
import { createLog } from '../../src/support/log.js'
import { HANDS } from './games.js'
import { undocumentedErrors } from './openapi.js'
import { freshDatabase } from './scratch.js'

export const PASSWORD = 'correct horse'
const PASSWORD_HASH = await hashPassword(PASSWORD)

/**
 * A real server on a database of its own, which sends its letters to a real SMTP server.
 * The test controls its clock and its dealer.
 */
export class Club {
  mail = new MailCatcher()
  log = []
  time = new Date('2026-09-14T06:00:00Z')
  /** The hands of the next game, seated in the order of the invitation; null for a fair deal. */
  hands = null
  mailboxIsDown = false
  seeds = 0
  accounts = 0

  async open(settings = {}, onPostgres = undefined) {
    this.database = await freshDatabase(onPostgres)
    await this.mail.start()
    this.settings = {
      PORT: '0',
      PUBLIC_URL: 'https://club.example',
      RATE_LIMIT: 'off',
      BACKUP_KEEP: '0',
      SMTP_URL: this.mail.url,
      MAIL_FROM: 'Club <club@club.example>',
      ...this.database.settings,
      ...settings,
    }
    await this.start()
    return this
  }

  #deal(...terms) {
    if (!this.hands) return fairDealer.deal(...terms)
    const seats = this.hands.map((_, index) => index + 1)
    return { seats, deal: { hands: this.hands } }
  }

  async start() {
    const dealer = {
      newSeed: () => sealOf(`seed ${this.seeds++}`),
      deal: (...terms) => this.#deal(...terms),
    }
    const log = createLog('debug', { write: (line) => this.log.push(JSON.parse(line)) })
    this.server = await startServer(readSettings(this.settings), {
      now: () => this.time,
      dealer,
      log,
    })
    // Clients outlive a restart.
    this.settings.PORT = new URL(this.server.url).port
    if (this.server.replyPort) this.settings.SMTP_LISTEN = `127.0.0.1:${this.server.replyPort}`
    this.db = this.server.services.db
    this.guest = new Client(this.server.url)
  }

  async close() {
    await this.server.stop()
    await this.mail.stop()
    await this.database.drop()
    expect(undocumentedErrors(this.log)).toEqual([])
  }

  /** Moves the clock, and the heartbeats with it, so that the server sees no outage. */
  async pass(milliseconds) {
    await this.server.catchUp()
    const time = new Date(this.time.getTime() + milliseconds)
    await this.db.heartbeat.updateMany({
      where: this.mailboxIsDown ? { name: 'process' } : {},
      data: { at: time },
    })
    this.time = time
    await this.server.catchUp()
  }

  async passInSteps(milliseconds, step) {
    for (let left = milliseconds; left > 0; left -= step) await this.pass(Math.min(left, step))
  }

  async lettersTo({ email }) {
    await this.server.catchUp()
    return this.mail.to(email)
  }

  async lastLetterTo(player) {
    return (await this.lettersTo(player)).at(-1)
  }

  #nextAccount(fields) {
    const name = `player${++this.accounts}`
    return { name, email: `${name}@mail.example`, language: 'en', ...fields }
  }

  async #confirm(account) {
    const token = tokenIn(await this.lastLetterTo(account))
    const answer = await this.guest.post('/accounts/confirm', { token })
    expect(answer.status, answer.body.detail).toBe(200)
  }

  /** Gives a signed-in client, which also has the account's fields. It uses the API alone. */
  async signUp({ confirmed = true, ...fields } = {}) {
    const account = this.#nextAccount(fields)
    const answer = await this.guest.post('/accounts', { ...account, password: PASSWORD })
    expect(answer.status, answer.body.detail).toBe(201)
    if (confirmed) await this.#confirm(account)
    const session = await this.guest.post('/sessions', { login: account.name, password: PASSWORD })
    return Object.assign(new Client(this.server.url, session.body.token), account)
  }

  /** Has the same result as `signUp`, first letter included, without the slow password hashes. */
  async enrol({ confirmed = true, ...fields } = {}) {
    const { db, time } = this
    const account = this.#nextAccount(fields)
    const row = { timeZone: 'UTC', passwordHash: PASSWORD_HASH, ...account }
    const { id, subject } = await createAccount(db, time, row)
    await queueLinkLetter(db, time, id, 'confirm-address', account.email)
    if (confirmed) await this.#confirm(account)
    const secret = this.settings.JWT_SECRET ?? (await secretNamed(db, 'jwt'))
    return Object.assign(new Client(this.server.url, tokenOf(subject, secret)), account)
  }

  async enrolMany(count, fields = {}) {
    const players = []
    while (players.length < count) players.push(await this.enrol(fields))
    return players
  }

  async invite([author, ...others], terms = {}) {
    const answer = await author.post('/games', {
      game: 'aktsioner',
      opponents: others.map(({ name }) => name),
      ...terms,
    })
    expect(answer.status, answer.body.detail).toBe(201)
    return { id: answer.body.id, path: `/games/${answer.body.id}` }
  }

  /** A started game. With `hands`, the players sit in the order given. */
  async game({ players = undefined, hands = HANDS.slice(0, players?.length ?? 2), ...terms } = {}) {
    const seated = players ?? (await this.enrolMany(2))
    this.hands = hands
    const game = await this.invite(seated, terms)
    await this.server.catchUp()
    for (const player of seated.slice(1)) {
      const answer = await player.post(`${game.path}/accept`)
      expect(answer.status, answer.body.detail).toBe(200)
    }
    this.hands = null
    return { ...game, players: seated }
  }

  /** Plays so many moves, or to the end, and gives the game as it then stands. */
  async play({ path, players }, moves = Number.POSITIVE_INFINITY) {
    for (let played = 0; ; played++) {
      const views = await Promise.all(players.map(async (player) => (await player.get(path)).body))
      const mover = views.findIndex(({ awaitsYou }) => awaitsYou)
      if (mover < 0 || played === moves) return views[0]
      const { turn, view } = views[mover]
      const answer = await players[mover].post(`${path}/moves`, { turn, move: greedyMove(view) })
      expect(answer.status, answer.body.detail).toBe(201)
    }
  }
}

/** One club for all the tests of a file or a `describe`. */
export function useClub(settings = {}, onPostgres = undefined, club = new Club()) {
  beforeAll(async () => {
    await club.open(settings, onPostgres)
  })
  afterAll(() => club.close())
  return club
}

export const outcome = ({ status, body }) => [status, body.code]
