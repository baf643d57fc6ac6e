/** 1, 2, and so on to `count`. Searches call it often, and `Array.from` is many times slower. */
export function numbersUpTo(count: number): number[] {
  const numbers: number[] = []
  for (let number = 1; number <= count; number++) numbers.push(number)
  return numbers
}

export const sumOf = <T>(items: readonly T[], amountOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0)
