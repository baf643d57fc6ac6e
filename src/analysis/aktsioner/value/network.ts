/**
 * A small neural network that gives one side's chances. Its first layer is shared by the four
 * colours and then pooled, so it treats them alike. Most inputs are zero, and are never touched.
 */

/** The width of the layer that each colour has, and of the one after pooling. */
export const COLOUR_WIDTH = 48
export const POOLED_WIDTH = 16
/** The units below this are summed over the colours. Of the rest the greatest is taken. */
export const SUMMED = COLOUR_WIDTH / 2
/** An input about the whole position feeds every colour, the pooled layer and the output. */
export const WHOLE_WIDTH = COLOUR_WIDTH + POOLED_WIDTH + 1

/** Where the weighted inputs are added up: each colour in turn, and then the whole position. */
export const WHOLE_AT = 4 * COLOUR_WIDTH
export const SUMS_LENGTH = WHOLE_AT + WHOLE_WIDTH
export const POOLED_AT = WHOLE_AT + COLOUR_WIDTH
export const OUTPUT_AT = SUMS_LENGTH - 1

/** The weights begin with those of the two upper layers. A row for each input follows. */
export const OUTPUT_WEIGHTS_AT = COLOUR_WIDTH * POOLED_WIDTH
export const ROWS_AT = OUTPUT_WEIGHTS_AT + POOLED_WIDTH

/** The inputs that are added up in one place, without those that are zero. */
export class InputGroup {
  /** Where they are added up, and how many sums each feeds. */
  readonly place: number
  readonly width: number
  /** For each input: where its row of weights begins, and its value. */
  readonly rows = new Int32Array(COLOUR_WIDTH + 2)
  readonly values = new Float64Array(COLOUR_WIDTH + 2)
  length = 0

  constructor(place: number, width: number) {
    this.place = place
    this.width = width
  }

  add(row: number, value: number): void {
    this.rows[this.length] = row
    this.values[this.length] = value
    this.length += Number(value !== 0)
  }
}

export class Inputs {
  readonly whole = new InputGroup(WHOLE_AT, WHOLE_WIDTH)
  readonly groups = [
    ...[0, 1, 2, 3].map((colour) => new InputGroup(colour * COLOUR_WIDTH, COLOUR_WIDTH)),
    this.whole,
  ]

  addForColour(colour: number, row: number, value: number): void {
    this.groups[colour]?.add(row, value)
  }

  clear(): void {
    for (const group of this.groups) group.length = 0
  }
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds))

export class Network {
  readonly weights: Float64Array
  /** The colours' layer after pooling, as of the last call. Training reads it. */
  readonly pooled = new InputGroup(POOLED_AT, POOLED_WIDTH)

  constructor(weights: ArrayLike<number>) {
    this.weights = Float64Array.from(weights)
  }

  addUp({ groups }: Inputs, sums: Float64Array): void {
    for (const group of groups) addRows(group, this.weights, sums)
  }

  /** Gives the log odds of a win, and leaves the pooled layer's totals in `sums`. */
  finish(sums: Float64Array): number {
    const { weights, pooled } = this
    pooled.length = 0
    for (let unit = 0; unit < COLOUR_WIDTH; unit++)
      pooled.add(unit * POOLED_WIDTH, pool(sums, unit))
    addRows(pooled, weights, sums)
    let output = sums[OUTPUT_AT] ?? 0
    for (let unit = 0; unit < POOLED_WIDTH; unit++) {
      output += rectified(sums[POOLED_AT + unit] ?? 0) * (weights[OUTPUT_WEIGHTS_AT + unit] ?? 0)
    }
    return output
  }
}

/** Most of the engine's time is spent here. Three rows at once take half as long as one by one. */
function addRows(group: InputGroup, weights: Float64Array, sums: Float64Array): void {
  const { rows, values, length, place, width } = group
  values[length] = 0
  values[length + 1] = 0
  for (let input = 0; input < length; input += 3) {
    const rowA = rows[input] ?? 0
    const rowB = rows[input + 1] ?? 0
    const rowC = rows[input + 2] ?? 0
    const a = values[input] ?? 0
    const b = values[input + 1] ?? 0
    const c = values[input + 2] ?? 0
    for (let unit = 0; unit < width; unit++) {
      const fromA = a * (weights[rowA + unit] ?? 0)
      const fromB = b * (weights[rowB + unit] ?? 0)
      const fromC = c * (weights[rowC + unit] ?? 0)
      sums[place + unit] = (sums[place + unit] ?? 0) + fromA + fromB + fromC
    }
  }
}

/** The same as `Math.max(0, total)`, with no branch for the processor to mispredict. */
const rectified = (total: number): number => (total + Math.abs(total)) / 2
const greater = (one: number, other: number): number => other + rectified(one - other)

function pool(sums: Float64Array, unit: number): number {
  const whole = sums[WHOLE_AT + unit] ?? 0
  const blue = whole + (sums[unit] ?? 0)
  const red = whole + (sums[COLOUR_WIDTH + unit] ?? 0)
  const yellow = whole + (sums[2 * COLOUR_WIDTH + unit] ?? 0)
  const green = whole + (sums[3 * COLOUR_WIDTH + unit] ?? 0)
  if (unit >= SUMMED) return rectified(greater(greater(blue, red), greater(yellow, green)))
  return rectified(blue) + rectified(red) + rectified(yellow) + rectified(green)
}
