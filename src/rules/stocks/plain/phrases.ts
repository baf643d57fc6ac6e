/** What the phrases of a move in Aktsioner and Broker can say. */
import type { Colour } from '../colour.js'
import type { Stage } from '../market.js'

export type Verb = 'buy' | 'sell' | 'keep' | 'have' | 'hold'
export type Amount = number | 'all' | 'most' | 'half' | { readonly money: number }

/** Some shares, as a verb's object. */
export interface Shares {
  /** `every` is all four colours, and `rest` those that the same trade does not name. */
  readonly colour: Colour | 'every' | 'rest' | 'last-named'
  readonly amount?: Amount
  /** The amount goes for the colours after it too, as in «по одной красной и жёлтой». */
  readonly isForEach?: boolean
  readonly isSingular?: boolean
  /** As in "all in blue" or "blue with all my money", which cannot be a sale. */
  readonly isAllIn?: boolean
}

/** What is said of one change of a price. Doubling and halving have the size 2. */
export interface CardFact {
  readonly colour?: Colour
  readonly rises?: boolean
  readonly size?: number
}

export type Phrase =
  /** `hold` is a bare list of shares, as in the notation. */
  | {
      readonly type: 'trade'
      readonly verb: Verb
      readonly shares: readonly Shares[]
      readonly isSigned?: boolean
    }
  /** `denies` are the trades that it rules out, or none if it only closes a list of them. */
  | { readonly type: 'no-trade'; readonly denies: readonly Verb[]; readonly isDash?: boolean }
  | ({ readonly type: 'card' } & CardFact)
  /** A number with a colour, which its place shows to be a trade or a card's figure. */
  | {
      readonly type: 'term'
      readonly colour: Colour
      readonly rises?: boolean
      readonly size: number
    }
  | { readonly type: 'stage'; readonly stage: Stage }
  | {
      readonly type: 'mark'
      readonly mark: 'stroke' | 'card' | 'card-first' | 'stage-ends' | 'proceeds'
    }
  | { readonly type: 'order'; readonly order: string }

export const FIGURE_SIZES = [10, 20, 30, 40, 50, 60, 100]

export const trade = (verb: Verb, shares: readonly Shares[]): Phrase => ({
  type: 'trade',
  verb,
  shares,
})
