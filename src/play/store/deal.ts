/** The seats and the cards that follow from a seed. */
import { z } from 'zod'
import { chanceFor } from '../../rules/chance.js'
import { seatsUpTo } from '../../rules/seat.js'
import type { Dealer } from '../context.js'
import { entropyOf, optionsOf, rulesOf, type StoredHeading } from './stored-game.js'

/** A position's cards as far as they are known, and the seat of the one who plays it out. */
const startSchema = z.object({ deal: z.unknown(), seat: z.int() })
export type Start = z.infer<typeof startSchema>

export const startOfSet = ({ set }: StoredHeading): Start | undefined =>
  set.start === null ? undefined : startSchema.parse(set.start)

export function dealFrom(
  seed: string,
  stored: StoredHeading,
  dealer: Dealer,
): ReturnType<Dealer['deal']> {
  const rules = rulesOf(stored)
  const options = optionsOf(stored)
  const entropy = { ...entropyOf(stored), seed }
  const start = startOfSet(stored)
  if (!start) return dealer.deal(rules, options, entropy)
  const seatCount = stored.players.length
  const others = seatsUpTo(seatCount).filter((seat) => seat !== start.seat)
  const setup = { options, seatCount, deal: start.deal }
  return {
    seats: [start.seat, ...others],
    deal: rules.positions?.dealTheRest(setup, chanceFor('cards', entropy)),
  }
}
