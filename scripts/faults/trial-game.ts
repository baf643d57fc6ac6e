/** One game, played by the API or by letter, and the check of it afterwards. */
import { setTimeout as sleep } from 'node:timers/promises'
import { SECOND } from '../../src/support/time.js'
import type { Answer } from '../support/client.js'
import { greedyMove } from '../support/greedy-player.js'
import type { Caught } from '../support/mail-catcher.js'
import { itemAt, type Member } from '../support/members.js'
import { GameLetters, type Topic } from './game-letters.js'
import type { Servers } from './servers.js'
import { waitUntil } from './wait-until.js'

const textsOf = (moves: readonly { text: string }[]): string[] => moves.map(({ text }) => text)

const secondsSince = (moment: number): number => Math.round((performance.now() - moment) / SECOND)

export class TrialGame {
  /** The moves that the server has acknowledged, in order. */
  readonly acknowledged: string[] = []
  readonly #problems: string[] = []
  readonly #servers: Servers
  readonly #players: readonly Member[]
  readonly #byLetter: boolean
  readonly #lettersBeforeRestore = new GameLetters()
  #letters = this.#lettersBeforeRestore
  /** The turn to which a restore took the game back, if it was running then. */
  #restoredTurn: number | undefined
  /** Where the time of the latest turn went, which tells a starved machine from a fault. */
  #latestTurn = ''
  id = ''
  isOver = false

  constructor(servers: Servers, players: readonly Member[], byLetter: boolean) {
    this.#servers = servers
    this.#players = players
    this.#byLetter = byLetter
  }

  get #path(): string {
    return `/games/${this.id}`
  }

  async #look(player: Member = itemAt(this.#players, 0)): Promise<Answer['body']> {
    return (await this.#servers.ask(player, this.#path)).body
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

  async accept(): Promise<void> {
    await this.#servers.ask(itemAt(this.#players, 1), `${this.#path}/accept`, {})
  }

  receive(letter: Caught): void {
    this.#letters.add(letter)
  }

  /** Gives whether the server took the move. */
  async #send(player: Member, turn: number, move: string, topic: Topic): Promise<boolean> {
    if (!this.#byLetter) {
      const { status } = await this.#servers.ask(player, `${this.#path}/moves`, { turn, move })
      return status < 400
    }
    const to = this.#letters.replyAddressOf(player, topic)
    const messageId = `<${turn}.${this.id}@mail.example>`
    await this.#servers.mail({ from: player.email, to, text: move, messageId })
    return true
  }

  /** Plays on from the last acknowledged move, to the end or until the signal. */
  async play(thinkFor: () => number, signal: AbortSignal): Promise<void> {
    const { you } = await this.#look()
    const seated = you === 1 ? this.#players : this.#players.toReversed()
    for (let turn = this.acknowledged.length + 1; ; turn++) {
      const player = itemAt(seated, turn - 1)
      const { status, view } = await this.#look(player)
      if (status !== 'running') break
      const askedAt = performance.now()
      const move = greedyMove(view)
      const topic = turn === this.#restoredTurn ? 'restored' : view.round
      // One who plays by letter knows nothing until the notice comes.
      const knowsOfTurn = (): boolean =>
        !this.#byLetter || this.#letters.replyAddressOf(player, topic) !== undefined
      if (!(await waitUntil(() => signal.aborted || knowsOfTurn()))) {
        this.#problems.push(`the notice of turn ${turn} never came`)
        break
      }
      this.#latestTurn = `turn ${turn} was known of after ${secondsSince(askedAt)} s`
      await sleep(thinkFor(), undefined, { signal }).catch(() => {})
      if (signal.aborted) return
      const isTaken = await this.#send(player, turn, move, topic)
      this.#latestTurn += `, and its move was answered after ${secondsSince(askedAt)} s`
      if (!isTaken) break
      this.acknowledged.push(move)
    }
    this.isOver = true
  }

  /** For when the servers are stopped. A turn that is played again gets a new notice. */
  expectRestore(): void {
    this.#letters = new GameLetters()
  }

  /** Forgets the moves that the restore took back. The first `saved` must have stayed. */
  async goBack(saved: number): Promise<void> {
    const { status, turn, moves } = await this.#look()
    const stored = textsOf(moves)
    if (stored.length < saved) this.#problems.push('the backup lacks an acknowledged move')
    this.acknowledged.splice(stored.length)
    if (status !== 'running') return
    this.#restoredTurn = turn
    this.isOver = false
  }

  #allHaveGot(topic: Topic, ...among: GameLetters[]): boolean {
    const hasGot = (player: Member): boolean =>
      among.some((letters) => letters.replyAddressOf(player, topic) !== undefined)
    return this.#players.every(hasGot)
  }

  /** Only `play` awaits notices, since one that is held up past its turn is rightly dropped. */
  get hasLastLetters(): boolean {
    if (this.#restoredTurn) return this.#allHaveGot('result', this.#letters)
    return this.#allHaveGot('result', this.#letters, this.#lettersBeforeRestore)
  }

  get #allLetters(): GameLetters[] {
    return [...new Set([this.#lettersBeforeRestore, this.#letters])]
  }

  get repeats(): number {
    return this.#allLetters.reduce((sum, { repeats }) => sum + repeats, 0)
  }

  async problems(): Promise<string[]> {
    const { moves, result } = await this.#look()
    const problems = [...this.#problems]
    if (!['played-out', 'bankruptcy'].includes(result?.reason)) {
      problems.push(`it ended by ${result?.reason}; ${this.#latestTurn}`)
    }
    if (textsOf(moves).join() !== this.acknowledged.join()) {
      problems.push('its moves are not those acknowledged')
    }
    if (!this.hasLastLetters) problems.push('a result never came')
    if (this.#allLetters.some(({ hasDouble }) => hasDouble)) {
      problems.push('a letter came again with another Message-ID')
    }
    return problems.map((problem) => `${this.id}: ${problem}`)
  }

  /** That news is rightly dropped if the game has been played to its end before the letter's turn. */
  get knowsOfRestore(): boolean {
    if (!this.#restoredTurn) return true
    return this.#allHaveGot('restored', this.#letters) || this.#allHaveGot('result', this.#letters)
  }
}
