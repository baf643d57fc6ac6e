/** Improves the quick player's weights by an evolution strategy in self-play, and writes them back. */
import { writeFileSync } from 'node:fs'
import { Board, termsOf } from '../src/analysis/aktsioner/board.js'
import { playOut } from '../src/analysis/aktsioner/playout.js'
import { cardNamed } from '../src/analysis/aktsioner/plays.js'
import { Policy, type Weights } from '../src/analysis/aktsioner/policy.js'
import TUNED from '../src/analysis/aktsioner/weights.json' with { type: 'json' }
import { randomFrom } from '../src/analysis/random.js'
import { dealt } from './support/matches.js'

const GENERATIONS = Number(process.argv[2] ?? 100)
const PAIRS = 16
const DEALS = 600
const random = randomFrom(7)
const gaussian = (): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())

/** Portfolio weights are exponents, and need larger steps. */
const steps = Object.values(TUNED)
  .flatMap((stage) => Object.entries(stage))
  .flatMap(([name, value]) => [value].flat().map(() => (/liking|holding/i.test(name) ? 0.7 : 0.12)))

function weightsFrom(figures: readonly number[]): Weights {
  const rest = figures.map((figure) => Math.round(figure * 100) / 100)
  const stage = (): Weights['early'] =>
    Object.assign(
      {},
      TUNED.early,
      Object.fromEntries(
        Object.entries(TUNED.early).map(([name, value]) => [
          name,
          Array.isArray(value) ? rest.splice(0, value.length) : rest.shift(),
        ]),
      ),
    )
  return { early: stage(), late: stage() }
}

const games = Array.from({ length: 20 * DEALS }, (_, index) => {
  const { rules, state } = dealt(`tuning ${index}`)
  const view = rules.view(state, 1)
  // Uneven starts teach it to keep a lead, and to chase one.
  const seats = view.seats.map((seat) => ({
    ...seat,
    cash: index % 2 ? Math.floor(4000 * random() ** 2) : 0,
  }))
  const [first = [], second = []] = state.hands.map((hand) => (hand ?? []).map(cardNamed))
  return {
    board: Board.of({ ...view, seats }),
    terms: termsOf(view),
    hands: [first, second] as const,
  }
})

function scoreOf(one: Policy, other: Policy, deals: typeof games): number {
  const squashed = deals.map(
    ({ board, hands, terms }) =>
      Math.tanh(2 * playOut(board, hands, terms, [one, other])) -
      Math.tanh(2 * playOut(board, hands, terms, [other, one])),
  )
  return 0.5 + squashed.reduce((sum, each) => sum + each) / deals.length / 4
}

let mean = Object.values(TUNED).flatMap((stage) => Object.values(stage).flat())
for (let generation = 0; generation < GENERATIONS; generation++) {
  const deals = games.slice((generation % 20) * DEALS).slice(0, DEALS)
  // A rival with odd habits teaches it to punish what it would never do itself.
  const oddness = generation % 2 ? 2.5 : 0
  const rival = new Policy(
    weightsFrom(mean.map((figure, at) => figure + oddness * (steps[at] ?? 0) * gaussian())),
  )
  const trials = Array.from({ length: PAIRS }, () => {
    const shift = steps.map((step) => step * gaussian())
    const [up = 0, down = 0] = [1, -1].map((sign) =>
      scoreOf(
        new Policy(weightsFrom(mean.map((figure, at) => figure + sign * (shift[at] ?? 0)))),
        rival,
        deals,
      ),
    )
    return { shift, gain: up - down }
  })
  const rate =
    (0.85 - (0.8 * generation) / GENERATIONS) /
    PAIRS /
    Math.sqrt(trials.reduce((sum, { gain }) => sum + gain ** 2, 0) / PAIRS)
  mean = mean.map((figure, at) =>
    trials.reduce((sum, { shift, gain }) => sum + rate * gain * (shift[at] ?? 0), figure),
  )
}
console.log(
  `Against the weights before: ${scoreOf(new Policy(weightsFrom(mean)), new Policy(), games).toFixed(3)}`,
)
writeFileSync(
  'src/analysis/aktsioner/weights.json',
  `${JSON.stringify(weightsFrom(mean), null, 2)}\n`,
)
