import { choicesFor, type Deck } from '../../rules/stocks/card.js'
import type { Play, TableView } from '../../rules/stocks/model.js'

/** The first card of a hand with no trade, which is legal in both games of stock cards. */
export function playFirstCard(deck: Deck, { hand }: TableView): Play {
  const card = deck.named(hand?.[0] ?? '')
  const [choose = []] = choicesFor(card)
  return { before: {}, card: card.name, choose, after: {} }
}
