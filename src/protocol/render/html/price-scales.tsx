/** The price board on a page: a ruler for each colour, filled up to its price. */
import type { JSX } from 'preact'
import type { Board } from '../../games/presenter.js'

type Scale = Board['scale']

/** The width of one price on a ruler, in the units of its `viewBox`. */
const NOTCH = 10
const INNER_TICKS = [50, 100, 150, 200]

const notchCount = ({ from, to, step }: Scale): number => (to - from) / step + 1
const leftOf = (price: number, { from, step }: Scale): number => ((price - from) / step) * NOTCH

function Ruler({ price, scale }: { price: number; scale: Scale }): JSX.Element {
  const width = notchCount(scale) * NOTCH
  const left = leftOf(price, scale)
  const dividers = Array.from({ length: notchCount(scale) + 1 }, (_, at) => `M${at * NOTCH} 4v12`)
  return (
    <svg viewBox={`0 0 ${width} 20`} preserveAspectRatio="none" aria-hidden="true">
      <rect class="level" y="4" width={left + NOTCH} height="12" />
      <path d={`${dividers.join('')}M0 4H${width}M0 16H${width}`} />
      <rect class="mark" x={left} width={NOTCH} height="20" />
    </svg>
  )
}

function Ticks({ scale }: { scale: Scale }): JSX.Element {
  const width = notchCount(scale) * NOTCH
  const percentOf = (price: number): number => (100 * (leftOf(price, scale) + NOTCH / 2)) / width
  const ticks = [
    { price: scale.from, percent: 0, anchor: 'start' },
    ...INNER_TICKS.map((price) => ({ price, percent: percentOf(price), anchor: 'middle' })),
    { price: scale.to, percent: 100, anchor: 'end' },
  ]
  return (
    <svg class="ticks" aria-hidden="true">
      {ticks.map(({ price, percent, anchor }) => (
        <text x={`${percent}%`} y="11" text-anchor={anchor}>
          {price}
        </text>
      ))}
    </svg>
  )
}

export function PriceScales({ board: { prices, scale } }: { board: Board }): JSX.Element {
  return (
    <div class="scales">
      {prices.map(({ paint, letter, name, price }) => (
        <div class={paint}>
          <span class="badge" aria-hidden="true">
            {letter}
          </span>
          <b>
            <span class="unseen">{name} </span>
            {price}
          </b>
          <Ruler price={Number(price)} scale={scale} />
        </div>
      ))}
      <div aria-hidden="true">
        <span />
        <span />
        <Ticks scale={scale} />
      </div>
    </div>
  )
}
