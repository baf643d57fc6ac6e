/** Builds a legal turn of Broker from a card and a plan for each of its trades. */

import { keepShares } from '../../../rules/broker/keep-shares.js'
import type { TurnMove } from '../../../rules/broker/model.js'
import type { State } from '../../../rules/broker/state.js'
import { type Bans, boundsOf, firstBans, secondBans } from '../../../rules/broker/trade.js'
import { playCard, sunkBy } from '../../../rules/broker/turn.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import type { Position, Trade } from '../../../rules/stocks/model.js'
import { unwrap } from '../../../support/outcome.js'
import type { CardPlay } from './plays.js'

/** A trade sells all that it may, but for `hold`, and spreads the money evenly over `buy`. */
export interface TradePlan {
  readonly buy: readonly Colour[]
  readonly hold?: Colour
}

export const ALL_CASH: TradePlan = { buy: [] }

function tradeFor(position: Position, seat: Seat, bans: Bans, { buy, hold }: TradePlan): Trade {
  const { prices } = position
  const { shares, cash } = atSeat(position.seats, seat)
  const { least, most } = boundsOf(position, seat, bans)
  const wanted = { ...least }
  if (hold) wanted[hold] = shares[hold]
  let money = cash
  for (const colour of COLOURS) money += (shares[colour] - wanted[colour]) * prices[colour]
  for (const [index, colour] of buy.entries()) {
    const affordable = Math.floor(money / (buy.length - index) / prices[colour])
    const count = Math.min(affordable, most[colour] - wanted[colour])
    wanted[colour] += count
    money -= count * prices[colour]
  }
  const trade: Trade = {}
  for (const colour of COLOURS) {
    if (wanted[colour] !== shares[colour]) trade[colour] = wanted[colour] - shares[colour]
  }
  return trade
}

/** Gives the whole turn for any plan of the second trade. It keeps no share that it sinks. */
export function beginTurn(
  state: State,
  seat: Seat,
  { card, choose }: CardPlay,
  first: TradePlan,
): (second: TradePlan) => TurnMove {
  const before = tradeFor(state.position, seat, firstBans(state, seat), first)
  const played = unwrap(playCard(state, seat, { before, card, choose }))
  const { position } = unwrap(keepShares(played, seat, sunkBy(played.shifts), {}))
  const bans = secondBans(state, seat, before, played.shifts)
  return (second) => {
    const after = tradeFor(position, seat, bans, second)
    return { before, card, choose, keep: {}, after }
  }
}

export const allInOnRise = ({ rise }: CardPlay): TradePlan => ({ buy: [rise.colour] })

/** Goes all in on the rising stock, and sells it if it may. Quicker than `beginTurn`. */
export function rideRise(state: State, seat: Seat, play: CardPlay): TurnMove {
  const { card, choose, rise } = play
  const before = tradeFor(state.position, seat, firstBans(state, seat), allInOnRise(play))
  const held = atSeat(state.position.seats, seat).shares[rise.colour]
  const isLocked = rise.colour in before
  const after = isLocked || held === 0 ? {} : { [rise.colour]: -held }
  return { before, card, choose, keep: {}, after }
}
