/** 1, 2, and so on to `count`. */
export const numbersUpTo = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index + 1)

export const sumOf = <T>(items: readonly T[], amountOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0)
