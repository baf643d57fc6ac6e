/** Every way to play every card, as tables. Colours are 0 to 3, and a price's `level` is a tenth of it. */
import { DECK } from '../../rules/aktsioner/deck.js'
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

const changeOf = ({ colour, figure }: PriceChange): Change => ({
  colour: COLOURS.indexOf(colour),
  targets: byLevel((price) => targetOf(price, figure)),
  levels: Int32Array.from(
    byLevel((price) => Math.min(CEILING, Math.max(FLOOR, targetOf(price, figure))) / 10),
  ),
  returns: byLevel((price) => targetOf(price, figure) / price - 1),
})

function tabulate(name: CardName): EngineCard {
  const card = DECK.named(name)
  const plays = choicesFor(card).map((choose): Play => {
    const changes = changesOf(card, choose)
      .toSorted((a, b) => Number(raises(b)) - Number(raises(a)))
      .map(changeOf)
    const [rise, ...falls] = changes
    if (!rise) throw new Error('A card changes no price')
    const gainsAt = (stake: number): Float64Array =>
      rise.returns.map((each) => Math.log1p(stake * each))
    return {
      card: name,
      choose,
      rise,
      gains: gainsAt(1),
      halfGains: gainsAt(HALF),
      falls,
      untouched: [0, 1, 2, 3].filter((colour) =>
        changes.every((change) => change.colour !== colour),
      ),
    }
  })
  const kind = BIG_KINDS[card.figure] ?? (raises(card) ? KIND.rise : KIND.fall)
  const strength =
    card.size === 'small' ? Math.max(...[card.figure, ...card.free].map(Number)) / 100 : 0
  return { name, size: card.size, kind, strength, colour: COLOURS.indexOf(card.colour), plays }
}

export function cardNamed(name: CardName): EngineCard {
  const card = CARDS.get(name) ?? tabulate(name)
  CARDS.set(name, card)
  return card
}
