import { z } from 'zod'

export const shareSchema = z
  .object({
    count: z.number(),
    of: z.int(),
    low: z.number().describe("With `high`, Wilson's 95% interval for the true share."),
    high: z.number(),
  })
  .meta({ id: 'Share' })
export type Share = z.infer<typeof shareSchema>

const Z = 1.96

/** Wilson's interval stays honest for a few games, and for a share of none or all. */
export function shareOf(count: number, of: number): Share {
  if (of === 0) return { count: 0, of, low: 0, high: 1 }
  // Points are sums of fractions, which may be off in the last place.
  const exact = Math.round(count * 1000) / 1000
  const share = exact / of
  const middle = share + Z ** 2 / (2 * of)
  const reach = Z * Math.sqrt((share * (1 - share)) / of + Z ** 2 / (4 * of ** 2))
  const bound = (value: number): number => Math.min(1, Math.max(0, value / (1 + Z ** 2 / of)))
  return { count: exact, of, low: bound(middle - reach), high: bound(middle + reach) }
}
