/** Lengths of time, in milliseconds. */
export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/**
 * The moments that count towards a limit. One well ahead was stored before the machine's clock was
 * set back, and would otherwise count until the clock caught up.
 */
export const withinLast = (length: number, now: Date): { gt: Date; lt: Date } => ({
  gt: new Date(now.getTime() - length),
  lt: new Date(now.getTime() + MINUTE),
})
