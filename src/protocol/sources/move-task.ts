/** Reading a move in plain words, for a worker thread: a muddled one takes a third of a second. */
import { rulesetOf } from '../../rules/catalogue.js'
import type { FoundMove } from '../../rules/plain/find.js'
import { type Understanding, understand } from '../../rules/plain/understand.js'
import type { Ruleset } from '../../rules/ruleset.js'

export interface MoveTask {
  readonly rules: Pick<Ruleset, 'id' | 'version'>
  readonly view: unknown
  readonly move: FoundMove
}

/** A ruleset holds functions, which cannot pass to another thread. */
export const moveTask = ({ id, version }: Ruleset, view: unknown, move: FoundMove): MoveTask => ({
  rules: { id, version },
  view,
  move,
})

export const understandMove = ({ rules, view, move }: MoveTask): Understanding =>
  understand(rulesetOf(rules.id, rules.version), view, move)
