/** Which costs earn a mark. */

/** The least cost, in winning chances, that earns each mark. */
export const MARKS = [
  ['blunder', 0.25],
  ['mistake', 0.15],
  ['inaccuracy', 0.08],
] as const
export type Mark = (typeof MARKS)[number][0]

/** In standard errors: how far a figure must lie from another to be told from it. */
const CLEARLY = 3

export function markFor(cost: number, error: number): Mark | null {
  if (cost < CLEARLY * error) return null
  // The reader is shown whole points, and those must agree with the mark.
  const shown = Math.round(100 * cost) / 100
  return MARKS.find(([, least]) => shown >= least)?.[0] ?? null
}

/** Whether more samples might change the mark. */
export const isCloseCall = (cost: number, error: number): boolean =>
  MARKS.some(([, least]) => Math.abs(cost - least) < CLEARLY * error)
