/** One game, played by the API or by letter, and the check of it afterwards. */
import { setTimeout as sleep } from 'node:timers/promises'
import { greedyMove } from '../support/greedy-player.js'
import type { Caught } from '../support/mail-catcher.js'
import { itemAt, type Member } from '../support/members.js'
import type { Site } from './site.js'

export const MOVES_IN_A_GAME = 16

export class Table {
  /** The moves that the server has acknowledged, in order. */
  readonly acknowledged: string[] = []
  /** The turn notices, by stage, such as "round 2 of 8" with the reader. */
  readonly #notices = new Map<string, { to: string; messageIds: Set<string | undefined> }>()
  readonly #results = new Map<string, Set<string | undefined>>()
  readonly #site: Site
  readonly #players: readonly Member[]
  readonly #byLetter: boolean
  id = ''
  repeats = 0

  constructor(site: Site, players: readonly Member[], byLetter: boolean) {
    this.#site = site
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
    this.id = (
      await this.#site.ask(itemAt(this.#players, 0), '/games', { ...terms, opponents })
    ).body.id
  }

  receive({ text = '', recipient, replyTo, messageId, attachments }: Caught): void {
    const [, round] = /^Your move: \S+, \D*(\d+)/.exec(text) ?? []
    const key = `${recipient} ${round}`
    if (round && !this.#notices.has(key))
      this.#notices.set(key, { to: replyTo?.[0]?.address ?? '', messageIds: new Set() })
    if (attachments.length > 0 && !this.#results.has(recipient))
      this.#results.set(recipient, new Set())
    const copies = round
      ? this.#notices.get(key)?.messageIds
      : attachments.length > 0 && this.#results.get(recipient)
    if (!copies) return
    if (copies.size > 0) this.repeats++
    copies.add(messageId)
  }

  async play(thinkFor: () => number): Promise<void> {
    const site = this.#site
    const guest = itemAt(this.#players, 1)
    const { you } = (await site.ask(guest, `${this.#path}/accept`, {})).body
    const seated = you === 1 ? this.#players.toReversed() : this.#players
    for (let turn = 1; ; turn++) {
      const player = itemAt(seated, turn - 1)
      const { status, view } = (await site.ask(player, this.#path)).body
      if (status !== 'running') return
      const [move, key] = [greedyMove(view), `${player.email} ${view.round}`]
      // One who plays by letter knows nothing until the notice comes.
      while (this.#byLetter && !this.#notices.has(key)) await sleep(100)
      await sleep(thinkFor())
      const to = this.#notices.get(key)?.to ?? ''
      if (this.#byLetter)
        await site.post({
          from: player.email,
          to,
          text: move,
          messageId: `<${turn}.${this.id}@mail.example>`,
        })
      else if ((await site.ask(player, `${this.#path}/moves`, { turn, move })).status >= 400) return
      this.acknowledged.push(move)
    }
  }

  get hasAllLetters(): boolean {
    return (
      this.#notices.size === this.acknowledged.length && this.#results.size === this.#players.length
    )
  }

  async faults(): Promise<string[]> {
    const { moves, result } = (await this.#site.ask(itemAt(this.#players, 0), this.#path)).body
    const copies = [
      ...[...this.#notices.values()].map(({ messageIds }) => messageIds),
      ...this.#results.values(),
    ]
    const claims = {
      [`it ended by ${result?.reason}`]: ['played-out', 'bankruptcy'].includes(result?.reason),
      'its moves are not those acknowledged':
        moves.map(({ text }: { text: string }) => text).join() === this.acknowledged.join(),
      'a letter never came': this.hasAllLetters,
      'a letter came again with another Message-ID': copies.every(({ size }) => size === 1),
    }
    return Object.entries(claims).flatMap(([fault, holds]) => (holds ? [] : `${this.id}: ${fault}`))
  }
}
