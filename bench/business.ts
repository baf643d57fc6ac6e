/** Whether the deck makes a game: does bidding pay, and does every colour sell? */
import { businessMove } from '../scripts/support/business-player.js'
import { addShares, type Bundle, COLOURS } from '../src/rules/business/bundle.js'
import { business } from '../src/rules/business/index.js'
import { cardNumbered } from '../src/rules/business/state.js'
import { chanceFor } from '../src/rules/chance.js'
import { unwrap } from '../src/support/outcome.js'

const GAMES = 300
const options = business.schemas.options.parse({})
let gained: Bundle = {}
let sold: Bundle = {}

/** What one bold player ends with, over the average of those who always bid the minimum. */
function lead(seatCount: number, boldness: number, seed: number): number {
  const deal = business.deal(
    options,
    seatCount,
    chanceFor('cards', { seed: `bench ${seed}`, nonces: [] }),
  )
  const bold = (seed % seatCount) + 1
  let state = business.setup({ options, seatCount, deal })
  gained = state.seats.reduce((all, { shares }) => addShares(all, shares), gained)
  for (let [seat] = state.waiting; seat; [seat] = state.waiting) {
    const next = unwrap(
      business.apply(
        state,
        seat,
        businessMove(business.view(state, seat), seat === bold ? boldness : 0),
      ),
    )
    state = next.state
    for (const consequence of next.consequences) {
      const card = cardNumbered(options, deal.cards[consequence.month - 1] ?? 0)
      if (consequence.type === 'auction')
        gained = consequence.won.reduce((all, { shares }) => addShares(all, shares), gained)
      const sales =
        consequence.type === 'sales' ? consequence.sold.flatMap(({ sale }) => sale.sell) : []
      sold = sales.reduce(
        (all, { set, times }) => addShares(all, card[set - 1]?.shares ?? {}, times),
        sold,
      )
    }
  }
  const cash = state.seats.map((seat) => seat.cash)
  const own = cash[bold - 1] ?? 0
  return own - (cash.reduce((sum, each) => sum + each) - own) / (seatCount - 1)
}

for (const seatCount of [2, 4, 6]) {
  const cells = [0, 0.25, 2].map((boldness) => {
    const leads = Array.from({ length: GAMES }, (_, seed) => lead(seatCount, boldness, seed))
    const mean = leads.reduce((sum, each) => sum + each) / GAMES
    const error = Math.sqrt(leads.reduce((sum, each) => sum + (each - mean) ** 2, 0)) / GAMES
    return `boldness ${boldness}: ${mean.toFixed(0)} ± ${error.toFixed(0)}`
  })
  console.log(`${seatCount} players   ${cells.join('   ')}`)
}
console.log(
  `Shares sold: ${COLOURS.map((colour) => `${colour} ${Math.round((100 * (sold[colour] ?? 0)) / (gained[colour] ?? 1))}%`).join(', ')}`,
)
