/** The fields of a move form that count shares. */
import type { Colour } from '../../../rules/stocks/colour.js'
import type { Words } from '../../../support/words.js'
import { countIn, type Entered, noneOrAll, type Stepper, stepper } from '../move-form.js'
import { capitalLetter } from './signs.js'

interface SharesSpec extends Pick<Stepper, 'usual' | 'hint' | 'shortcuts'> {
  readonly group: 'before' | 'keep' | 'after'
  readonly colour: Colour
}

export function sharesStepper(entered: Entered, spec: SharesSpec, words: Words): Stepper {
  const { group, colour, ...rest } = spec
  const label = words.say('stocks.colour.plural', { colour })
  const badge = { paint: colour, letter: capitalLetter(colour, words) }
  return stepper(entered, { name: `${group}.${colour}`, label, badge, ...rest })
}

/** Asks how many shares of a zeroed colour to keep. `most` is how many the player can pay for. */
export function keepStepper(
  entered: Entered,
  { colour, held, most }: { colour: Colour; held: number; most: number },
  words: Words,
): Stepper {
  const say = words.under('stocks.form')
  const shortcuts = noneOrAll(`keep.${colour}`, most, say)
  const hint = say('keep', { held })
  return sharesStepper(entered, { group: 'keep', colour, usual: 0, shortcuts, hint }, words)
}

/** The fields' counts in the notation, such as `3b 0r`. */
export function sharesText(fields: readonly Stepper[], { language }: Words): string {
  const letterOf = ({ badge }: Stepper): string => badge?.letter.toLocaleLowerCase(language) ?? ''
  return fields.map((field) => countIn(field) + letterOf(field)).join(' ')
}
