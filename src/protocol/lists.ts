/** Small operations on lists that laying out and drawing need again and again. */

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0)

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)]

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index)

/** Where each of several lengths starts, when they are laid end to end from 0. */
export function offsets(lengths: readonly number[]): number[] {
  let end = 0
  return lengths.map((length) => {
    const start = end
    end += length
    return start
  })
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  const starts = range(0, Math.ceil(items.length / size) - 1).map((index) => index * size)
  return starts.map((start) => items.slice(start, start + size))
}

/** Joins the parts that are there, and leaves out the empty ones. */
export const joinPresent = (
  parts: readonly (string | false | null | undefined)[],
  separator: string,
): string => parts.filter(Boolean).join(separator)
