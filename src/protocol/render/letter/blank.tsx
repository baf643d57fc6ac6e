/** The blank as a table in a letter. */
import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Words } from '../../../support/words.js'
import {
  type Column,
  columnsOf,
  type Grid,
  placeCells,
  type Round,
  type Row,
  sectionStarts,
} from '../../sheet/sheet.js'
import { RunsView } from '../html/runs.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAPER } from '../palette.js'
import { css, oldAttributes, paintCss } from './styles.js'

const TABLE_CSS = css(
  'border-collapse:collapse',
  `border-color:${HAIRLINE}`,
  'font-size:14px;line-height:1.2',
  'white-space:nowrap;text-align:right',
)

const headingCss = ({ paint, ink }: Column): string =>
  paint ? `${paintCss(paint)};min-width:20px` : `color:${inkOf(ink).pen}`

function Head({ grid, words }: { grid: Grid; words: Words }): JSX.Element {
  const rowLook = oldAttributes({ align: 'center', bgcolor: NEUTRAL.wash })
  return (
    <>
      <tr {...rowLook}>
        <th rowspan={2} colspan={2}>
          {grid.corner ?? words.say('sheet.round')}
        </th>
        {grid.sections.map(({ title, columns }) => (
          <th colspan={columns.length}>{title}</th>
        ))}
      </tr>
      <tr {...rowLook}>
        {columnsOf(grid).map((column) => (
          <th style={headingCss(column)}>{column.heading}</th>
        ))}
      </tr>
    </>
  )
}

function Cells({ row, starts }: { row: Row; starts: readonly number[] }): JSX.Element {
  const cells = placeCells(row).map(({ cell, column }) => {
    const bgcolor = cell.shaded ? inkOf(cell.ink ?? row.seat).shade : undefined
    const style = css(
      cell.ink !== undefined && `color:${inkOf(cell.ink).pen}`,
      starts.includes(column) && `border-left:2px solid ${FAINT}`,
    )
    const align = cell.span ? 'left' : undefined
    return (
      <td colspan={cell.span} align={align} {...oldAttributes({ bgcolor })} style={style}>
        <RunsView runs={cell.runs} overline={{ style: 'text-decoration:overline' }} />
      </td>
    )
  })
  return <>{cells}</>
}

function RoundNumber({ round }: { round: Round }): JSX.Element {
  const look = oldAttributes({ align: 'center', bgcolor: PAPER })
  return (
    <th rowspan={round.rows.length} {...look} style={`color:${NEUTRAL.pen}`}>
      {round.number}
    </th>
  )
}

function RoundRows({ round, starts }: { round: Round; starts: readonly number[] }): JSX.Element {
  const rows = round.rows.map((row, index) => {
    const ink = inkOf(row.seat)
    const bgcolor = row.kind === 'turn' ? ink.wash : undefined
    return (
      <tr {...oldAttributes({ align: 'right', bgcolor })} style={`color:${ink.pen}`}>
        {index === 0 && <RoundNumber round={round} />}
        <th {...oldAttributes({ bgcolor: ink.shade })}>{row.seat}</th>
        <Cells row={row} starts={starts} />
      </tr>
    )
  })
  return <>{rows}</>
}

export function blankHtml(grid: Grid, words: Words): string {
  const starts = sectionStarts(grid)
  const label = words.say('sheet.blank')
  return renderToString(
    // biome-ignore lint/a11y: a region that scrolls must be reachable by keyboard
    <div style="overflow-x:auto;max-width:100%" tabindex={0} role="region" aria-label={label}>
      <table {...oldAttributes({ border: 1 })} cellpadding="3" cellspacing="0" style={TABLE_CSS}>
        <Head grid={grid} words={words} />
        {grid.rounds.map((round) => (
          <RoundRows round={round} starts={starts} />
        ))}
      </table>
    </div>,
  )
}
