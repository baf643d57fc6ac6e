/** What an arbiter has put in place of a game's own result. The protocol stays as it was played. */
import { z } from 'zod'
import type { Words } from '../support/words.js'

/** The winner's seat, a draw, or `void` for a game that does not count. */
export const overrulingSchema = z.enum(['1', '2', 'draw', 'void'])
export type Overruling = z.infer<typeof overrulingSchema>

/** `names` are by seat. A header may hold other words than ours, and those are shown as they are. */
export function describeOverruling(text: string, names: readonly string[], words: Words): string {
  const ruling = overrulingSchema.safeParse(text).data
  if (!ruling) return text
  if (ruling === 'draw' || ruling === 'void') return words.say(`scores.ruled-${ruling}`)
  return words.say('scores.ruled-win', { name: names[Number(ruling) - 1] ?? '' })
}
