/** What a game's options come to: its deck and its payouts. */
import { MONTHS } from './constants.js'
import standardDeck from './deck.json' with { type: 'json' }
import type { Deck, Options } from './model.js'

/** Part of this version of the rules: stored games and protocols name its cards by number. */
const STANDARD_DECK: Deck = standardDeck

export const deckOf = ({ deck }: Options): Deck => deck ?? STANDARD_DECK

export function multiplierOf({ payouts }: Options, month: number): number {
  if (payouts === 'standard') return month % 3 === 0 ? 2 : 1
  if (month === MONTHS) return 3
  return month >= 10 ? 2 : 1
}
