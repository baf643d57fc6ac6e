/** The fields that choose a game, its options and a clock. Options come from the game's schema. */

import type { JSX } from 'preact'
import { describeTimeControl } from '../../../protocol/phrases.js'
import { DEFAULT_RULESET, RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import { DEFAULT_TIME_CONTROL, printTimeControl } from '../../../rules/time-control.js'
import type { Words } from '../../../support/words.js'
import { RulesLink } from '../parts/links.js'
import { useWords } from '../site/visit.js'
import { CheckboxField, InputField, SelectField } from './fields.js'
import type { SimpleOption } from './game-choice.js'
import { CLOCK_CHOICES, simpleOptionsOf } from './game-choice.js'

interface OptionProps {
  readonly game: RulesetId
  readonly option: SimpleOption
  readonly isForTwo: boolean
}

/** An option's one sentence gives its label for the value `label`, and a name for each choice. */
function sayOption({ game, option, isForTwo }: OptionProps, value: string, words: Words): string {
  // A label that tells how many can play has a second form without that.
  const keyForTwo = `${game}.option-for-two.${option.key}` as const
  if (isForTwo && words.has(keyForTwo)) return words.say(keyForTwo, { value })
  const key = `${game}.option.${option.key}` as const
  if (words.has(key)) return words.say(key, { value })
  throw new Error(`templates/words has no sentence ${key}`)
}

function OptionField(props: OptionProps): JSX.Element {
  const words = useWords()
  const { option } = props
  const naming = { name: option.fieldName, label: sayOption(props, 'label', words) }
  if (option.type === 'boolean') {
    return <CheckboxField {...naming} isTicked={Boolean(option.default)} />
  }
  const usual = String(option.default)
  if (!option.enum) return <InputField {...naming} type="number" value={usual} />
  const choices = option.enum.map((value) => ({ value, label: sayOption(props, value, words) }))
  return <SelectField {...naming} options={choices} value={usual} />
}

interface PickerProps {
  readonly chosen: string | undefined
  readonly isForTwo?: boolean
}

export function GamePicker({ chosen, isForTwo = false }: PickerProps): JSX.Element {
  const words = useWords()
  const checked = RULESET_IDS.find((game) => game === chosen) ?? DEFAULT_RULESET
  return (
    <fieldset class="games">
      <legend>{words.say('page.field.game')}</legend>
      {RULESET_IDS.map((game) => (
        <div class="game">
          <label class="tick">
            <input type="radio" name="game" value={game} checked={game === checked} />
            <b>{words.say(`${game}.name`)}</b>
          </label>
          <div class="its">
            <p>
              {words.say(`${game}.about`)} <RulesLink game={game} />
            </p>
            {simpleOptionsOf(rulesetOf(game)).map((option) => (
              <OptionField game={game} option={option} isForTwo={isForTwo} />
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  )
}

export function ClockField(): JSX.Element {
  const words = useWords()
  const options = CLOCK_CHOICES.map((clock) => ({
    value: printTimeControl(clock),
    label: describeTimeControl(clock, words),
  }))
  return (
    <SelectField name="clock" options={options} value={printTimeControl(DEFAULT_TIME_CONTROL)} />
  )
}
