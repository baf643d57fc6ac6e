export const sumOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0)

export const meanOf = (values: readonly number[]): number => sumOf(values) / values.length

/** The standard error of the mean. */
export function errorOf(values: readonly number[]): number {
  const mean = meanOf(values)
  const squares = values.map((value) => (value - mean) ** 2)
  return Math.sqrt(sumOf(squares)) / values.length
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.ceil(share * values.length) - 1] ?? Number.NaN
}
