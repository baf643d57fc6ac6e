/**
 * Every way to play every card, as tables. Colours are 0 to 3, and a price's `level` is a tenth of
 * it.
 */

import { DECK } from '../../rules/aktsioner/deck.js'
import {
  type Card,
  type CardName,
  changesOf,
  choicesFor,
  type PriceChange,
  raises,
} from '../../rules/stocks/card.js'
import { COLOURS, type Colour } from '../../rules/stocks/colour.js'
import { CEILING, targetOf } from '../../rules/stocks/market.js'

export const LEVELS = CEILING / 10 + 1

export interface Change {
  readonly colour: number
  /** By level: where the figure would take the price if there were no limits. */
  readonly targets: Float64Array
}

export interface Play {
  readonly card: EngineCard
  readonly choose: Colour[]
  readonly rise: Change
  readonly falls: readonly Change[]
}

export const SIZES = ['big', 'small'] as const

export interface EngineCard {
  readonly name: CardName
  /** Its place in `CARDS`. */
  readonly index: number
  /** Its place in `SIZES`. */
  readonly size: number
  readonly colour: number
  /** Its figure's place in `FIGURES`. */
  readonly kind: number
  /** How many of it the deck has. */
  readonly copies: number
  readonly plays: readonly Play[]
}

const PILE = SIZES.flatMap((size) => DECK.pile(size))
const DISTINCT = [...new Set(PILE)].map((name) => DECK.named(name))
export const FIGURES = [...new Set(DISTINCT.map(({ figure }) => figure))]

function changeOf({ colour, figure }: PriceChange): Change {
  const targetAt = (_: unknown, level: number): number => targetOf(Math.max(1, level) * 10, figure)
  return {
    colour: COLOURS.indexOf(colour),
    targets: Float64Array.from({ length: LEVELS }, targetAt),
  }
}

function tabulate(card: Card, index: number): EngineCard {
  const plays: Play[] = []
  const tabulated = {
    name: card.name,
    index,
    size: card.size === 'big' ? 0 : 1,
    colour: COLOURS.indexOf(card.colour),
    kind: FIGURES.indexOf(card.figure),
    copies: PILE.filter((name) => name === card.name).length,
    plays,
  }
  for (const choose of choicesFor(card)) {
    const changes = changesOf(card, choose)
    const [rise] = changes.filter(raises).map(changeOf)
    if (!rise) throw new Error('A card raises no price')
    const falls = changes.filter((change) => !raises(change)).map(changeOf)
    plays.push({ card: tabulated, choose, rise, falls })
  }
  return tabulated
}

/** Each different card once. */
export const CARDS: readonly EngineCard[] = DISTINCT.map(tabulate)

export function cardNamed(name: CardName): EngineCard {
  const card = CARDS.find((each) => each.name === name)
  if (!card) throw new Error(`No card is named ${name}`)
  return card
}
