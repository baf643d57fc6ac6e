/** The lines of a protocol's header that give its starting position. */
import type { HeaderField } from '../../ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../../seat.js'
import { type CardName, isRecorded } from '../../stocks/card.js'
import type { Deal } from '../../stocks/model.js'
import { printShares } from '../../stocks/notation.js'
import { DECK } from '../deck.js'
import type { Start } from '../state.js'

/** Where all the played cards are known, the hand is written as it was dealt, as in a whole game. */
function handLine(hand: readonly CardName[], played: readonly CardName[]): CardName[] {
  return DECK.inOrder(played.every(isRecorded) ? [...played, ...hand] : hand)
}

function linesOfSeat(start: Start, hands: Deal['hands'], seat: Seat): HeaderField[] {
  const { shares, cash } = atSeat(start.position.seats, seat)
  const played = atSeat(start.played, seat)
  const hand = atSeat(hands, seat)
  const isOut = start.exits.some((exit) => exit.seat === seat)
  const values = {
    Shares: printShares(shares, 'en'),
    Cash: String(cash),
    Played: isOut || played.some(isRecorded) ? played.join(' ') : '',
    Hand: hand ? handLine(hand, played).join(' ') : '',
    Order: atSeat(start.orders, seat) === 'cash' ? '' : atSeat(start.orders, seat),
  }
  return Object.entries(values).map(([key, value]) => ({ key, seat, value }))
}

export function writePosition(start: Start, hands: Deal['hands']): HeaderField[] {
  const { round, mover, position, exits } = start
  const lines = [
    { key: 'Position', value: `${round}.${mover}` },
    { key: 'Prices', value: printShares(position.prices, 'en') },
    { key: 'Out', value: exits.map(({ seat, why }) => `${seat} ${why}`).join(', ') },
    ...seatsUpTo(hands.length).flatMap((seat) => linesOfSeat(start, hands, seat)),
  ]
  return lines.filter(({ value }) => value !== '')
}
