/** The move form of a game's page. Its state is in the address, so Back and reload lose nothing. */
import { tryOnView } from '../../play/turns/trial.js'
import type { Entered, MoveForm } from '../../protocol/games/move-form.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import type { Protocol } from '../../protocol/protocol.js'
import { drawHtml } from '../../protocol/render/html.js'
import { previewRow } from '../../protocol/sheet/preview-row.js'
import { rulesetOf } from '../../rules/catalogue.js'
import type { Words } from '../../support/words.js'

export interface MoveView {
  readonly turn: number
  readonly seat: number
  readonly parts: MoveForm['parts']
  readonly typed: string
  /** What is entered, as a query. */
  readonly state: string
  /** Why the move cannot be sent yet. */
  readonly obstacle?: { readonly text: string; readonly isFault: boolean }
  readonly trial?: {
    readonly text: string
    readonly lines: readonly string[]
    readonly row: string
  }
  readonly wantsReview: boolean
}

const NOT_FIELDS = ['set', 'review', 'lang', 'done', 'after', 'line', 'vary']

/** What was entered for another turn is dropped. A button's `set` is a query of the fields that it changes. */
function fieldsIn(query: Entered, turn: number): Record<string, string> {
  const entered =
    query.turn === String(turn)
      ? { ...query, ...Object.fromEntries(new URLSearchParams(query.set)) }
      : {}
  return Object.fromEntries(
    Object.entries({ ...entered, turn: String(turn) }).filter(
      ([name, value]) => value && !NOT_FIELDS.includes(name),
    ),
  )
}

export function moveViewOf(protocol: Protocol, query: Entered, words: Words): MoveView {
  const { ruleset, view, turn, rulesVersion, reader } = protocol.game
  const presenter = presenterOf(ruleset)
  const entered = fieldsIn(query, turn)
  const { parts, move } = presenter.moveForm(view, entered, words)
  const typed = entered.typed?.trim() ?? ''
  const common = {
    turn,
    seat: reader ?? 0,
    parts,
    typed,
    state: String(new URLSearchParams(entered)),
    wantsReview: Boolean(query.review) && query.turn === String(turn),
  }
  const wanted = typed ? { text: typed } : move
  if ('missing' in wanted) return { ...common, obstacle: { text: wanted.missing, isFault: false } }
  const trial = tryOnView(rulesetOf(ruleset, rulesVersion), view, wanted.text)
  if (!trial.ok)
    return { ...common, obstacle: { text: words.explain(trial.refusal), isFault: true } }
  const { text, preview } = trial.value
  const row = drawHtml(
    previewRow(protocol, reader ?? 0, trial.value.move, preview, words),
    words,
    'pages/parts/blank',
    'page.game.row',
  )
  return {
    ...common,
    trial: {
      text: text[words.language],
      lines: presenter.describePreview(preview, protocol.names, words),
      row,
    },
  }
}
