/** A deck as people write it: a line for the bag, and a line for each card. */
import type { Language } from '../../support/language.js'
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import type { TextOption } from '../ruleset.js'
import { normalise } from '../typed-text.js'
import { type Bundle, printBundle, readBundle } from './bundle.js'
import { SETS_ON_A_CARD } from './constants.js'
import { type Card, type Deck, deckSchema } from './model.js'
import { deckOf } from './options.js'

const STANDARD = deckOf({ payouts: 'standard' })
const LABELS: Record<Language, { bag: string; card: string }> = {
  en: { bag: 'Bag', card: 'Card' },
  ru: { bag: 'Мешок', card: 'Карта' },
}
/** Such as `Card 3:`. The order of the lines decides, so a label only helps the writer. */
const LABEL = /^[^:]*: ?/

export const piecesOf = (text: string): string[] =>
  text
    .split(/[/|;]/)
    .map((piece) => piece.trim())
    .filter(Boolean)

export function printCard(card: Card, language: Language = 'en'): string {
  return card.map(({ shares, price }) => `${printBundle(shares, language)} = ${price}`).join(' / ')
}

/** What is unreadable is left for the deck's schema to refuse. */
export function readCard(text: string): { shares: Bundle | null; price: number }[] {
  return piecesOf(text).map((set) => {
    const [shares = '', ...price] = set.split('=')
    return { shares: readBundle(shares), price: Number(price.join('=')) }
  })
}

function printDeck({ bag, cards }: Deck, language: Language): string {
  const labels = LABELS[language]
  const lines = cards.map(
    (card, index) => `${labels.card} ${index + 1}: ${printCard(card, language)}`,
  )
  return [`${labels.bag}: ${printBundle(bag, language)}`, ...lines].join('\n')
}

function readDeck(text: string): Outcome<Deck | undefined> {
  const lines = text.split('\n').map(normalise).filter(Boolean)
  if (lines.length === 0) return ok(undefined)
  const [bag = '', ...cards] = lines.map((line) => line.replace(LABEL, ''))
  const { data, error } = deckSchema.safeParse({ bag: readBundle(bag), cards: cards.map(readCard) })
  if (data) return ok(printDeck(data, 'en') === printDeck(STANDARD, 'en') ? undefined : data)

  const [part, card, set] = error?.issues[0]?.path ?? []
  if (part === 'bag') return refuse('bad-deck', 'business.deck-text.bag')
  if (part === undefined) return refuse('bad-deck', 'business.deck-text.colours')
  if (typeof card !== 'number') {
    return refuse('bad-deck', 'business.deck-text.cards', { count: cards.length })
  }
  if (typeof set !== 'number') {
    return refuse('bad-deck', 'business.deck-text.sets', { card: card + 1, count: SETS_ON_A_CARD })
  }
  return refuse('bad-deck', 'business.deck-text.set', { card: card + 1, set: set + 1 })
}

export const deckOption: TextOption = {
  write: (deck, language) => printDeck(deckSchema.safeParse(deck).data ?? STANDARD, language),
  read: readDeck,
}
