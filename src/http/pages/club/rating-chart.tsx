/** A player's rating, game by game. */

import type { JSX } from 'preact'
import { ChartView } from '../../../protocol/render/svg/chart.js'
import type { Chart } from '../../../protocol/sheet/sheet.js'
import { useWords } from '../site/visit.js'

const TICK_STEP = 100

function ticksAround(ratings: readonly number[]): number[] {
  const lowest = Math.floor(Math.min(...ratings) / TICK_STEP)
  const highest = Math.floor(Math.max(...ratings) / TICK_STEP) + 1
  return Array.from({ length: highest - lowest + 1 }, (_, index) => TICK_STEP * (lowest + index))
}

export function RatingChart({ ratings }: { ratings: readonly number[] }): JSX.Element | null {
  const words = useWords()
  if (ratings.length < 2) return null
  const points = ratings.map((rating, index) => [index + 0.5, rating] as const)
  const chart: Chart = {
    title: words.say('page.rating.history'),
    corner: ' ',
    rounds: ratings.length,
    scale: { kind: 'linear', ticks: ticksAround(ratings) },
    series: [{ label: '', ink: 2, points }],
  }
  // A rating is written 1500, with no gap after the thousands, in its chart as everywhere else.
  return <ChartView chart={chart} words={{ say: words.say.bind(words), number: String }} />
}
