/**
 * Every way to play every card, as tables. Colours are 0 to 3, and a price's `level` is a tenth of
 * it.
 */

import { DECK } from '../../rules/aktsioner/deck.js'
import type { Card } from '../../rules/stocks/card.js'
import {
  type CardName,
  changesOf,
  choicesFor,
  type PriceChange,
  raises,
} from '../../rules/stocks/card.js'
import { COLOURS, type Colour } from '../../rules/stocks/colour.js'
import { CEILING, FLOOR, targetOf } from '../../rules/stocks/market.js'

const LEVELS = CEILING / 10 + 1
export const byLevel = (of: (price: number) => number): Float64Array =>
  Float64Array.from({ length: LEVELS }, (_, level) => of(Math.max(1, level) * 10))

export interface Change {
  readonly colour: number
  /** By level: where the figure would take the price if there were no limits. */
  readonly targets: Float64Array
  /** The level that it comes to, and a holder's gain as a share of the holding. */
  readonly levels: Int32Array
  readonly returns: Float64Array
}

export const HALF = 0.5

export interface Play {
  readonly card: CardName
  readonly choose: Colour[]
  readonly rise: Change
  /** By level: the logarithm of what the rise multiplies a holding by. */
  readonly gains: Float64Array
  /** The same with `HALF` of the money staked. */
  readonly halfGains: Float64Array
  readonly falls: readonly Change[]
  readonly untouched: readonly number[]
}

export const KIND = { hundred: 0, double: 1, half: 2, rise: 3, fall: 4 }
const BIG_KINDS: Record<string, number> = { '+100': KIND.hundred, x2: KIND.double, ':2': KIND.half }

export interface EngineCard {
  readonly name: CardName
  readonly size: string
  readonly kind: number
  /** A small card's rise, in hundreds. */
  readonly strength: number
  readonly colour: number
  readonly plays: readonly Play[]
}

const CARDS = new Map<CardName, EngineCard>()

function changeOf({ colour, figure }: PriceChange): Change {
  const targets = byLevel((price) => targetOf(price, figure))
  return {
    colour: COLOURS.indexOf(colour),
    targets,
    levels: Int32Array.from(targets, (target) => Math.min(CEILING, Math.max(FLOOR, target)) / 10),
    returns: byLevel((price) => targetOf(price, figure) / price - 1),
  }
}

function playOf(card: Card, choose: Colour[]): Play {
  const changes = changesOf(card, choose)
  const [rise] = changes.filter(raises).map(changeOf)
  if (!rise) throw new Error('A card raises no price')
  const falls = changes.filter((change) => !raises(change)).map(changeOf)
  const touched = [rise, ...falls].map(({ colour }) => colour)
  const gainsAt = (stake: number): Float64Array =>
    rise.returns.map((each) => Math.log1p(stake * each))
  return {
    card: card.name,
    choose,
    rise,
    gains: gainsAt(1),
    halfGains: gainsAt(HALF),
    falls,
    untouched: [0, 1, 2, 3].filter((colour) => !touched.includes(colour)),
  }
}

function tabulate(name: CardName): EngineCard {
  const card = DECK.named(name)
  const plays = choicesFor(card).map((choose) => playOf(card, choose))
  const kind = BIG_KINDS[card.figure] ?? (raises(card) ? KIND.rise : KIND.fall)
  const figures = [card.figure, ...card.free].map(Number)
  const strength = card.size === 'small' ? Math.max(...figures) / 100 : 0
  return { name, size: card.size, kind, strength, colour: COLOURS.indexOf(card.colour), plays }
}

export function cardNamed(name: CardName): EngineCard {
  const card = CARDS.get(name) ?? tabulate(name)
  CARDS.set(name, card)
  return card
}
