/** The fields in which a position is set up, and the game that they give. */

import type { JSX } from 'preact'
import { libraryOf } from '../../../protocol/games/libraries.js'
import type { PositionField, PositionPart } from '../../../protocol/games/library.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { setupFrom } from '../../../protocol/position.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { classes } from '../../../protocol/render/html/classes.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { type Game, startGame } from '../../../rules/game.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'

/** An impossible position is thrown as a `ProtocolError`. */
export function enteredPosition({ game }: Protocol, entered: Entered): Game {
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const header = libraryOf(game.ruleset)?.positionForm?.headerOf(game.setup, entered)
  return startGame(rules, header ? setupFrom(rules, header, game.setup.seatCount) : game.setup)
}

function Field({
  field: { name, label, paint, options },
  value = '',
}: {
  field: PositionField
  value: string | undefined
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two branches
    <label class={classes('field', paint)}>
      <span class={paint && 'painted'}>{label}</span>
      {options ? (
        <select name={name}>
          {options.map((option) => (
            <option value={option.value} selected={option.value === value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="number"
          inputmode="numeric"
          min={0}
          name={name}
          value={value === '0' ? '' : value}
          placeholder="0"
        />
      )}
    </label>
  )
}

function Part({
  part: { title, note, isFolded, fields },
  values,
}: {
  part: PositionPart
  values: Entered
}): JSX.Element {
  const grid = (
    <div class={classes('position-fields', isFolded && 'wide')}>
      {fields.map((field) => (
        <Field field={field} value={values[field.name]} />
      ))}
    </div>
  )
  if (!isFolded) {
    return (
      <fieldset>
        <legend class="bold">{title}</legend>
        {grid}
      </fieldset>
    )
  }
  return (
    <Fold title={title}>
      <p>{note}</p>
      {grid}
    </Fold>
  )
}

/** `entered` is what a refused form was sent with. */
export function PositionFields({
  protocol: { game },
  entered,
}: {
  protocol: Protocol
  entered: Entered | undefined
}): JSX.Element {
  const words = useWords()
  const form = libraryOf(game.ruleset)?.positionForm
  const values = entered ?? form?.valuesOf(game.setup) ?? {}
  return (
    <>
      {form?.partsFor(game.setup, words).map((part) => (
        <Part part={part} values={values} />
      ))}
    </>
  )
}
