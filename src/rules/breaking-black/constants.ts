/** The figures that Breaking Black is played with. Money is in thousands. */

export const SEATS = { min: 2, max: 6 }
export const OPENING_CASH = 20
export const TIERS = 5
export const SHARES = 10
export const FACTORY_PRICE = 5
export const CRUDE_PRICE = 1
export const PUBLIC_PRICE = 20
export const FOUNDING = { price: 10, shares: 5 }
export const WINNING_WORTH = 100
export const MOST_ACTIONS = 60
export const LARGEST_FIGURE = 9999
