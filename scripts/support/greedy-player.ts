/** Chooses the move of Aktsioner that makes its player richest right now. */

import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import type { Move, View } from '../../src/rules/aktsioner/model.js'
import { atSeat } from '../../src/rules/seat.js'
import { choicesFor } from '../../src/rules/stocks/card.js'
import { type ByColour, COLOURS, type Colour, sumOver } from '../../src/rules/stocks/colour.js'
import { boughtIn, NO_LOCK } from '../../src/rules/stocks/market.js'
import type { Trade } from '../../src/rules/stocks/model.js'
import { resolveTradePart } from '../../src/rules/stocks/trade-part.js'
import type { Language } from '../../src/support/language.js'

/** Many cheap shares gain more than a few dear ones, so each share counts for this much extra. */
const SHARE_BONUS = 20
/** A share below this price may soon be zeroed, and earns no bonus. */
const SAFE_PRICE = 40
const NO_TRADE: Trade = {}

type OwnSeat = View['seats'][number]
const ownSeat = (view: View): OwnSeat => atSeat(view.seats, view.you ?? 1)

/** The trade that `*` stands for: sell all that is not locked, and buy one colour. */
function allIn(view: View, colour: Colour, lock: ByColour): Trade {
  const part = { signed: false, amounts: { [colour]: 'most' as const } }
  return resolveTradePart(part, ownSeat(view), view.prices, lock)
}

/** The view is the one after the card. A trade at its prices leaves the capital as it is. */
function meritOf(view: View, trade: Trade): number {
  const { capital, shares } = ownSeat(view)
  const safeShares = sumOver((colour) => {
    const isSafe = view.prices[colour] >= SAFE_PRICE
    return isSafe ? shares[colour] + (trade[colour] ?? 0) : 0
  })
  return capital + SHARE_BONUS * safeShares
}

/** Every card and choice, with no first trade and with each way of going all in. */
function* openings(view: View): Generator<Move> {
  const firstTrades = [NO_TRADE, ...COLOURS.map((colour) => allIn(view, colour, NO_LOCK))]
  for (const card of view.hand ?? []) {
    for (const choose of choicesFor(DECK.named(card))) {
      for (const before of firstTrades) yield { before, card, choose, after: NO_TRADE }
    }
  }
}

function* candidates(view: View): Generator<{ move: Move; merit: number }> {
  for (const opening of openings(view)) {
    const preview = aktsioner.preview(view, opening)
    if (!preview.ok) continue
    const afterCard = preview.value.view
    const lock = boughtIn(opening.before)
    const allIns = COLOURS.map((colour) => allIn(afterCard, colour, lock))
    const secondTrades = opening.before === NO_TRADE ? [NO_TRADE, ...allIns] : allIns
    for (const after of secondTrades) {
      yield { move: { ...opening, after }, merit: meritOf(afterCard, after) }
    }
  }
}

export function greedyMove(view: View, language: Language = 'en'): string {
  const bestFirst = [...candidates(view)].sort((a, b) => b.merit - a.merit)
  // The second trades have not been put to the rules yet.
  const best = bestFirst.find(({ move }) => aktsioner.preview(view, move).ok)
  if (!best) throw new Error('The greedy player found no legal move')
  return aktsioner.printMove(view, best.move, language)
}
