/** A line chart over the rounds. Each line has a dash and a label of its own, so that it reads without colour. */
import type { Words } from '../../../support/words.js'
import type { Chart, Series } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import { across, type Box, down, type Page, type Point } from './page.js'

const DASHES = [[], [4, 3], [13, 3], [0.1, 2.8], [7, 2.8, 0.1, 2.8], [1.5, 5]]
const TICK_SIZE = 8
const TAG = { radius: 6, size: 9 }

interface Axis {
  readonly ticks: readonly number[]
  /** From 0 at the bottom to 1 at the top. */
  heightOf(value: number): number
}

function axisOf({ scale, series }: Chart): Axis {
  if (scale.kind === 'linear') {
    // Only a scale that starts far from 0, as a rating's does, leaves 0 out.
    const bottom =
      Math.min(...scale.ticks) >= 100 ? Math.min(...scale.ticks) : Math.min(0, ...scale.ticks)
    const span = (Math.max(...scale.ticks) - bottom) * 1.04
    return { ticks: scale.ticks, heightOf: (value) => (value - bottom) / span }
  }
  // Zero has no logarithm: it lies on the bottom line.
  const logs = series.flatMap(({ points }) =>
    points.flatMap(([, value]) => (value > 0 ? [Math.log10(value)] : [])),
  )
  const low = Math.floor(Math.min(...logs))
  const high = Math.max(low + 1, ...logs) + 0.12
  const steps = high - low > 4 ? [1] : [1, 2, 5]
  const ticks = Array.from({ length: Math.ceil(high - low) }, (_, index) =>
    steps.map((step) => step * 10 ** (low + index)),
  ).flat()
  return {
    ticks: ticks.filter((tick) => Math.log10(tick) <= high),
    heightOf: (value) => Math.max(0, (Math.log10(value) - low) / (high - low)),
  }
}

const colourOf = ({ paint, ink }: Series): { fill: string; letter: string } =>
  paint ? PAINTS[paint] : { fill: inkOf(ink).pen, letter: PAPER }

/** Moves labels that would cover each other apart, keeping them above `floor`. */
function spread(wanted: readonly number[], floor: number): number[] {
  const placed = [...wanted]
  let limit = floor
  for (const [index, y] of [...wanted.entries()].sort((a, b) => b[1] - a[1])) {
    placed[index] = Math.min(y, limit)
    limit = Math.min(y, limit) - 2 * TAG.radius - 1
  }
  return placed
}

export function drawChart(page: Page, chart: Chart, frame: Box, words: Words): void {
  const axis = axisOf(chart)
  const left = frame.x + 54
  const right = frame.x + frame.width - 78
  const top = frame.y + 20
  const bottom = frame.y + frame.height - 18
  const xOf = (rounds: number): number => left + ((right - left) * rounds) / chart.rounds
  const yOf = (value: number): number => bottom - (bottom - top) * axis.heightOf(value)
  const faint = { size: TICK_SIZE, colour: FAINT }

  page.text(chart.title, [left, frame.y + 8], { size: 12, face: 'title' })
  page.text(chart.corner ?? words.say('sheet.round'), [left - 6, bottom + 9], {
    ...faint,
    align: 'right',
  })
  for (let round = 1; round <= chart.rounds; round++) {
    if (round % 2 === 1)
      page.box(
        { x: xOf(round - 1), y: top, width: xOf(1) - left, height: bottom - top },
        { fill: NEUTRAL.wash },
      )
    if (round % Math.ceil((chart.rounds * 12) / (right - left)) === 0)
      page.text(String(round), [xOf(round - 0.5), bottom + 9], { ...faint, align: 'centre' })
  }
  page.lines(
    axis.ticks.map((tick) => across(yOf(tick), left, right)),
    { stroke: HAIRLINE, weight: 0.4 },
  )
  page.lines([across(bottom, left, right), down(left, top, bottom)], { stroke: FAINT, weight: 0.6 })
  for (const tick of axis.ticks)
    page.text(words.number(tick), [left - 6, yOf(tick)], { ...faint, align: 'right', fit: 48 })

  const ends = chart.series.map(({ points }) => points.at(-1) ?? ([0, 0] as const))
  const tagHeights = spread(
    ends.map(([, value]) => yOf(value)),
    bottom - TAG.radius,
  )
  chart.series.forEach((series, index) => {
    const { fill, letter } = colourOf(series)
    const [at = 0, value = 0] = ends[index] ?? []
    const tag: Point = [xOf(at) + 14, tagHeights[index] ?? 0]
    const line = series.points.map(([x, y]): Point => [xOf(x), yOf(y)])
    page.lines([line], { stroke: fill, weight: 1.7, dash: DASHES[index % DASHES.length] })
    page.lines([[[xOf(at), yOf(value)], tag]], { stroke: fill, weight: 0.4 })
    page.disc([xOf(at), yOf(value)], 2, { fill })
    page.disc(tag, TAG.radius, { fill })
    page.text(series.label, tag, { size: 8, face: 'bold', colour: letter, align: 'centre' })
    page.text(words.number(value), [tag[0] + TAG.radius + 3, tag[1]], {
      size: TAG.size,
      face: 'bold',
      fit: 55,
    })
  })
}
