/** One trade as a part of the form: how many shares of each colour to hold after it. */
import {
  type ByColour,
  byColour,
  COLOUR_INITIALS,
  COLOURS,
  type Colour,
  sumOver,
} from '../../../rules/stocks/colour.js'
import type { Stage } from '../../../rules/stocks/market.js'
import type { Holding, Prices } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import { clamp, type Entered, type Piece, type Stepper, wantedIn } from '../move-form.js'
import { sharesStepper } from './share-fields.js'

export interface TradeStart {
  readonly stage: Stage
  readonly holding: Holding
  readonly prices: Prices
  /** What the rules leave the player with after a legal trade in the notation. */
  holdingAfter(trade: string): Holding
}

interface Trade extends TradeStart {
  /** The shares that may not be sold. */
  readonly locked: ByColour
  /** The holding after all that can be is put into each colour. */
  readonly allIn: ByColour<Holding>
  /** The legal holding that is nearest to what was entered. */
  readonly shares: ByColour
  readonly cashLeft: number
  /** How much more than the player has the entered holding would cost. */
  readonly short: number
}

const SELL_ALL = COLOURS.map((colour) => `-*${COLOUR_INITIALS.en[colour]}`).join(' ')

const costOf = ({ holding, prices }: TradeStart, shares: ByColour, colour: Colour): number =>
  (shares[colour] - holding.shares[colour]) * prices[colour]

const cashAfter = (start: TradeStart, shares: ByColour): number =>
  start.holding.cash - sumOver((colour) => costOf(start, shares, colour))

/** When cash is short, the dearest purchase is taken to be the one at fault. */
function withinCash(start: TradeStart, wanted: ByColour): ByColour {
  const dearestFirst = COLOURS.toSorted(
    (a, b) => costOf(start, wanted, b) - costOf(start, wanted, a),
  )
  const shares = { ...wanted }
  for (const colour of dearestFirst) {
    const excess = Math.ceil(-cashAfter(start, shares) / start.prices[colour])
    const bought = shares[colour] - start.holding.shares[colour]
    shares[colour] -= clamp(excess, 0, bought)
  }
  return shares
}

function readTrade(start: TradeStart, entered: Entered): Trade {
  const { stage, holding, holdingAfter } = start
  const locked = holdingAfter(SELL_ALL).shares
  const allIn = byColour((colour) => holdingAfter(`*${COLOUR_INITIALS.en[colour]}`))
  const wanted = byColour((colour) =>
    wantedIn(entered, `${stage}.${colour}`, holding.shares[colour]),
  )
  const bounded = byColour((colour) =>
    clamp(wanted[colour], locked[colour], allIn[colour].shares[colour]),
  )
  const shares = withinCash(start, bounded)
  const short = -cashAfter(start, wanted)
  return { ...start, locked, allIn, shares, cashLeft: cashAfter(start, shares), short }
}

function tradeField(trade: Trade, colour: Colour, entered: Entered, words: Words): Stepper {
  const say = words.under('stocks.form')
  const { stage, holding, prices, locked } = trade
  const allIn = trade.allIn[colour]
  const usual = holding.shares[colour]
  const min = locked[colour]
  // Cash that is left after going all in means that the rules, not the money, set the limit.
  const isLimited = allIn.cash >= prices[colour]
  const onSale = allIn.shares[colour] - usual
  const shortcuts = [{ label: say('none'), sets: { [`${stage}.${colour}`]: min } }]
  if (onSale > 0 || !isLimited) {
    const counts = COLOURS.map((each) => [`${stage}.${each}`, allIn.shares[each]])
    shortcuts.push({ label: say('all'), sets: Object.fromEntries(counts) })
  }
  const price = say('price', { price: prices[colour], locked: min })
  const hint = isLimited ? `${price}; ${say('on-sale', { count: onSale })}` : price
  const affordable = trade.shares[colour] + Math.floor(trade.cashLeft / prices[colour])
  const max = Math.min(affordable, allIn.shares[colour])
  return sharesStepper(entered, { group: stage, colour, usual, min, max, shortcuts, hint }, words)
}

function cashNote({ cashLeft, short, prices, shares, locked }: Trade, words: Words): string {
  const say = words.under('stocks.form')
  if (short > 0) return say('short', { short })
  const cash = say('cash', { cash: cashLeft })
  const canBuy = COLOURS.some((colour) => prices[colour] <= cashLeft)
  const canSell = COLOURS.some((colour) => shares[colour] > locked[colour])
  return canSell && !canBuy ? `${cash} ${say('sell-first')}` : cash
}

/** Its text is always a legal trade: the nearest to what was entered. */
export function tradePiece(start: TradeStart, entered: Entered, words: Words): Piece {
  const trade = readTrade(start, entered)
  const fields = COLOURS.map((colour) => tradeField(trade, colour, entered, words))
  const title = words.say(`stocks.form.${start.stage}`)
  return {
    part: { title, fields, notes: [cashNote(trade, words)] },
    text: COLOURS.map((colour) => trade.shares[colour] + COLOUR_INITIALS.en[colour]).join(' '),
  }
}
