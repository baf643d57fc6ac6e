/** A move that is being entered. It lives in the address, so Back and reload lose nothing. */

import { tryOnView } from '../../../play/turns/trial.js'
import { explainDoubts } from '../../../protocol/doubts.js'
import type { Entered, MoveForm } from '../../../protocol/games/move-form.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { previewRow } from '../../../protocol/sheet/preview-row.js'
import type { Grid } from '../../../protocol/sheet/sheet.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { findMove } from '../../../rules/plain/find.js'
import { sureMove, understand } from '../../../rules/plain/understand.js'
import type { Words } from '../../../support/words.js'
import { filledFields } from '../forms/entered.js'

/** A move that the rules allow, with what it would do. */
export interface LegalMove {
  readonly kind: 'legal'
  readonly text: string
  readonly effects: readonly string[]
  /** The row that it would add to the blank. */
  readonly row: Grid
}

/** Why the move cannot be sent yet. */
interface Obstacle {
  readonly kind: 'incomplete' | 'illegal'
  readonly text: string
  /** The legal moves that the typed words may mean. */
  readonly readings?: readonly LegalMove[]
}

export interface MoveDraft {
  readonly turn: number
  readonly seat: number
  readonly parts: MoveForm['parts']
  /** The move in notation or in words, if it was typed. It overrides the other fields. */
  readonly typed: string
  /** All that has been entered, as a query. */
  readonly query: string
  readonly verdict: LegalMove | Obstacle
  /** The player has pressed the form's main button. */
  readonly wantsReview: boolean
}

/** The names in a game's address that are no part of a move. */
const OTHER_PARAMETERS = ['set', 'review', 'lang', 'done', 'after', 'line', 'vary']

const LONGEST_IN_WORDS = 2000

function moveFields(query: Entered): Record<string, string> {
  // A stepper's button sends `set`, which is itself a query of the fields that it changes.
  const changes = Object.fromEntries(new URLSearchParams(query.set))
  const fields = Object.entries({ ...query, ...changes, turn: query.turn })
  const own = fields.filter(([name]) => !OTHER_PARAMETERS.includes(name))
  return filledFields(Object.fromEntries(own))
}

function judgeMove(protocol: Protocol, text: string, words: Words): LegalMove | Obstacle {
  const { ruleset, rulesVersion, view, reader } = protocol.game
  const trial = tryOnView(rulesetOf(ruleset, rulesVersion), view, text)
  if (!trial.ok) return { kind: 'illegal', text: words.explain(trial.refusal) }
  const { move, preview } = trial.value
  return {
    kind: 'legal',
    text: trial.value.text[words.language],
    effects: presenterOf(ruleset).describePreview(preview, protocol.names, words),
    row: previewRow(protocol, reader ?? 0, move, preview, words),
  }
}

/** The notation is taken as it stands, since the page shows every move back before it is sent. */
function judgeTyped(protocol: Protocol, typed: string, words: Words): LegalMove | Obstacle {
  const asNotation = judgeMove(protocol, typed, words)
  const { ruleset, rulesVersion, view } = protocol.game
  const rules = rulesetOf(ruleset, rulesVersion)
  const isInWords = asNotation.kind !== 'legal' && typed.length <= LONGEST_IN_WORDS
  const found = isInWords && findMove(rules.plainWords.lexicon, typed.split('\n'))
  if (!found) return asNotation
  const understanding = understand(rules, view, found)
  const sure = sureMove(understanding)
  if (sure) return judgeMove(protocol, sure, words)
  const judged = understanding.readings.map((reading) => judgeMove(protocol, reading, words))
  const readings = judged.filter((reading) => reading.kind === 'legal')
  const text = explainDoubts(understanding, words).join(' ')
  return { kind: readings.length > 0 ? 'incomplete' : 'illegal', text, readings }
}

export function draftMove(protocol: Protocol, query: Entered, words: Words): MoveDraft {
  const { ruleset, view, turn, reader } = protocol.game
  // What was entered for another turn is dropped.
  const current: Entered = query.turn === String(turn) ? query : { turn: String(turn) }
  const entered = moveFields(current)
  const { parts, move } = presenterOf(ruleset).moveForm(view, entered, words)
  const typed = entered.typed?.trim() ?? ''
  const judgeFields = (): MoveDraft['verdict'] =>
    'missing' in move
      ? { kind: 'incomplete', text: move.missing }
      : judgeMove(protocol, move.text, words)
  const verdict = typed ? judgeTyped(protocol, typed, words) : judgeFields()
  return {
    turn,
    seat: reader ?? 0,
    parts,
    typed,
    query: String(new URLSearchParams(entered)),
    verdict,
    wantsReview: Boolean(current.review),
  }
}
