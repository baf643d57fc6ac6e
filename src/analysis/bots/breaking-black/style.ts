/** The habits by which a quick player of Breaking Black runs a corporation and deals in shares. */

export interface Style {
  /** How much crude it starts with while it cannot afford a factory in every tier; 0 for none. */
  readonly batch: number
  /** It builds one more factory in each tier for every so much of net worth. */
  readonly worthPerChain: number
  /** Its prices for the goods of tiers 1 to 4. With none, the goods are not for sale. */
  readonly asks: readonly number[]
  /** The most that it pays for the goods of tiers 1 to 4. With none, it buys from nobody. */
  readonly limits: readonly number[]
  /** Whether its factories take others' goods before its own. */
  readonly buysFirst: boolean
  /** Whether it sells shares to make its corporation sell a factory that has done its work. */
  readonly movesFactories: boolean
  readonly investsInRivals: boolean
}

export const FAIR_TRADER: Style = {
  batch: 3,
  worthPerChain: 22,
  asks: [3, 6, 10, 14],
  limits: [3, 6, 10, 16],
  buysFirst: false,
  movesFactories: true,
  investsInRivals: false,
}

/** Sells cheap and buys dear, so that whoever trades with it comes out ahead. */
export const GENEROUS: Style = {
  ...FAIR_TRADER,
  batch: 2,
  worthPerChain: 40,
  asks: [1, 2, 3, 5],
  limits: [5, 9, 13, 17],
  buysFirst: true,
}

/** Trades fairly, takes every share that is left unsold, and leaves none of its own. */
export const INVESTOR: Style = { ...FAIR_TRADER, movesFactories: false, investsInRivals: true }

/** Pays rivals nothing. So much crude leaves it no cash, and then one share moves a factory. */
export const SHREWD: Style = {
  ...FAIR_TRADER,
  batch: 5,
  asks: [9, 12, 15, 19],
  limits: [],
  investsInRivals: true,
}
