/** Prints the deck in src/rules/business/deck.json. docs/business.md gives the method. */
import { addShares, type Bundle, COLOURS, printBundle } from '../src/rules/business/bundle.js'
import { chanceFor, shuffle } from '../src/rules/chance.js'

const BAG = { red: 23, blue: 20, green: 14, yellow: 17, violet: 11 }
/** About what a player holds when selling. */
const HOLDING = 8
/** Every card has one set of each kind, from the rarest to the commonest. */
const SHAPES = [
  [[5], [4]],
  [
    [3, 2],
    [4, 1],
    [2, 2, 1],
  ],
  [
    [2, 1, 1],
    [3, 1],
    [2, 2],
  ],
  [[3]],
  [
    [2, 1],
    [1, 1, 1],
  ],
  [[2]],
]

const choose = (n: number, k: number): number => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k)

/** The ways to draw `size` shares of the colours from `index` on that hold the set. */
function waysToHold(set: Bundle, index: number, size: number): number {
  const colour = COLOURS[index]
  if (!colour) return Number(size === 0)
  let ways = 0
  for (let count = set[colour] ?? 0; count <= size; count++)
    ways += choose(BAG[colour], count) * waysToHold(set, index + 1, size - count)
  return ways
}

function priceOf(set: Bundle): number {
  const chance = waysToHold(set, 0, HOLDING) / choose(85, HOLDING)
  return 5 * Math.round((30 - 25 * Math.log(chance)) / 5)
}

let chance = chanceFor('cards', { seed: 'business', nonces: [] })
function shuffled<T>(items: readonly T[]): T[] {
  const [drawn, rest] = shuffle(items, chance)
  chance = rest
  return drawn
}

// Each colour leads each kind of set on three of the fifteen cards, and leads at least one set on every card.
const cards = Array.from({ length: 15 }, (_, card) =>
  SHAPES.map((shapes, kind) => {
    const stride = 1 + Math.floor(card / 5)
    const lead = COLOURS[(card + stride * (kind === 5 ? 2 : kind)) % 5] ?? 'red'
    const colours = [lead, ...shuffled(COLOURS.filter((colour) => colour !== lead))]
    const shape = shapes[(card + Math.floor(card / 5)) % shapes.length] ?? []
    const shares = shape.reduce<Bundle>(
      (set, count, index) => addShares(set, { [colours[index] ?? lead]: count }),
      {},
    )
    return { shares, price: priceOf(shares) }
  }).sort((a, b) => b.price - a.price),
)

if (process.argv.includes('--json')) console.log(JSON.stringify({ bag: BAG, cards }))
else
  for (const card of cards)
    console.log(card.map(({ shares, price }) => `${printBundle(shares)} = ${price}`).join(' / '))
