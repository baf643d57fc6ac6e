/** The names of games as they stand in a phrase: in quotation marks, or with a Russian ending. */
import { findRuleset, RULESETS } from '../../../rules/catalogue.js'
import type { Ruleset } from '../../../rules/ruleset.js'

const NAMES = RULESETS.flatMap(({ names }) => names).join('|')

/** The source of a pattern, with no groups of its own. */
export const GAME_NAME = `["«“]?(?:${NAMES})[аеу]?["»”]?`

export function gameNamedIn(phrase: string): Ruleset | undefined {
  const [name = ''] = new RegExp(NAMES, 'iu').exec(phrase) ?? []
  return findRuleset(name)
}
