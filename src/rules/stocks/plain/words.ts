/** The single words that every part of the grammar uses. */
import { map, optional, tokenOf } from '../../plain/grammar.js'
import { COLOURS } from '../colour.js'
import type { Kind } from './lexicon.js'

export const token = tokenOf<Kind>
export const number = map(token('number'), ({ value }) => Number(value))
export const colour = map(token('colour'), ({ value }) => COLOURS.find((each) => each === value))
export const gap = optional(token('dash', 'pause', 'colon', 'break'))
