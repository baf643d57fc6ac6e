/** Choosing a game, its options and a clock. Each game's options become fields by their schema. */
import { z } from 'zod'
import type { Entered } from '../../protocol/games/move-form.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import { DEFAULT_RULESET, RULESET_IDS, rulesetOf } from '../../rules/catalogue.js'
import type { Ruleset } from '../../rules/ruleset.js'
import {
  DEFAULT_TIME_CONTROL,
  printTimeControl,
  type TimeControl,
} from '../../rules/time-control.js'
import type { Words } from '../../support/words.js'
import { optionsJsonSchema } from '../options-schema.js'
import { type Field, read } from './forms.js'

const CLOCKS: TimeControl[] = [
  ...['P1D', 'P3D', 'P7D', 'P14D'].map((perMove) => ({ perMove })),
  { bank: 'P10D', increment: 'P1D' },
  { bank: 'P20D', increment: 'P1D' },
  null,
]

const plainOption = z.object({
  type: z.enum(['string', 'boolean', 'integer']),
  default: z.unknown(),
  enum: z.array(z.string()).optional(),
})

/** An option that is no choice, tick or number, such as a whole deck, is left to the API. */
function optionFields(rules: Ruleset, words: Words, isForTwo = false): (Field & { key: string })[] {
  return Object.entries(optionsJsonSchema(rules).properties ?? {}).flatMap(([key, schema]) => {
    const option = plainOption.safeParse(schema).data
    if (!option) return []
    // A label that tells how many can play has a second form without that.
    const forTwo = `${rules.id}.option-for-two.${key}`
    const say = (value: string): string =>
      words.sayUnchecked(isForTwo && words.has(forTwo) ? forTwo : `${rules.id}.option.${key}`, {
        value,
      })
    const common = { key, name: `${rules.id}.${key}`, label: say('label') }
    if (option.type === 'boolean')
      return { ...common, type: 'checkbox', value: option.default ? 'on' : '' }
    return {
      ...common,
      type: option.enum ? 'select' : 'number',
      value: String(option.default),
      options: option.enum?.map((value) => ({ value, label: say(value) })),
    }
  })
}

function optionsFrom(rules: Ruleset, entered: Entered, words: Words): unknown {
  const given = optionFields(rules, words).map(({ key, name, type }) => [
    key,
    type === 'checkbox'
      ? Boolean(entered[name])
      : type === 'number'
        ? Number(entered[name])
        : entered[name],
  ])
  // The home page's button for the bot sends no options, and gets the usual ones.
  return rules.schemas.options.parse(entered.usual ? {} : Object.fromEntries(given), {
    reportInput: true,
  })
}

export const gamePicker = (
  entered: Entered,
  filled: (fields: Field[]) => Field[],
  words: Words,
  { isForTwo = false } = {},
): object => ({
  chosen: RULESET_IDS.find((id) => id === entered.game) ?? DEFAULT_RULESET,
  games: RULESET_IDS.map((id) => ({
    id,
    name: words.say(`${id}.name`),
    about: words.say(`${id}.about`),
    fields: filled(optionFields(rulesetOf(id), words, isForTwo)),
  })),
})

export const clockInput = (words: Words): Field => ({
  name: 'clock',
  type: 'select',
  value: printTimeControl(DEFAULT_TIME_CONTROL),
  options: CLOCKS.map((clock) => ({
    value: printTimeControl(clock),
    label: describeTimeControl(clock, words),
  })),
})

export function pickedIn(
  entered: Entered,
  words: Words,
): { rules: Ruleset; options: unknown; timeControl: TimeControl } {
  const { game, clock } = read(
    { game: z.enum(RULESET_IDS), clock: z.enum(CLOCKS.map(printTimeControl)) },
    entered,
  )
  const rules = rulesetOf(game)
  return {
    rules,
    options: optionsFrom(rules, entered, words),
    timeControl: CLOCKS.find((each) => printTimeControl(each) === clock) ?? null,
  }
}
