/** What a protocol's header says that was kept as a note, and did not count. */
import { distance } from 'fastest-levenshtein'
import { rulesetOf } from '../../rules/catalogue.js'
import type { Words } from '../../support/words.js'
import type { Protocol } from '../protocol.js'
import { COMMON_KEYS, type Keys, keyOf, POSITION_KEYS } from './keys.js'
import { readField } from './lines.js'

/** Gameblank writes these notes itself. */
const OWN_NOTES = ['Source', 'Source id', 'Result']
/** Two letters that have changed places count as two slips. */
const MOST_SLIPS = 2
const MOST_WARNINGS = 10

function likelyKey(name: string, keys: Keys): string | undefined {
  const spellings = Object.entries(keys).flatMap(([key, others]) => [key.toLowerCase(), ...others])
  const slipsTo = (spelling: string): number => distance(name, spelling)
  const [nearest = ''] = spellings.sort((one, other) => slipsTo(one) - slipsTo(other))
  const isNear = slipsTo(nearest) <= Math.min(MOST_SLIPS, name.length / 2)
  return isNear ? nearest.replace(/^./, (first) => first.toUpperCase()) : undefined
}

export function warningsOn({ game, extras }: Protocol, words: Words): string[] {
  const { header, positions } = rulesetOf(game.ruleset, game.rulesVersion)
  const keys = { ...COMMON_KEYS, ...header.keys, ...positions?.keys }
  const fields = extras.flatMap(
    ([key]) => (!OWN_NOTES.includes(key) && readField(`${key}:`, 0)) || [],
  )
  return fields.slice(0, MOST_WARNINGS).map((field) => {
    const say = words.under('protocol.warning', { text: field.typedKey })
    if (keyOf(field, POSITION_KEYS)) return say(positions ? 'no-position' : 'no-positions')
    const likely = likelyKey(field.name, keys)
    return likely
      ? say('misspelt', { key: [likely, field.seat ?? []].flat().join(' ') })
      : say('unknown')
  })
}
