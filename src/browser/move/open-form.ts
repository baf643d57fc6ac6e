/**
 * The move that is being entered. The game's rules draw it at once. Until they have loaded, and in
 * a browser too old for them, the server does.
 */

import { asQuery, fieldsAfterTap } from '../../http/pages/move/query.js'
import type { MoveSetup } from '../../http/pages/move/setup.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { replaceAddress } from '../page/address.js'
import { refreshPage } from '../page/update.js'
import type { DrawMove } from './draw.js'

const TYPING_MS = 250

function withoutEmpty(query: Entered): Record<string, string> {
  const filled = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []))
  return Object.fromEntries(filled)
}

export class OpenForm {
  readonly section: HTMLElement
  #setup: MoveSetup
  #query: Entered
  #draw: DrawMove | null = null
  #timer: number | undefined
  #hasFailed = false

  constructor(section: HTMLElement) {
    this.section = section
    this.#setup = this.#readSetup()
    this.#query = this.#setup.query
  }

  /** Only the server can add a move to a variation, or show one back that it has yet to read. */
  get canReview(): boolean {
    const isWaiting = this.section.hasAttribute('aria-busy')
    return this.#draw !== null && !isWaiting && !this.#setup.frame.variationQuery
  }

  /** Takes the position that the server sent last, and keeps what was entered for its turn. */
  async update(): Promise<void> {
    this.#setup = this.#readSetup()
    if (this.#query.turn !== this.#setup.query.turn) this.#query = this.#setup.query
    this.#show()
    const { script } = this.section.dataset
    if (this.#draw || this.#hasFailed || !script) return
    const loaded: { draw: DrawMove } | null = await import(script).catch(() => null)
    if (!loaded || !this.section.isConnected) return
    this.#draw = loaded.draw
    this.#show()
  }

  /** `changes` is a query of the fields that a tap sets. */
  tap(changes: string): void {
    this.goTo({ ...fieldsAfterTap(this.#query), set: changes })
  }

  /** Shows the move back, or returns from that to the fields. Each is a step for Back to undo. */
  review(isWanted: boolean): void {
    const isNewStep = Boolean(this.#query.review) !== isWanted
    if (isNewStep) history.pushState(null, '', location.href)
    this.goTo({ ...fieldsAfterTap(this.#query), review: isWanted ? 'yes' : '' })
  }

  goTo(query: Entered): void {
    this.#query = { turn: this.#setup.query.turn, ...query }
    this.#show()
  }

  #readSetup(): MoveSetup {
    return JSON.parse(this.section.dataset.setup ?? '')
  }

  #show(): void {
    const isShown = this.#tryToDraw()
    this.#remember()
    clearTimeout(this.#timer)
    if (isShown) {
      this.section.removeAttribute('aria-busy')
    } else {
      this.section.setAttribute('aria-busy', 'true')
      this.#timer = window.setTimeout(refreshPage, TYPING_MS)
    }
  }

  /** Says whether the form now shows all that was entered. */
  #tryToDraw(): boolean {
    try {
      const draft = this.#draw?.(this.section, this.#setup, this.#query)
      if (draft) return draft.verdict.kind !== 'unread'
    } catch (error) {
      console.error(error)
      this.#draw = null
      this.section.removeAttribute('data-drawn')
      this.#hasFailed = true
    }
    return asQuery(fieldsAfterTap(this.#query)) === asQuery(fieldsAfterTap(this.#setup.query))
  }

  /** Keeps the move in the address, and in the page's other forms, which come back to it. */
  #remember(): void {
    const { path, frame } = this.#setup
    const fields = fieldsAfterTap(this.#query)
    const isInAddress = this.#query === this.#setup.query && location.pathname === path
    if (isInAddress) return
    // The server needs the last tap apart, to say what else it has changed.
    const state = this.#draw ? { ...fields, review: this.#query.review } : this.#query
    const lang = new URLSearchParams(location.search).get('lang') ?? ''
    const query = { ...frame.variationQuery, ...state, lang }
    // The browser may have yet to scroll to the part that the address names.
    replaceAddress(`${path}?${asQuery(withoutEmpty(query))}${location.hash}`)
    if (frame.variationQuery) return
    for (const input of document.querySelectorAll<HTMLInputElement>('input[name=state]')) {
      input.value = asQuery(fields)
    }
  }
}
