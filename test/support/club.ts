import { afterAll, beforeAll, expect } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { MailCatcher, tokenIn } from '../../scripts/support/mail-catcher.js'
import { fairDealer } from '../../src/play/context.js'
import { sealOf } from '../../src/rules/chance.js'
import { readSettings } from '../../src/server/settings.js'
import { startServer } from '../../src/server/start-server.js'
import { createLog } from '../../src/support/log.js'
import { HANDS } from './games.js'
import { freshDatabase } from './scratch.js'

export const PASSWORD = 'correct horse'

/** A real server on a database of its own, with a real SMTP server, and a clock and a dealer that the test controls. */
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
    const usual = {
      PORT: '0',
      PUBLIC_URL: 'https://club.example',
      RATE_LIMIT: 'off',
      BACKUP_KEEP: '0',
      SMTP_URL: this.mail.url,
    }
    this.settings = {
      ...usual,
      MAIL_FROM: 'Club <club@club.example>',
      ...this.database.settings,
      ...settings,
    }
    await this.start()
    return this
  }

  async start() {
    const dealer = {
      newSeed: () => sealOf(`seed ${this.seeds++}`),
      deal: (...terms) =>
        this.hands
          ? { seats: this.hands.map((_, index) => index + 1), deal: { hands: this.hands } }
          : fairDealer.deal(...terms),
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
  }

  /** Time passes with the server running, as if it had beaten its heart and read its mailbox all along. */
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

  async enrol({ confirmed = true, ...fields } = {}) {
    const number = ++this.accounts
    const account = {
      name: `player${number}`,
      email: `player${number}@mail.example`,
      language: 'en',
      ...fields,
    }
    expect((await this.guest.post('/accounts', { ...account, password: PASSWORD })).status).toBe(
      201,
    )
    if (confirmed)
      await this.guest.post('/accounts/confirm', {
        token: tokenIn(await this.lastLetterTo(account)),
      })
    const { token } = (
      await this.guest.post('/sessions', { login: account.name, password: PASSWORD })
    ).body
    return Object.assign(new Client(this.server.url, token), account)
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
    const seated = players ?? [await this.enrol(), await this.enrol()]
    this.hands = hands
    const game = await this.invite(seated, terms)
    await this.server.catchUp()
    for (const player of seated.slice(1))
      expect((await player.post(`${game.path}/accept`)).status).toBe(200)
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
      expect(
        (await players[mover].post(`${path}/moves`, { turn, move: greedyMove(view) })).status,
      ).toBe(201)
    }
  }
}

export function useClub(settings = {}, onPostgres = undefined, club = new Club()) {
  beforeAll(async () => void (await club.open(settings, onPostgres)))
  afterAll(() => club.close())
  return club
}

export const outcome = ({ status, body }) => [status, body.code]
