/** The first and third parts of a typed move: `2b 2y`, `-1b +2y`, `5g *y`, `0` or `-`. */
import { type Outcome, ok } from '../../support/outcome.js'
import { type ByColour, byColour, type Colour, sumOver } from './colour.js'
import { HOLDING_LIMIT, withoutZeros } from './market.js'
import type { Holding, Prices, Trade } from './model.js'
import { badNotation, readTerms } from './terms.js'

export interface TradePart {
  /** Signed amounts are changes; unsigned ones are the holdings wanted. */
  readonly signed: boolean
  readonly amounts: Partial<Record<Colour, number | 'most' | 'least'>>
}

export function readTradePart(part: string): Outcome<TradePart> {
  if (/^[ -]*$/.test(part)) return ok({ signed: true, amounts: {} })
  if (part.trim() === '0') return ok({ signed: false, amounts: {} })
  const terms = readTerms(part)
  if (!terms.ok) return terms
  const signed = terms.value[0]?.sign !== ''
  const amounts: TradePart['amounts'] = {}
  for (const { text, sign, operator, number, colour } of terms.value) {
    if (!colour) return badNotation('no-colour', text)
    const isStar = operator === '*' && number === null
    if (!isStar && (operator !== '' || number === null)) return badNotation('no-count', text)
    if ((sign !== '') !== signed) return badNotation('mixed-signs', part)
    if (colour in amounts) return badNotation('colour-twice', part)
    if (number !== null) amounts[colour] = sign === '-' ? -number : number
    else amounts[colour] = sign === '-' ? 'least' : 'most'
  }
  const stars = Object.values(amounts).filter((amount) => amount === 'most').length
  return stars > 1 ? badNotation('two-stars', part) : ok({ signed, amounts })
}

/**
 * The trade that a part asks for. A `*` leaves a holding between `lock` and `most`.
 * Plain numbers are taken as they are, and checked when the trade is made.
 */
export function resolveTradePart(
  { signed, amounts }: TradePart,
  holding: Holding,
  prices: Prices,
  lock: ByColour,
  most: ByColour = byColour(() => HOLDING_LIMIT),
): Trade {
  const hasStar = Object.values(amounts).includes('most')
  const changes = byColour((colour) => {
    const amount = amounts[colour]
    const held = holding.shares[colour]
    const downToLock = lock[colour] - held
    if (amount === 'least') return downToLock
    if (signed) return typeof amount === 'number' ? amount : 0
    if (typeof amount === 'number') return amount - held
    return hasStar ? downToLock : -held
  })
  const cost = sumOver((colour) => changes[colour] * prices[colour])
  const spareCash = Math.max(0, holding.cash - cost)
  const trade = byColour((colour) => {
    if (amounts[colour] !== 'most') return changes[colour]
    const affordable = changes[colour] + Math.floor(spareCash / prices[colour])
    return Math.min(affordable, most[colour] - holding.shares[colour])
  })
  return withoutZeros(trade)
}
