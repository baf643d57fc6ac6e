/** The fields of a move form that count shares. */
import type { ByColour, Colour } from '../../../rules/stocks/colour.js'
import type { Words } from '../../../support/words.js'
import { sum } from '../../lists.js'
import {
  clamp,
  countIn,
  type Entered,
  noneOrAll,
  type Stepper,
  stepper,
  wantedIn,
} from '../move-form.js'
import { capitalLetter } from './signs.js'

interface SharesSpec extends Pick<Stepper, 'usual' | 'min' | 'max' | 'hint' | 'shortcuts'> {
  readonly group: 'before' | 'keep' | 'after'
  readonly colour: Colour
}

export function sharesStepper(entered: Entered, spec: SharesSpec, words: Words): Stepper {
  const { group, colour, ...rest } = spec
  const label = words.say('stocks.colour.plural', { colour })
  const badge = { paint: colour, letter: capitalLetter(colour, words) }
  return stepper(entered, { name: `${group}.${colour}`, label, badge, ...rest })
}

interface Zeroed {
  /** The zeroed colours of which the player has shares. */
  readonly colours: readonly Colour[]
  readonly shares: ByColour
  /** How many shares the player can pay for, of all these colours together. */
  readonly affordable: number
}

/** Asks how many shares of each zeroed colour to keep. */
export function keepSteppers(entered: Entered, zeroed: Zeroed, words: Words): Stepper[] {
  const { colours, shares, affordable } = zeroed
  const say = words.under('stocks.form')
  const wanted = (colour: Colour): number =>
    Math.min(shares[colour], wantedIn(entered, `keep.${colour}`))
  return colours.map((colour) => {
    const others = sum(colours.map(wanted)) - wanted(colour)
    const max = clamp(affordable - others, 0, shares[colour])
    const shortcuts = noneOrAll(`keep.${colour}`, max, say)
    const hint = say('keep', { held: shares[colour] })
    const spec = { group: 'keep', colour, usual: 0, min: 0, max, shortcuts, hint } as const
    return sharesStepper(entered, spec, words)
  })
}

/** The fields' counts in the notation, such as `3b 0r`. */
export function sharesText(fields: readonly Stepper[], { language }: Words): string {
  const letterOf = ({ badge }: Stepper): string => badge?.letter.toLocaleLowerCase(language) ?? ''
  return fields.map((field) => countIn(field) + letterOf(field)).join(' ')
}
