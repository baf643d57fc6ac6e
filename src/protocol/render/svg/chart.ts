/** A chart as SVG, from the same shapes as in the PDF. It has no style attributes, which a strict page forbids. */
import { renderHtml } from '../../../support/templates.js'
import type { Words } from '../../../support/words.js'
import type { Chart } from '../../sheet/sheet.js'
import { drawChart } from '../drawing/chart.js'
import { Page } from '../drawing/page.js'

/** Small, so that its type is still legible on a phone. */
const FRAME = { x: -14, y: 0, width: 374, height: 230 }

export function chartSvg(chart: Chart, words: Words): string {
  const page = new Page()
  drawChart(page, chart, FRAME, words)
  const ends = chart.series.map(
    ({ label, points }) => `${label}: ${words.number(points.at(-1)?.[1] ?? 0)}`,
  )
  return renderHtml('chart', {
    shapes: page.shapes,
    width: FRAME.x + FRAME.width,
    height: FRAME.height,
    label: `${chart.title}. ${ends.join('; ')}`,
  })
}
