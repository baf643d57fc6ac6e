/** A share with its count and its uncertainty, in words and as a bar. */

import type { JSX } from 'preact'
import type { Share } from '../../../club/archive/share.js'
import { useWords } from '../site/visit.js'

/** With fewer games, a page says that they prove nothing. */
export const ENOUGH_GAMES = 30

const percentOf = (share: number): number => Math.round(100 * share)

export function ShareLine({
  label,
  share: { count, of, ...bounds },
}: {
  label: string
  share: Share
}): JSX.Element {
  const words = useWords()
  const percent = percentOf(count / Math.max(1, of))
  const low = percentOf(bounds.low)
  const high = percentOf(bounds.high)
  return (
    <div class="share">
      <span>
        {label}:{' '}
        {words.say('page.explorer.share', {
          count: Math.round(10 * count) / 10,
          of,
          percent,
          low,
          high,
        })}
      </span>
      <svg viewBox="-1 0 102 8" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 4H100M50 0V8" />
        <rect class="interval" x={low} y="1" width={high - low} height="6" />
        <rect x={percent - 1} width="2" height="8" />
      </svg>
    </div>
  )
}
