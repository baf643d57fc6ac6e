/** A line chart over the rounds. Each line has its own dash and label, to read without colour. */

import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import type { Chart, Series } from '../../sheet/sheet.js'
import { valuesIn } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import { across, type Box, down, type Page, type Point } from './page.js'

export type ChartWords = Pick<Words, 'say' | 'number'>

const DASHES = [[], [4, 3], [13, 3], [0.1, 2.8], [7, 2.8, 0.1, 2.8], [1.5, 5]]
const TICK_STYLE = { size: 8, colour: FAINT }
const LABEL_RADIUS = 6
const ROUND_NUMBER_WIDTH = 12

interface Axis {
  readonly ticks: readonly number[]
  /** From 0 at the bottom to 1 at the top. */
  heightOf(value: number): number
}

function linearAxis(ticks: readonly number[]): Axis {
  const least = Math.min(...ticks)
  // Only a scale that starts far from 0, as a rating's does, leaves 0 out.
  const bottom = least >= 100 ? least : Math.min(0, least)
  const span = (Math.max(...ticks) - bottom) * 1.04
  return { ticks, heightOf: (value) => (value - bottom) / span }
}

function logAxis(series: readonly Series[]): Axis {
  // Zero has no logarithm, so it lies on the bottom line.
  const logs = valuesIn(series)
    .filter((value) => value > 0)
    .map(Math.log10)
  const low = Math.floor(Math.min(...logs))
  const high = Math.max(low + 1, ...logs) + 0.12
  const steps = high - low > 4 ? [1] : [1, 2, 5]
  const powers = range(low, Math.ceil(high) - 1)
  const ticks = powers.flatMap((power) => steps.map((step) => step * 10 ** power))
  return {
    ticks: ticks.filter((tick) => Math.log10(tick) <= high),
    heightOf: (value) => Math.max(0, (Math.log10(value) - low) / (high - low)),
  }
}

/** The area inside the axes, and where a round or a value falls in it. */
interface Plot {
  readonly left: number
  readonly right: number
  readonly top: number
  readonly bottom: number
  readonly ticks: readonly number[]
  xOf(rounds: number): number
  yOf(value: number): number
}

function plotIn(frame: Box, { scale, series, rounds }: Chart): Plot {
  const { ticks, heightOf } = scale.kind === 'linear' ? linearAxis(scale.ticks) : logAxis(series)
  const left = frame.x + 54
  const right = frame.x + frame.width - 78
  const top = frame.y + 20
  const bottom = frame.y + frame.height - 18
  const xOf = (played: number): number => left + ((right - left) * played) / rounds
  const yOf = (value: number): number => bottom - (bottom - top) * heightOf(value)
  return { left, right, top, bottom, ticks, xOf, yOf }
}

/** Every other round is tinted, and as many are numbered as there is room for. */
function drawRounds(page: Page, plot: Plot, { rounds, corner }: Chart, words: ChartWords): void {
  const { left, right, top, bottom, xOf } = plot
  const y = bottom + 9
  page.text(corner ?? words.say('sheet.round'), [left - 6, y], { ...TICK_STYLE, align: 'right' })
  const numberEvery = Math.ceil((rounds * ROUND_NUMBER_WIDTH) / (right - left))
  for (let round = 1; round <= rounds; round++) {
    const stripe = { x: xOf(round - 1), y: top, width: xOf(1) - left, height: bottom - top }
    if (round % 2 === 1) page.box(stripe, { fill: NEUTRAL.wash })
    if (round % numberEvery === 0) {
      page.text(String(round), [xOf(round - 0.5), y], { ...TICK_STYLE, align: 'centre' })
    }
  }
}

function drawAxes(
  page: Page,
  { left, right, top, bottom, ticks, yOf }: Plot,
  words: ChartWords,
): void {
  const levels = ticks.map((tick) => across(yOf(tick), left, right))
  page.lines(levels, { stroke: HAIRLINE, weight: 0.4 })
  page.lines([across(bottom, left, right), down(left, top, bottom)], { stroke: FAINT, weight: 0.6 })
  for (const tick of ticks) {
    page.text(words.number(tick), [left - 6, yOf(tick)], { ...TICK_STYLE, align: 'right', fit: 48 })
  }
}

const colourOf = ({ paint, ink }: Series): { fill: string; letter: string } =>
  paint ? PAINTS[paint] : { fill: inkOf(ink).pen, letter: PAPER }

const lastPoint = ({ points }: Series): Point => points.at(-1) ?? [0, 0]

/** Moves labels upwards until none covers another, or stands below `floor`. */
function spreadLabels(wanted: readonly number[], floor: number): number[] {
  const lowestFirst = [...wanted.entries()].sort(([, a], [, b]) => b - a)
  const placed = [...wanted]
  let limit = floor
  for (const [index, wantedY] of lowestFirst) {
    const y = Math.min(wantedY, limit)
    placed[index] = y
    limit = y - 2 * LABEL_RADIUS - 1
  }
  return placed
}

/** Ties the end of a line to its label and its last value. */
function drawLabel(page: Page, plot: Plot, series: Series, y: number, words: ChartWords): void {
  const { fill, letter } = colourOf(series)
  const [played, value] = lastPoint(series)
  const end: Point = [plot.xOf(played), plot.yOf(value)]
  const x = plot.xOf(played) + 14
  const centre: Point = [x, y]
  page.lines([[end, centre]], { stroke: fill, weight: 0.4 })
  page.disc(end, 2, { fill })
  page.disc(centre, LABEL_RADIUS, { fill })
  page.text(series.label, centre, { size: 8, face: 'bold', colour: letter, align: 'centre' })
  page.text(words.number(value), [x + LABEL_RADIUS + 3, y], { size: 9, face: 'bold', fit: 55 })
}

export function drawChart(page: Page, chart: Chart, frame: Box, words: ChartWords): void {
  const plot = plotIn(frame, chart)
  page.text(chart.title, [plot.left, frame.y + 8], { size: 12, face: 'title' })
  drawRounds(page, plot, chart, words)
  drawAxes(page, plot, words)
  const endYs = chart.series.map(lastPoint).map(([, value]) => plot.yOf(value))
  const labelYs = spreadLabels(endYs, plot.bottom - LABEL_RADIUS)
  for (const [index, series] of chart.series.entries()) {
    const line = series.points.map(([x, y]): Point => [plot.xOf(x), plot.yOf(y)])
    const dash = DASHES[index % DASHES.length]
    page.lines([line], { stroke: colourOf(series).fill, weight: 1.7, dash })
    drawLabel(page, plot, series, labelYs[index] ?? 0, words)
  }
}
