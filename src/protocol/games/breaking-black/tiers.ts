import { TIERS } from '../../../rules/breaking-black/constants.js'
import { range } from '../../lists.js'

/** The order in which a turn goes along the chain, and so the order of every table and form. */
export const TIERS_FROM_TOP: readonly number[] = range(1, TIERS).reverse()
