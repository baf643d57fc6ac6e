import { aktsioner } from './aktsioner/index.js'
import { breakingBlack } from './breaking-black/index.js'
import { broker } from './broker/index.js'
import { business } from './business/index.js'
import type { Ruleset, RulesetId } from './ruleset.js'

/** Every version of every game, the newest of each first. */
export const RULESETS: readonly Ruleset[] = [aktsioner, broker, business, breakingBlack]

/** The game of a request that names none. */
export const DEFAULT_RULESET: RulesetId = aktsioner.id

export const RULESET_IDS: readonly RulesetId[] = [...new Set(RULESETS.map(({ id }) => id))]

/** With no version given, the newest. */
export function findRuleset(name: string, version?: number): Ruleset | undefined {
  const versions = RULESETS.filter((rules) => rules.names.includes(name.toLowerCase()))
  return versions.find((rules) => rules.version === (version ?? rules.version))
}

/** For a game that is known to exist, such as a stored one. */
export function rulesetOf(id: string, version?: number): Ruleset {
  const rules = findRuleset(id, version)
  if (!rules) {
    throw new Error(`This version of Gameblank has no rules for ${id}, version ${version}`)
  }
  return rules
}
