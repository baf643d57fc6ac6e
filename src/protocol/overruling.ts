/** What an arbiter has put in place of a game's own result. The protocol stays as it was played. */
import { z } from 'zod'
import type { Result } from '../rules/result.js'
import type { Words } from '../support/words.js'
import { describeResult } from './phrases.js'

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

/** A result, after whatever has been put in its place. */
export function describeRuledResult(
  result: Result,
  ruling: string | null | undefined,
  names: readonly string[],
  words: Words,
): string {
  const played = describeResult(result, names, words)
  if (!ruling) return played
  const text = describeOverruling(ruling, names, words)
  return `${words.say('scores.overruled-sheet', { text })} ${words.say('scores.as-played', { text: played })}`
}

export function countedPlace(
  ruling: string | null,
  { seat, place }: { seat: number; place: number },
): number {
  if (!ruling) return place
  return ruling === 'draw' || ruling === String(seat) ? 1 : 2
}
