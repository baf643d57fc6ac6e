/** Fits a network to examples, by Adam on the cross-entropy of its chances. */
import { ROWS, type Rows, WEIGHT_COUNT } from '../../../src/analysis/aktsioner/value/inputs.js'
import {
  COLOUR_WIDTH,
  type InputGroup,
  type Inputs,
  logistic,
  type Network,
  OUTPUT_AT,
  OUTPUT_WEIGHTS_AT,
  POOLED_AT,
  POOLED_WIDTH,
  ROWS_AT,
  SUMMED,
  SUMS_LENGTH,
  WHOLE_AT,
} from '../../../src/analysis/aktsioner/value/network.js'

export interface Example {
  readonly inputs: Inputs
  readonly chances: number
}

const MOMENTUM = 0.9
const MEMORY = 0.999

/** Rows for neighbouring prices or leads begin alike, so what is learnt at one holds at the next. */
export function startingWeights(random: () => number): Float64Array {
  const noise = (size: number): number => size * (2 * random() - 1)
  const weights = Float64Array.from({ length: WEIGHT_COUNT }, (_, at) =>
    noise(at < ROWS_AT ? 0.15 : 0.03),
  )
  const slope = ({ at, count, width }: Rows, shape: (index: number) => number): void => {
    for (let unit = 0; unit < COLOUR_WIDTH; unit++) {
      const base = noise(0.4)
      const gain = noise(0.4)
      for (let index = 0; index < count; index++) {
        weights[at + index * width + unit] = base + gain * shape(index)
      }
    }
  }
  const byPrice = (level: number): number => Math.log(Math.max(1, level) / 8)
  for (const rows of [ROWS.price, ROWS.ownStake, ROWS.rivalStake]) slope(rows, byPrice)
  slope(ROWS.lead, (knot) => Math.tanh((knot - 12) / 5))
  const { at, count, width } = ROWS.lead
  for (let knot = 0; knot < count; knot++)
    weights[at + knot * width + width - 1] = (knot - 12) / 2.5
  return weights
}

function add(array: Float64Array, at: number, amount: number): void {
  array[at] = (array[at] ?? 0) + amount
}

export class Learner {
  readonly #network: Network
  readonly #gradient = new Float64Array(WEIGHT_COUNT)
  readonly #mean = new Float64Array(WEIGHT_COUNT)
  readonly #meanSquare = new Float64Array(WEIGHT_COUNT)
  readonly #sums = new Float64Array(SUMS_LENGTH)
  /** How the loss changes with each of the sums. */
  readonly #slopes = new Float64Array(SUMS_LENGTH)
  #steps = 0

  constructor(network: Network) {
    this.#network = network
  }

  /** Adds an example to the next step, and gives the square of the network's error on it. */
  study({ inputs, chances }: Example): number {
    this.#sums.fill(0)
    this.#network.addUp(inputs, this.#sums)
    const error = logistic(this.#network.finish(this.#sums)) - chances
    this.#slopes.fill(0)
    this.#backToPooledLayer(error)
    const { pooled } = this.#network
    this.#backToRows(pooled)
    for (let at = 0; at < pooled.length; at++) {
      this.#backToColours((pooled.rows[at] ?? 0) / POOLED_WIDTH, pooled.values[at] ?? 0)
    }
    for (const group of inputs.groups) this.#backToRows(group)
    return error ** 2
  }

  step(rate: number): void {
    const { weights } = this.#network
    this.#steps++
    const unbiased = (rate * Math.sqrt(1 - MEMORY ** this.#steps)) / (1 - MOMENTUM ** this.#steps)
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const gradient = this.#gradient[at] ?? 0
      const mean = MOMENTUM * (this.#mean[at] ?? 0) + (1 - MOMENTUM) * gradient
      const square = MEMORY * (this.#meanSquare[at] ?? 0) + (1 - MEMORY) * gradient * gradient
      // Numbers too near zero are slow to multiply.
      this.#mean[at] = Math.abs(mean) < 1e-12 ? 0 : mean
      this.#meanSquare[at] = square + 1e-12
      add(weights, at, (-unbiased * mean) / (Math.sqrt(square) + 0.003))
    }
    this.#gradient.fill(0)
  }

  #backToPooledLayer(error: number): void {
    this.#slopes[OUTPUT_AT] = error
    for (let unit = 0; unit < POOLED_WIDTH; unit++) {
      const total = this.#sums[POOLED_AT + unit] ?? 0
      if (total <= 0) continue
      add(this.#gradient, OUTPUT_WEIGHTS_AT + unit, error * total)
      this.#slopes[POOLED_AT + unit] =
        error * (this.#network.weights[OUTPUT_WEIGHTS_AT + unit] ?? 0)
    }
  }

  #backToColours(unit: number, pooled: number): void {
    const { weights } = this.#network
    let slope = 0
    for (let next = 0; next < POOLED_WIDTH; next++) {
      const above = this.#slopes[POOLED_AT + next] ?? 0
      slope += above * (weights[unit * POOLED_WIDTH + next] ?? 0)
    }
    const whole = this.#sums[WHOLE_AT + unit] ?? 0
    const least = unit < SUMMED ? 0 : pooled - 1e-9
    for (let at = unit; at < WHOLE_AT; at += COLOUR_WIDTH) {
      if (whole + (this.#sums[at] ?? 0) <= least) continue
      this.#slopes[at] = slope
      add(this.#slopes, WHOLE_AT + unit, slope)
      if (unit >= SUMMED) return
    }
  }

  #backToRows({ rows, values, length, place, width }: InputGroup): void {
    const gradient = this.#gradient
    const slopes = this.#slopes
    for (let input = 0; input < length; input++) {
      const row = rows[input] ?? 0
      const value = values[input] ?? 0
      for (let unit = 0; unit < width; unit++) {
        add(gradient, row + unit, value * (slopes[place + unit] ?? 0))
      }
    }
  }
}
