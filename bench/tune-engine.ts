/** Improves the quick player's weights by an evolution strategy in self-play, and writes them back. */
import { writeFileSync } from 'node:fs'
import { Board, termsOf } from '../src/analysis/aktsioner/board.js'
import { playOut } from '../src/analysis/aktsioner/playout.js'
import { cardNamed } from '../src/analysis/aktsioner/plays.js'
import { Policy, type Weights } from '../src/analysis/aktsioner/policy.js'
import TUNED from '../src/analysis/aktsioner/weights.json' with { type: 'json' }
import { randomFrom } from '../src/analysis/random.js'
import { dealt } from './support/matches.js'
import { meanOf } from './support/statistics.js'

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
  const nextStage = (): Weights['early'] => {
    const entries = Object.entries(TUNED.early).map(([name, value]) => {
      const taken = Array.isArray(value) ? rest.splice(0, value.length) : rest.shift()
      return [name, taken]
    })
    return { ...TUNED.early, ...Object.fromEntries(entries) }
  }
  return { early: nextStage(), late: nextStage() }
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

function policyNear(centre: readonly number[], shift: readonly number[], scale: number): Policy {
  const figures = centre.map((figure, at) => figure + scale * (shift[at] ?? 0))
  return new Policy(weightsFrom(figures))
}

let mean = Object.values(TUNED).flatMap((stage) => Object.values(stage).flat())
for (let generation = 0; generation < GENERATIONS; generation++) {
  const deals = games.slice((generation % 20) * DEALS).slice(0, DEALS)
  // A rival with odd habits teaches it to punish what it would never do itself.
  const oddness = generation % 2 ? 2.5 : 0
  const quirks = steps.map((step) => step * gaussian())
  const rival = policyNear(mean, quirks, oddness)
  const trials = Array.from({ length: PAIRS }, () => {
    const shift = steps.map((step) => step * gaussian())
    const up = scoreOf(policyNear(mean, shift, 1), rival, deals)
    const down = scoreOf(policyNear(mean, shift, -1), rival, deals)
    return { shift, gain: up - down }
  })
  const pace = 0.85 - (0.8 * generation) / GENERATIONS
  const typicalGain = Math.sqrt(meanOf(trials.map(({ gain }) => gain ** 2)))
  const rate = pace / PAIRS / typicalGain
  mean = mean.map((figure, at) =>
    trials.reduce((sum, { shift, gain }) => sum + rate * gain * (shift[at] ?? 0), figure),
  )
}

const weights = weightsFrom(mean)
const score = scoreOf(new Policy(weights), new Policy(), games)
console.log(`Against the weights before: ${score.toFixed(3)}`)
writeFileSync('src/analysis/aktsioner/weights.json', `${JSON.stringify(weights, null, 2)}\n`)
