/** One part of a position on a page: the price board, a hand of cards or a table. */
import type { JSX } from 'preact'
import type { Board, Hand, Panel, Table } from '../../games/presenter.js'
import { classes, inkClass, paintClass } from './classes.js'
import { PriceScales } from './price-scales.js'

function Holders({ board }: { board: Board }): JSX.Element {
  return (
    <table class="figures holders">
      <thead>
        <tr>
          {board.prices.map(({ paint, letter, name }) => (
            <th class={paintClass(paint)}>
              <span aria-hidden="true">{letter}</span>
              <span class="unseen">{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      {board.holders.map(({ seat, name, shares, money }) => (
        <tbody class={inkClass(seat)}>
          <tr>
            <td class="who" colspan={shares.length}>
              <b>{name}</b>: {money}
            </td>
          </tr>
          <tr>
            {shares.map((count) => (
              <td>{count}</td>
            ))}
          </tr>
        </tbody>
      ))}
    </table>
  )
}

function Cards({ cards, isSmall }: { cards: Hand['hand']; isSmall: boolean }): JSX.Element {
  return (
    <ul class={classes('cards', isSmall && 'small')}>
      {cards.map(({ text, paint, detail }) => (
        <li class={`card ${paint}`}>
          <b>{text}</b>
          {detail && <small>{detail}</small>}
        </li>
      ))}
    </ul>
  )
}

function Figures({ table }: { table: Table }): JSX.Element {
  return (
    <table class="figures">
      <thead>
        <tr>
          {table.columns.map(({ text, paint }) => (
            <th class={paintClass(paint)}>{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.rows.map(({ seat, cells }) => (
          <tr class={inkClass(seat)}>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

interface PanelProps {
  readonly panel: Panel
  /** Leaves the heading out and makes cards small, for a panel inside a fold with its own title. */
  readonly isBare?: boolean
}

export function PanelView({ panel, isBare = false }: PanelProps): JSX.Element {
  return (
    <section class="panel">
      {!isBare && <h2>{panel.heading}</h2>}
      {panel.kind === 'board' && <PriceScales board={panel} />}
      {panel.kind === 'board' && <Holders board={panel} />}
      {panel.kind === 'hand' && <Cards cards={panel.hand} isSmall={isBare} />}
      {panel.kind === 'table' && panel.lead && <p>{panel.lead}</p>}
      {panel.kind === 'table' && panel.rows.length > 0 && <Figures table={panel} />}
    </section>
  )
}
