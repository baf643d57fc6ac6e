import { type GameReport, readGame } from '../../play/read/report.js'
import { failure } from '../../support/failure.js'
import type { Recipient } from '../context.js'

/** The game that a reply is about. It is read once, however many steps of the reply need it. */
export class CurrentGame {
  readonly #recipient: Recipient
  readonly #id: string | undefined
  #report: GameReport | undefined

  constructor(recipient: Recipient, id: string | undefined) {
    this.#recipient = recipient
    this.#id = id
  }

  async read(): Promise<GameReport> {
    if (!this.#id) throw failure('invalid', 'which-game')
    const { context, account } = this.#recipient
    this.#report ??= await readGame(context, this.#id, account.id)
    return this.#report
  }

  /** Called when the game may have changed. With no report, it is read again when next needed. */
  changed(report?: GameReport): void {
    this.#report = report
  }
}
