/** One turn of the site's report: the move that it records, and whether its figures follow. */
import { DECK } from '../../../../rules/aktsioner/deck.js'
import type { Move, Turn } from '../../../../rules/aktsioner/model.js'
import { atSeat } from '../../../../rules/seat.js'
import { type CardName, printChange } from '../../../../rules/stocks/card.js'
import { byColour, COLOURS, type Colour } from '../../../../rules/stocks/colour.js'
import { withoutZeros } from '../../../../rules/stocks/market.js'
import type { Holding, Trade } from '../../../../rules/stocks/model.js'
import { printShares } from '../../../../rules/stocks/notation.js'
import type { Words } from '../../../../support/words.js'
import type { SiteSeat, SiteStep, SiteTurn } from './report.js'

/** The site numbers both lists from 1. */
const OPERATIONS = '+100 +60 +50 +40 +30 -60 -50 -40 -30 -20 -10 x2 :2'.split(' ')
const CARD_GROUPS = ['+100', 'x2 :2', '+30 -60', '+40 -50', '+50 -40', '+60 -30']
const CARDS = CARD_GROUPS.flatMap((figures) =>
  COLOURS.flatMap((colour) => figures.split(' ').map((figure) => printChange({ figure, colour }))),
)

export const cardOfId = (cardId: number): CardName => CARDS[cardId - 1] ?? `#${cardId}`

const idOf = (colour: Colour): number => COLOURS.indexOf(colour) + 1

const stepOf = ({ steps }: SiteTurn, type: string): SiteStep | undefined =>
  steps.find(({ stepType }) => stepType === `${type}_STEP`)

/** A turn that has not begun may already hold what other players' cards did to its player. */
export const hasBegun = (turn: SiteTurn): boolean =>
  ['FIRST_BUY_SELL', 'PRICE_CHANGE'].some((type) => stepOf(turn, type))

function tradeIn(step: SiteStep | undefined): Trade {
  const amountOf = (colour: Colour): number =>
    step?.shares.find(({ id }) => id === idOf(colour))?.buySellAmount ?? 0
  return withoutZeros(byColour(amountOf))
}

/** Gives `null` for a turn that stops before its end. */
export function moveIn(
  turn: SiteTurn,
  seat: SiteSeat | undefined,
  hasTrades: boolean,
): Move | null {
  const prices = stepOf(turn, 'PRICE_CHANGE')
  const last = stepOf(turn, 'LAST_BUY_SELL')
  const applied = seat?.playerCards.find(({ id }) => id === turn.appliedCardId)
  if (!prices || !applied || (hasTrades && !last)) return null
  const card = cardOfId(applied.cardId)
  const figureOn = (colour: Colour): string | undefined => {
    const price = prices.sharePrices.find(({ id }) => id === idOf(colour))
    return OPERATIONS[(price?.priceOperationId ?? 0) - 1]
  }
  const free = DECK.find(card)?.free ?? []
  const choose = free.flatMap((figure) => COLOURS.filter((colour) => figureOn(colour) === figure))
  return { before: tradeIn(stepOf(turn, 'FIRST_BUY_SELL')), card, choose, after: tradeIn(last) }
}

type Figures = readonly [what: 'before' | 'prices' | 'after', stated: string, actual: string]

function holdingFigures(
  what: Figures[0],
  step: SiteStep | undefined,
  actual: Holding,
  words: Words,
): Figures[] {
  if (!step) return []
  const describe = ({ shares, cash }: Holding): string =>
    words.say('old.site.holding', { shares: printShares(shares, words.language), cash })
  const shares = byColour(
    (colour) => step.shares.find(({ id }) => id === idOf(colour))?.amount ?? actual.shares[colour],
  )
  return [[what, describe({ shares, cash: step.cashValue ?? actual.cash }), describe(actual)]]
}

/** Dividends and buy-backs show in the cash and shares of their player's next turn. */
export function disagreementsIn(turn: SiteTurn, played: Turn, words: Words): string[] {
  const { prices, seats } = played.position
  const priceStep = stepOf(turn, 'PRICE_CHANGE')
  const statedPrices = COLOURS.map(
    (colour) =>
      priceStep?.sharePrices.find(({ id }) => id === idOf(colour))?.price ?? prices[colour],
  )
  const lastStep = stepOf(turn, 'LAST_BUY_SELL')
  const figures: Figures[] = [
    ...holdingFigures('before', stepOf(turn, 'FIRST_BUY_SELL'), played.afterTrade, words),
    ['prices', statedPrices.join(' '), COLOURS.map((colour) => prices[colour]).join(' ')],
    ...holdingFigures('after', lastStep, atSeat(seats, played.seat), words),
  ]
  const label = `${played.round}.${played.seat}`
  return figures.flatMap(([what, stated, actual]) =>
    stated === actual ? [] : words.say('old.site.disagrees', { label, what, stated, actual }),
  )
}
