/** The game, options and clock that a form may choose, and reading that choice back. */

import { z } from 'zod'
import { accepted } from '../../../play/accepted.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { DEFAULT_RULESET, RULESET_IDS, RULESETS, rulesetOf } from '../../../rules/catalogue.js'
import type { Ruleset, RulesetId } from '../../../rules/ruleset.js'
import type { TimeControl } from '../../../rules/time-control.js'
import { printTimeControl } from '../../../rules/time-control.js'
import { optionsJsonSchema } from '../../options-schema.js'
import { parseFields } from './entered.js'

export const CLOCK_CHOICES: readonly TimeControl[] = [
  { perMove: 'P1D' },
  { perMove: 'P3D' },
  { perMove: 'P7D' },
  { perMove: 'P14D' },
  { bank: 'P10D', increment: 'P1D' },
  { bank: 'P20D', increment: 'P1D' },
  null,
]

const simpleOptionSchema = z.object({
  type: z.enum(['string', 'boolean', 'integer']),
  default: z.unknown(),
  enum: z.array(z.string()).optional(),
})

export interface SimpleOption extends z.infer<typeof simpleOptionSchema> {
  /** Its name among the game's options. */
  readonly key: string
  /** Its name in a form, which holds the options of every game. */
  readonly fieldName: string
}

export const optionFieldName = (game: RulesetId, key: string): string => `${game}.${key}`

/** The options that are a choice, a tick or a number. */
export function simpleOptionsOf(rules: Ruleset): SimpleOption[] {
  const { properties = {} } = optionsJsonSchema(rules)
  return Object.entries(properties).flatMap(([key, schema]) => {
    const option = simpleOptionSchema.safeParse(schema).data
    return option ? [{ ...option, key, fieldName: optionFieldName(rules.id, key) }] : []
  })
}

function optionValue(option: SimpleOption, entered: Entered): unknown {
  const text = entered[option.fieldName]
  if (option.type === 'boolean') return Boolean(text)
  return option.enum ? text : Number(text)
}

function readTextOptions({ id, textOptions = {} }: Ruleset, entered: Entered): unknown[][] {
  return Object.entries(textOptions).flatMap(([key, option]) => {
    const value = accepted(option.read(entered[optionFieldName(id, key)] ?? ''))
    return value === undefined ? [] : [[key, value]]
  })
}

function readOptions(rules: Ruleset, entered: Entered): unknown {
  const pairs = simpleOptionsOf(rules).map((option) => [option.key, optionValue(option, entered)])
  // A form that has no fields for the options sends `usual`, and gets the defaults.
  const given = entered.usual
    ? {}
    : Object.fromEntries([...pairs, ...readTextOptions(rules, entered)])
  return rules.schemas.options.parse(given, { reportInput: true })
}

interface GameChoice {
  readonly rules: Ruleset
  readonly options: unknown
  readonly timeControl: TimeControl
}

const choiceShape = {
  game: z.enum(RULESET_IDS),
  clock: z.enum(CLOCK_CHOICES.map(printTimeControl)),
}

export function readGameChoice(entered: Entered): GameChoice {
  const { game, clock } = parseFields(choiceShape, entered)
  const rules = rulesetOf(game)
  const timeControl = CLOCK_CHOICES.find((each) => printTimeControl(each) === clock) ?? null
  return { rules, options: readOptions(rules, entered), timeControl }
}

/** The default game, and every game's default options, as an untouched form would send them. */
export function usualGameOptions(): Entered {
  const options = RULESETS.flatMap(simpleOptionsOf)
  const fields = options.map((option) => [option.fieldName, usualText(option)])
  return { game: DEFAULT_RULESET, ...Object.fromEntries(fields) }
}

function usualText(option: SimpleOption): string {
  if (option.type !== 'boolean') return String(option.default)
  return option.default ? 'on' : ''
}
