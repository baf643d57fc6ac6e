/** The fields that choose a game, its options and a clock. Options come from the game's schema. */

import type { JSX } from 'preact'
import { useContext } from 'preact/hooks'
import { describeTimeControl } from '../../../protocol/phrases.js'
import { DEFAULT_RULESET, RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import {
  DEFAULT_TIME_CONTROL,
  parseTimeControl,
  printTimeControl,
} from '../../../rules/time-control.js'
import type { Words } from '../../../support/words.js'
import { RulesLink } from '../parts/links.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'
import { CheckboxField, InputField, SelectField, TextAreaField } from './fields.js'
import { EnteredContext } from './form.js'
import type { SimpleOption } from './game-choice.js'
import { CLOCK_CHOICES, optionFieldName, simpleOptionsOf } from './game-choice.js'

interface OptionProps {
  readonly game: RulesetId
  readonly option: SimpleOption
  readonly isForTwo: boolean
}

interface NamedOption {
  readonly game: RulesetId
  readonly option: Pick<SimpleOption, 'key'>
  readonly isForTwo?: boolean
}

/** An option's one sentence gives its label for the value `label`, and a name for each choice. */
function sayOption({ game, option, isForTwo }: NamedOption, value: string, words: Words): string {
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

/** Each starts with its default in it, as a sample to edit. */
function TextOptions({ game }: { game: RulesetId }): JSX.Element {
  const words = useWords()
  const entered = useContext(EnteredContext)
  const folds = Object.entries(rulesetOf(game).textOptions ?? {}).map(([key, option]) => {
    const name = optionFieldName(game, key)
    const say = (value: string): string => sayOption({ game, option: { key } }, value, words)
    const sent = option.read(entered?.[name] ?? '')
    return (
      <Fold title={say('title')} open={!sent.ok || sent.value !== undefined}>
        <TextAreaField
          name={name}
          label={say('label')}
          hint={say('hint')}
          value={option.write(undefined, words.language)}
          rows={12}
          isOptional
        />
      </Fold>
    )
  })
  return <>{folds}</>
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
            <TextOptions game={game} />
          </div>
        </div>
      ))}
    </fieldset>
  )
}

export function ClockField(): JSX.Element {
  const words = useWords()
  const sent = parseTimeControl(useContext(EnteredContext)?.clock ?? '')
  const isUnusual = sent && !CLOCK_CHOICES.map(printTimeControl).includes(printTimeControl(sent))
  const clocks = isUnusual ? [sent, ...CLOCK_CHOICES] : CLOCK_CHOICES
  const options = clocks.map((clock) => ({
    value: printTimeControl(clock),
    label: describeTimeControl(clock, words),
  }))
  return (
    <SelectField name="clock" options={options} value={printTimeControl(DEFAULT_TIME_CONTROL)} />
  )
}
