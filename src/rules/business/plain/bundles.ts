/** The grammar of some shares: «2 красные и синяя», or `2r 1b`. */
import {
  listOf,
  map,
  oneOf,
  optional,
  type Pattern,
  sequence,
  tokenOf,
} from '../../plain/grammar.js'
import { addShares, type Bundle, COLOURS } from '../bundle.js'
import type { Kind } from './lexicon.js'

export const token = tokenOf<Kind>
export const number = map(token('number'), ({ value }) => Number(value))
export const ordinal = map(token('ordinal'), ({ value }) => Number(value))

const colour = map(token('colour'), ({ value }) => COLOURS.find((each) => each === value))
const sharesWord = optional(token('shares'))
const ofOneColour = oneOf<Bundle>(
  sequence(
    [optional(token('plus')), number, sharesWord, colour, sharesWord],
    ([, count, , name]) => ({ [name]: count }),
  ),
  sequence(
    [colour, optional(token('all')), number, optional(token('shares'))],
    ([name, , count]) => ({ [name]: count }),
  ),
  sequence([optional(token('plus')), colour, sharesWord], ([, name]) => ({ [name]: 1 })),
)

export const bundle: Pattern<Bundle> = map(listOf(ofOneColour), (parts) =>
  parts.reduce((sum, part) => addShares(sum, part), {}),
)

export const isSameBundle = (one: Bundle, other: Bundle): boolean =>
  COLOURS.every((name) => (one[name] ?? 0) === (other[name] ?? 0))
