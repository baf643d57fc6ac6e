import { randomBytes } from 'node:crypto'
import type { Context } from '../db/database.js'
import { chanceFor, drawSeats, type Entropy } from '../rules/chance.js'
import type { Ruleset } from '../rules/ruleset.js'
import type { Seat } from '../rules/seat.js'

/** Chance is passed in, so that a test can deal a known game. No route can. */
export interface Dealer {
  newSeed(): string
  /** `seats` are in the order of the invitation. */
  deal(
    rules: Ruleset,
    options: unknown,
    entropy: Entropy,
  ): { seats: readonly Seat[]; deal: unknown }
}

export const fairDealer: Dealer = {
  newSeed: () => randomBytes(32).toString('hex'),
  deal: (rules, options, entropy) => ({
    seats: drawSeats(entropy),
    deal: rules.deal(options, entropy.nonces.length, chanceFor('cards', entropy)),
  }),
}

export interface PlayContext extends Context {
  readonly dealer: Dealer
  /** False on a server whose rate limits are turned off. */
  readonly limitsRate: boolean
}
