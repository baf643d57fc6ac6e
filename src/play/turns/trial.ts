/** Tries a move without playing it. */
import { rulesetOf } from '../../rules/catalogue.js'
import { type Game, whyCannotMove } from '../../rules/game.js'
import type { Preview, Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import { failure } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import { accepted } from '../accepted.js'

export interface Submission {
  readonly turn: number
  /** Text, or the ruleset's move object. */
  readonly move: unknown
}

export interface Trial {
  readonly move: unknown
  readonly text: Readonly<Record<Language, string>>
  readonly preview: Preview
}

function readMove(rules: Ruleset, view: unknown, given: unknown): Outcome<unknown> {
  if (typeof given === 'string') return rules.parseMove(view, given)
  const parsed = rules.schemas.move.safeParse(given)
  if (parsed.success) return ok(parsed.data)
  const field = parsed.error.issues.find(({ path }) => path.length > 0)?.path.join('.')
  if (!field) return refuse('bad-notation', 'refusal.not-a-move')
  return refuse('bad-notation', 'refusal.bad-move-field', { text: field })
}

/** Works from the mover's view alone. */
export function tryOnView(rules: Ruleset, view: unknown, given: unknown): Outcome<Trial> {
  const move = readMove(rules, view, given)
  if (!move.ok) return move
  const preview = rules.preview(view, move.value)
  if (!preview.ok) return preview
  const text = {
    en: rules.printMove(view, move.value, 'en'),
    ru: rules.printMove(view, move.value, 'ru'),
  }
  return ok({ move: move.value, text, preview: preview.value })
}

/** A stored move is in English. One that the position no longer allows stays so. */
export function moveTextIn(language: Language, seen: SeenGame | null, stored: string): string {
  const trial = seen && tryOnView(rulesetOf(seen.ruleset, seen.rulesVersion), seen.view, stored)
  return trial?.ok ? trial.value.text[language] : stored
}

export const tryMove = ({ rules, state }: Game, seat: Seat, given: unknown): Outcome<Trial> =>
  tryOnView(rules, rules.view(state, seat), given)

export function checkSubmission(game: Game, seat: Seat, { turn, move }: Submission): Trial {
  const refused = whyCannotMove(game, seat)
  if (refused) return accepted<Trial>(refused)
  if (turn !== game.turn) throw failure('conflict', 'stale-turn', { sent: turn, turn: game.turn })
  return accepted(tryMove(game, seat, move))
}
