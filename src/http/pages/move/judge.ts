/** What the rules make of a move's text. It runs both on the server and in the browser. */

import type { Presenter } from '../../../protocol/games/presenter.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { previewRow } from '../../../protocol/sheet/preview-row.js'
import type { Grid } from '../../../protocol/sheet/sheet.js'
import type { MoveRules } from '../../../rules/ruleset.js'
import type { Words } from '../../../support/words.js'

/** The part of one game's code that its move form needs. */
export interface GameCode {
  readonly rules: MoveRules
  readonly presenter: Presenter
}

export interface MoveContext extends GameCode {
  /** The game as the mover sees it, without its past. */
  readonly position: Protocol
  readonly words: Words
}

/** A move that the rules allow, with what it would do. */
export interface LegalMove {
  readonly kind: 'legal'
  readonly text: string
  readonly effects: readonly string[]
  /** The row that it would add to the blank. */
  readonly row: Grid
}

/** Why the move cannot be sent yet. It is `unread` until the server has read the typed words. */
interface Obstacle {
  readonly kind: 'incomplete' | 'illegal' | 'unread'
  readonly text: string
  /** The legal moves that the typed words may mean. */
  readonly readings?: readonly LegalMove[]
}

export type Verdict = LegalMove | Obstacle

/** What the server made of a typed text: one move in notation, or doubts and what may be meant. */
export type TypedMove = { readonly typed: string } & (
  | { readonly sure: string }
  | { readonly doubts: string; readonly readings: readonly string[] }
)

export function judgeMove(context: MoveContext, text: string): Verdict {
  const { rules, presenter, position, words } = context
  const { view, reader } = position.game
  const move = rules.parseMove(view, text)
  if (!move.ok) return { kind: 'illegal', text: words.explain(move.refusal) }
  const preview = rules.preview(view, move.value)
  if (!preview.ok) return { kind: 'illegal', text: words.explain(preview.refusal) }
  return {
    kind: 'legal',
    text: rules.printMove(view, move.value, words.language),
    effects: presenter.describePreview(preview.value, position.names, words),
    row: previewRow(presenter, position, reader ?? 0, move.value, preview.value, words),
  }
}

/** The notation is taken as it stands, since the page shows every move back before it is sent. */
export function judgeTyped(context: MoveContext, typed: string, read: TypedMove | null): Verdict {
  const asNotation = judgeMove(context, typed)
  if (asNotation.kind === 'legal') return asNotation
  if (read?.typed !== typed) return { kind: 'unread', text: context.words.say('page.move.unread') }
  if ('sure' in read) return judgeMove(context, read.sure)
  const judged = read.readings.map((reading) => judgeMove(context, reading))
  const readings = judged.filter((reading) => reading.kind === 'legal')
  return { kind: readings.length > 0 ? 'incomplete' : 'illegal', text: read.doubts, readings }
}
