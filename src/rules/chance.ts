/**
 * All chance in a game, as a pure function of its seed and the players' nonces.
 * The steps are published in docs/deal.md. Changing one would make old protocols fail their check.
 */
import { createHash } from 'node:crypto'
import { type Seat, seatsUpTo } from './seat.js'

/** A generator as a plain value, so that a game can keep it in its state for later draws. */
export interface Chance {
  readonly key: string
  readonly used: number
}

export interface Entropy {
  readonly seed: string
  /** In the order of the invitation; empty for a player who gave none. */
  readonly nonces: readonly string[]
}

const sha256 = (text: string): string => createHash('sha256').update(text, 'utf8').digest('hex')

export const sealOf = (seed: string): string => sha256(seed)

export const chanceFor = (purpose: 'seats' | 'cards', { seed, nonces }: Entropy): Chance => ({
  key: sha256([purpose, seed, ...nonces].join('\n')),
  used: 0,
})

/** A whole number from 0 to `bound` − 1. With 256 bits, the remainder has no visible bias. */
export function roll({ key, used }: Chance, bound: number): [number, Chance] {
  const digest = sha256(`${key}:${used}`)
  const remainder = BigInt(`0x${digest}`) % BigInt(bound)
  return [Number(remainder), { key, used: used + 1 }]
}

/** Draws the items out one by one, as from a hat. */
export function shuffle<T>(items: readonly T[], chance: Chance): [T[], Chance] {
  const hat = [...items]
  const drawn: T[] = []
  let rest = chance
  while (hat.length > 0) {
    const [index, next] = roll(rest, hat.length)
    drawn.push(...hat.splice(index, 1))
    rest = next
  }
  return [drawn, rest]
}

/** The seat of each player, in the order of the invitation. */
export function drawSeats(entropy: Entropy): Seat[] {
  const [seats] = shuffle(seatsUpTo(entropy.nonces.length), chanceFor('seats', entropy))
  return seats
}
