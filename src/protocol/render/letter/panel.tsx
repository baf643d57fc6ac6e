/** One part of a position in a letter: the price board, a hand of cards or a table. */
import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import type { Board, Hand, Panel, Table } from '../../games/presenter.js'
import { HAIRLINE, inkOf, NEUTRAL, PAPER } from '../palette.js'
import { css, oldAttributes, paintCss } from './styles.js'

const GAP_CSS = `border:2px solid ${PAPER}`
const CARD_CSS = css(
  'padding:2px 8px;border-radius:4px',
  'font-weight:bold;text-align:center;white-space:nowrap',
)
/** A longer count of shares fits a phone's screen only in small type. */
const MOST_CHARACTERS_AT_FULL_SIZE = 7

function HolderRows({ holder }: { holder: Board['holders'][number] }): JSX.Element {
  const ink = inkOf(holder.seat)
  const countCss = (count: string): string | undefined =>
    css(
      GAP_CSS,
      `background:${ink.shade};font-weight:bold`,
      count.length > MOST_CHARACTERS_AT_FULL_SIZE && 'font-size:11px',
    )
  return (
    <>
      <tr>
        <td colspan={holder.shares.length} align="left" style={`padding-top:10px;color:${ink.pen}`}>
          <b>{holder.name}</b>:{' '}
          <span style="display:inline-block;font-size:15px">{holder.money}</span>
        </td>
      </tr>
      <tr style={`color:${ink.pen}`}>
        {holder.shares.map((count) => (
          <td style={countCss(count)}>{count}</td>
        ))}
      </tr>
    </>
  )
}

function PriceBoard({ board }: { board: Board }): JSX.Element {
  const style = 'border-collapse:collapse;table-layout:fixed;text-align:center'
  return (
    <table width="100%" cellpadding="4" cellspacing="0" style={style}>
      <tr>
        {board.prices.map(({ paint, name, price }) => (
          <th style={css(GAP_CSS, paintCss(paint))}>
            <div style="font-size:14px;font-weight:normal">{name}</div>
            <div style="font-size:22px;line-height:1.1">{price}</div>
          </th>
        ))}
      </tr>
      {board.holders.map((holder) => (
        <HolderRows holder={holder} />
      ))}
    </table>
  )
}

function Cards({ cards }: { cards: Hand['hand'] }): JSX.Element {
  return (
    <table cellpadding="3" cellspacing="0">
      {cards.map(({ text, paint, detail }) => (
        <tr>
          <td>
            <div style={css(CARD_CSS, paintCss(paint))}>{text}</div>
          </td>
          <td style="font-size:15px">{detail}</td>
        </tr>
      ))}
    </table>
  )
}

const headingCss = ({ paint }: Table['columns'][number]): string =>
  paint ? `width:11%;${paintCss(paint)}` : 'font-size:14px;font-weight:normal'

function FiguresRow({ row }: { row: Table['rows'][number] }): JSX.Element {
  const ink = inkOf(row.seat)
  const look = oldAttributes({ align: 'center', bgcolor: row.seat ? ink.wash : undefined })
  return (
    <tr {...look} style={`color:${ink.pen};overflow-wrap:anywhere`}>
      {row.cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  )
}

function Figures({ table }: { table: Table }): JSX.Element {
  const border = oldAttributes({ border: 1 })
  const style = `border-collapse:collapse;border-color:${HAIRLINE};text-align:center`
  return (
    <table width="100%" {...border} cellpadding="4" cellspacing="0" style={style}>
      <tr {...oldAttributes({ bgcolor: NEUTRAL.wash })}>
        {table.columns.map((column) => (
          <th style={headingCss(column)}>{column.text}</th>
        ))}
      </tr>
      {table.rows.map((row) => (
        <FiguresRow row={row} />
      ))}
    </table>
  )
}

export function panelHtml(panel: Panel): string {
  if (panel.kind === 'board') return renderToString(<PriceBoard board={panel} />)
  if (panel.kind === 'hand') return renderToString(<Cards cards={panel.hand} />)
  return renderToString(
    <>
      {panel.lead && <div style="margin-bottom:6px">{panel.lead}</div>}
      {panel.rows.length > 0 && <Figures table={panel} />}
    </>,
  )
}
