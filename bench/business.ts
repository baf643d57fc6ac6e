/** Whether the deck makes a game: does bidding pay, and does every colour sell? */
import { businessMove } from '../scripts/support/business-player.js'
import { addShares, type Bundle, COLOURS } from '../src/rules/business/bundle.js'
import { business } from '../src/rules/business/index.js'
import type { Consequence } from '../src/rules/business/model.js'
import { cardNumbered } from '../src/rules/business/state.js'
import { chanceFor } from '../src/rules/chance.js'
import { unwrap } from '../src/support/outcome.js'
import { errorOf, meanOf } from './support/statistics.js'

const GAMES = 300
const options = business.schemas.options.parse({})
let gained: Bundle = {}
let sold: Bundle = {}

function countShares(consequence: Consequence, cards: readonly number[]): void {
  if (consequence.type === 'auction') {
    for (const { shares } of consequence.won) gained = addShares(gained, shares)
  }
  if (consequence.type === 'sales') {
    const card = cardNumbered(options, cards[consequence.month - 1] ?? 0)
    for (const { set, times } of consequence.sold.flatMap(({ sale }) => sale.sell)) {
      sold = addShares(sold, card[set - 1]?.shares ?? {}, times)
    }
  }
}

/** What one bold player ends with, over the average of those who always bid the minimum. */
function lead(seatCount: number, boldness: number, seed: number): number {
  const chance = chanceFor('cards', { seed: `bench ${seed}`, nonces: [] })
  const deal = business.deal(options, seatCount, chance)
  const boldSeat = (seed % seatCount) + 1
  let state = business.setup({ options, seatCount, deal })
  for (const { shares } of state.seats) gained = addShares(gained, shares)
  for (let [seat] = state.waiting; seat; [seat] = state.waiting) {
    const move = businessMove(business.view(state, seat), seat === boldSeat ? boldness : 0)
    const next = unwrap(business.apply(state, seat, move))
    state = next.state
    for (const consequence of next.consequences) countShares(consequence, deal.cards)
  }
  const cash = state.seats.map((seat) => seat.cash)
  const [own = 0] = cash.splice(boldSeat - 1, 1)
  return own - meanOf(cash)
}

for (const seatCount of [2, 4, 6]) {
  const cells = [0, 0.25, 2].map((boldness) => {
    const leads = Array.from({ length: GAMES }, (_, seed) => lead(seatCount, boldness, seed))
    return `boldness ${boldness}: ${meanOf(leads).toFixed(0)} ± ${errorOf(leads).toFixed(0)}`
  })
  console.log(`${seatCount} players   ${cells.join('   ')}`)
}

const soldByColour = COLOURS.map((colour) => {
  const percent = (100 * (sold[colour] ?? 0)) / (gained[colour] ?? 1)
  return `${colour} ${Math.round(percent)}%`
})
console.log(`Shares sold: ${soldByColour.join(', ')}`)
