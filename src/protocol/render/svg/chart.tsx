/** A chart for a page, drawn from the same shapes as in the PDF. */
import type { JSX } from 'preact'
import type { Chart, Series } from '../../sheet/sheet.js'
import { type ChartWords, drawChart } from '../drawing/chart.js'
import { Page } from '../drawing/page.js'
import { Shapes } from './shapes.js'

/** The frame is small, so that its text is still legible when scaled to a phone. */
const FRAME = { x: -14, y: 0, width: 374, height: 230 }

export function ChartView({ chart, words }: { chart: Chart; words: ChartWords }): JSX.Element {
  const page = new Page()
  drawChart(page, chart, FRAME, words)
  const lastValue = ({ points }: Series): string => words.number(points.at(-1)?.[1] ?? 0)
  const lastValues = chart.series.map((series) => `${series.label}: ${lastValue(series)}`)
  return (
    <svg
      class="chart"
      viewBox={`0 0 ${FRAME.x + FRAME.width} ${FRAME.height}`}
      role="img"
      aria-label={`${chart.title}. ${lastValues.join('; ')}`}
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <Shapes shapes={page.shapes} />
    </svg>
  )
}
