/** The figures and cards that Broker is played with. */
import { Deck } from '../stocks/card.js'
import type { CardSetup } from '../stocks/hands.js'

export const SEATS = { min: 2, max: 6 }
export const ROUNDS = 10
export const OPENING_CASH = 300
export const SHARES_OF_A_STOCK = 300
/** For each share of a stock that has fallen through the floor. */
export const KEEP_PRICE = 20

export const CARD_SETUP: CardSetup = {
  deck: new Deck([
    { size: 'hundred', figure: '+100', free: [], rest: '-20', copies: 3 },
    { size: 'double', figure: 'x2', free: [':2'], copies: 3 },
    { size: 'double', figure: ':2', free: ['x2'], copies: 3 },
    { size: 'small', figure: '+60', free: ['-30'], copies: 4 },
    { size: 'small', figure: '-50', free: ['+40'], copies: 4 },
  ]),
  hand: { hundred: 2, double: 3, small: 5 },
}
