/** The game, options and clock that a form may choose, and reading that choice back. */

import { z } from 'zod'
import { accepted } from '../../../play/accepted.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { RULESET_IDS, RULESETS, rulesetOf } from '../../../rules/catalogue.js'
import type { Ruleset, RulesetId } from '../../../rules/ruleset.js'
import type { TimeControl } from '../../../rules/time-control.js'
import { parseTimeControl, timeControlSchema } from '../../../rules/time-control.js'
import type { Language } from '../../../support/language.js'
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
  // A copied tournament may bring a clock that is none of the usual choices.
  clock: z.string().transform(parseTimeControl).pipe(timeControlSchema),
}

export function readGameChoice(entered: Entered): GameChoice {
  const { game, clock } = parseFields(choiceShape, entered)
  const rules = rulesetOf(game)
  return { rules, options: readOptions(rules, entered), timeControl: clock }
}

/** The form as it would send these options. Every other game's stand at their defaults. */
export function gameChoiceFields(
  game: RulesetId,
  options: Readonly<Record<string, unknown>>,
  language: Language,
): Entered {
  const simple = RULESETS.flatMap((rules) =>
    simpleOptionsOf(rules).map((option) => {
      const chosen = rules.id === game ? options[option.key] : undefined
      return [option.fieldName, fieldText(option, chosen ?? option.default)]
    }),
  )
  const texts = Object.entries(rulesetOf(game).textOptions ?? {}).map(([key, option]) => [
    optionFieldName(game, key),
    option.write(options[key], language),
  ])
  return { game, ...Object.fromEntries([...simple, ...texts]) }
}

function fieldText(option: SimpleOption, value: unknown): string {
  if (option.type !== 'boolean') return String(value)
  return value ? 'on' : ''
}
