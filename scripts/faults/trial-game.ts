/** One game, played by the API or by letter, and the check of it afterwards. */
import { setTimeout as sleep } from 'node:timers/promises'
import { greedyMove } from '../support/greedy-player.js'
import type { Caught } from '../support/mail-catcher.js'
import { itemAt, type Member } from '../support/members.js'
import type { Servers } from './servers.js'

export const MOVES_IN_A_GAME = 16

/** One letter, which may have come more than once. */
interface Received {
  readonly replyTo: string
  readonly messageIds: Set<string | undefined>
}

export class TrialGame {
  /** The moves that the server has acknowledged, in order. */
  readonly acknowledged: string[] = []
  /** By the reader's address and the round. */
  readonly #notices = new Map<string, Received>()
  readonly #results = new Map<string, Received>()
  readonly #servers: Servers
  readonly #players: readonly Member[]
  readonly #byLetter: boolean
  id = ''
  repeats = 0

  constructor(servers: Servers, players: readonly Member[], byLetter: boolean) {
    this.#servers = servers
    this.#players = players
    this.#byLetter = byLetter
  }

  get #path(): string {
    return `/games/${this.id}`
  }

  async invite(seconds: number): Promise<void> {
    const terms = {
      game: 'aktsioner',
      options: { format: '3x5' },
      clock: { perMove: `PT${seconds}S` },
      casual: false,
    }
    const opponents = [itemAt(this.#players, 1).name]
    const author = itemAt(this.#players, 0)
    const { body } = await this.#servers.ask(author, '/games', { ...terms, opponents })
    this.id = body.id
  }

  receive({ text = '', recipient, replyTo, messageId, attachments }: Caught): void {
    const [, round] = /^Your move: \S+, \D*(\d+)/.exec(text) ?? []
    const isResult = attachments.length > 0
    if (!round && !isResult) return
    const letters = round ? this.#notices : this.#results
    const key = `${recipient} ${round ?? 'result'}`
    const known = letters.get(key)
    if (known) {
      this.repeats++
      known.messageIds.add(messageId)
    } else {
      letters.set(key, { replyTo: replyTo?.[0]?.address ?? '', messageIds: new Set([messageId]) })
    }
  }

  /** Gives whether the server took the move. */
  async #send(player: Member, turn: number, move: string, noticeKey: string): Promise<boolean> {
    if (!this.#byLetter) {
      const { status } = await this.#servers.ask(player, `${this.#path}/moves`, { turn, move })
      return status < 400
    }
    const to = this.#notices.get(noticeKey)?.replyTo ?? ''
    const messageId = `<${turn}.${this.id}@mail.example>`
    await this.#servers.mail({ from: player.email, to, text: move, messageId })
    return true
  }

  async play(thinkFor: () => number): Promise<void> {
    const servers = this.#servers
    const guest = itemAt(this.#players, 1)
    const { you } = (await servers.ask(guest, `${this.#path}/accept`, {})).body
    const seated = you === 1 ? this.#players.toReversed() : this.#players
    for (let turn = 1; ; turn++) {
      const player = itemAt(seated, turn - 1)
      const { status, view } = (await servers.ask(player, this.#path)).body
      if (status !== 'running') return
      const move = greedyMove(view)
      const key = `${player.email} ${view.round}`
      // One who plays by letter knows nothing until the notice comes.
      while (this.#byLetter && !this.#notices.has(key)) await sleep(100)
      await sleep(thinkFor())
      if (!(await this.#send(player, turn, move, key))) return
      this.acknowledged.push(move)
    }
  }

  get hasAllLetters(): boolean {
    return (
      this.#notices.size === this.acknowledged.length && this.#results.size === this.#players.length
    )
  }

  async faults(): Promise<string[]> {
    const { moves, result } = (await this.#servers.ask(itemAt(this.#players, 0), this.#path)).body
    const letters = [...this.#notices.values(), ...this.#results.values()]
    const stored: string[] = moves.map(({ text }: { text: string }) => text)
    const faults: string[] = []
    if (!['played-out', 'bankruptcy'].includes(result?.reason)) {
      faults.push(`it ended by ${result?.reason}`)
    }
    if (stored.join() !== this.acknowledged.join()) {
      faults.push('its moves are not those acknowledged')
    }
    if (!this.hasAllLetters) faults.push('a letter never came')
    if (letters.some(({ messageIds }) => messageIds.size > 1)) {
      faults.push('a letter came again with another Message-ID')
    }
    return faults.map((fault) => `${this.id}: ${fault}`)
  }
}
