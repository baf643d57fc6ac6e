/** A letter is written once, as blocks; `templates/letters` sets it as text and as HTML. */

import type { News, Panel } from '../../protocol/games/presenter.js'
import { drawFixedWidth, hasMarks } from '../../protocol/render/fixed-width.js'
import { blankHtml } from '../../protocol/render/letter/blank.js'
import { panelHtml } from '../../protocol/render/letter/panel.js'
import * as palette from '../../protocol/render/palette.js'
import type { Grid } from '../../protocol/sheet/sheet.js'
import type { Words } from '../../support/words.js'
import { fillHtmlLayout, fillTextLayout } from './layouts.js'

export type Block =
  | { readonly kind: 'text' | 'note' | 'heading'; readonly text: string }
  | { readonly kind: 'list'; readonly items: readonly string[] }
  | { readonly kind: 'button' | 'link'; readonly label: string; readonly url: string }
  /** Notation always follows a label on its line, so that no line of ours is a move by itself. */
  | { readonly kind: 'code'; readonly label: string; readonly text: string }
  | ({ readonly kind: 'news' } & News)
  | { readonly kind: 'panel'; readonly panel: Panel }
  | { readonly kind: 'blank'; readonly grid: Grid }

export const PURPOSES = [
  'account',
  'invitation',
  'game',
  'draw',
  'cancel',
  'takeback',
  'resign',
  'choice',
  'puzzle',
] as const

/** What a reply to a letter stands for. */
export interface About {
  /** What a plain "yes" would agree to, if anything. */
  readonly purpose: (typeof PURPOSES)[number]
  readonly game?: string
  /** The one turn that a move in the reply can be for. With a puzzle, that puzzle's number. */
  readonly turn?: number
  /** In a notice of several games, in place of those two: each one's turn by its id. */
  readonly turns?: Readonly<Record<string, number>>
  /** The readings of a move that the letter offers, in their order. */
  readonly choices?: readonly string[]
}

export interface Attachment {
  readonly filename: string
  readonly content: Buffer
}

export interface Letter {
  readonly subject: string
  /** Stored with the reply token, and so it names no player: a name must go with its account. */
  readonly title: string
  readonly blocks: readonly Block[]
  readonly about: About
  readonly attachments?: readonly Attachment[]
  /** The Message-ID of the player's letter that this one answers. */
  readonly answers?: string
}

export const text = (words: string): Block => ({ kind: 'text', text: words })
export const note = (words: string): Block => ({ kind: 'note', text: words })
export const heading = (words: string): Block => ({ kind: 'heading', text: words })
export const code = (label: string, words: string): Block => ({ kind: 'code', label, text: words })
export const list = (items: readonly string[]): Block => ({ kind: 'list', items })

export function renderLetter(letter: Letter, words: Words): { text: string; html: string } {
  const plain = fillTextLayout({ ...letter, words, drawFixedWidth, hasMarks })
  const html = fillHtmlLayout({ ...letter, ...palette, words, blankHtml, panelHtml })
  return { text: `${plain.trim()}\n`, html }
}
