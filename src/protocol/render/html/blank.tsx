/** The blank as a table on a page. It is styled by classes, since pages forbid inline styles. */
import type { JSX } from 'preact'
import type { Words } from '../../../support/words.js'
import {
  columnsOf,
  type Grid,
  placeCells,
  type Round,
  type Row,
  sectionStarts,
} from '../../sheet/sheet.js'
import { classes, inkClass, paintClass } from './classes.js'
import { RunsView } from './runs.js'

interface GridProps {
  readonly grid: Grid
  readonly words: Words
}

function Head({ grid, words }: GridProps): JSX.Element {
  return (
    <thead>
      <tr>
        <th rowspan={2} colspan={2}>
          {grid.corner ?? words.say('sheet.round')}
        </th>
        {grid.sections.map(({ title, columns }) => {
          // A screen reader would announce an empty heading, so that is a plain cell.
          const Tag = title ? 'th' : 'td'
          return (
            <Tag class="edge" colspan={columns.length}>
              {title}
            </Tag>
          )
        })}
      </tr>
      <tr>
        {columnsOf(grid).map(({ heading, paint, ink }) => (
          <th class={classes(paintClass(paint), inkClass(ink))}>{heading}</th>
        ))}
      </tr>
    </thead>
  )
}

function Cells({ row, starts }: { row: Row; starts: readonly number[] }): JSX.Element {
  const cells = placeCells(row).map(({ cell, column }) => {
    const names = classes(
      inkClass(cell.ink),
      cell.shaded && 'shaded',
      starts.includes(column) && 'edge',
    )
    return (
      <td colspan={cell.span} class={names}>
        <RunsView runs={cell.runs} overline={{ class: 'over' }} />
      </td>
    )
  })
  return <>{cells}</>
}

function RoundRows({ round, starts }: { round: Round; starts: readonly number[] }): JSX.Element {
  return (
    <tbody>
      {round.rows.map((row, index) => (
        <tr class={classes(inkClass(row.seat ?? 0), row.kind)}>
          {index === 0 && (
            <th class="round" rowspan={round.rows.length}>
              {round.number}
            </th>
          )}
          <td class="seat">
            {row.seat}
            {row.sign && `\u00a0${row.sign}`}
          </td>
          <Cells row={row} starts={starts} />
        </tr>
      ))}
    </tbody>
  )
}

/** `label` names the table for a screen reader, if it is not the game's whole blank. */
export function BlankView({ grid, words, label }: GridProps & { label?: string }): JSX.Element {
  const starts = sectionStarts(grid)
  return (
    <>
      <p class="scrolls" aria-hidden="true">
        {words.say('page.scrolls')}
      </p>
      {/* biome-ignore lint/a11y: a region that scrolls must be reachable by keyboard */}
      <div class="blank" tabindex={0} role="region" aria-label={label ?? words.say('sheet.blank')}>
        <table>
          <Head grid={grid} words={words} />
          {grid.rounds.map((round) => (
            <RoundRows round={round} starts={starts} />
          ))}
        </table>
      </div>
    </>
  )
}
