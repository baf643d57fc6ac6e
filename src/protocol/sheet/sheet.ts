/** The blank as cells and marks. A game lays it out once; each renderer only draws it. */

import type { Seat } from '../../rules/seat.js'
import type { Language } from '../../support/language.js'
import { offsets, range } from '../lists.js'

/** The colour of a share. It always comes with a letter, for those who cannot tell colours. */
export type Paint = 'blue' | 'red' | 'yellow' | 'green' | 'violet' | 'black'

/** A piece of a cell's text that has one look. */
export interface Run {
  readonly text: string
  readonly style?: 'bold' | 'italic' | 'faint'
  readonly mark?: 'over' | 'under' | 'struck'
}

export interface Cell {
  readonly runs: readonly Run[]
  /** What an empty cell stands for, written out where the rows above are cut off. */
  readonly implied?: readonly Run[]
  readonly span?: number
  readonly shaded?: boolean
  /** The seat in whose colour it is written, if not the row's. */
  readonly ink?: Seat
  readonly paint?: Paint
}

export interface Column {
  readonly heading: string
  readonly paint?: Paint
  readonly ink?: Seat
  /** How many digits it has room for even when empty. */
  readonly room: number
}

export interface Section {
  readonly title: string
  readonly columns: readonly Column[]
}

export interface Row {
  /** `null` on a row that concerns everyone. */
  readonly seat: Seat | null
  /** An aside tells what a turn did to someone else. */
  readonly kind: 'turn' | 'aside' | 'to-come'
  readonly cells: readonly Cell[]
  /** This aside tells of a move that was taken back, and belongs to its own seat's turn. */
  readonly isTakeback?: true
  /** This aside shows the position from which the turns below it start. */
  readonly isStart?: true
  /** An annotator's sign, such as `??`. */
  readonly sign?: string
}

export interface Round {
  readonly number: number
  readonly rows: readonly Row[]
}

export interface SheetCard {
  /** `null` for a card that the reader may not see. */
  readonly face: { readonly text: string; readonly paint: Paint } | null
  readonly shaded: boolean
  readonly playedIn: number | null
}

export interface Series {
  readonly label: string
  readonly paint?: Paint
  readonly ink?: Seat
  /** `[rounds played, value]` */
  readonly points: readonly (readonly [number, number])[]
}

export interface Chart {
  readonly title: string
  readonly corner?: string
  readonly rounds: number
  readonly scale:
    | { readonly kind: 'log' }
    | { readonly kind: 'linear'; readonly ticks: readonly number[] }
  readonly series: readonly Series[]
}

export interface Grid {
  /** What a round is called, if not a round. */
  readonly corner?: string
  readonly sections: readonly Section[]
  readonly rounds: readonly Round[]
}

/** The part of a sheet that each game lays out for itself. */
export interface SheetBody extends Grid {
  readonly hands: readonly (readonly SheetCard[])[]
  readonly legend: readonly { readonly sample: Cell; readonly text: string }[]
  /** A second table, above the charts. */
  readonly annex?: Grid & { readonly title: string }
  readonly charts: readonly Chart[]
}

export interface SheetPlayer {
  readonly seat: Seat
  readonly name: string
  readonly score: string
  /** Such as "2nd place"; empty until the game has a result. */
  readonly place: string
  /** Winner and margin, out, or to move. */
  readonly note: string
  readonly isWinner: boolean
}

export interface SheetComment {
  readonly label: string
  /** The sign that it opened with, which belongs after the label. */
  readonly sign: string
  readonly seat: Seat | null
  readonly text: string
}

export interface Sheet extends SheetBody {
  readonly language: Language
  readonly title: string
  readonly caption: string
  readonly id: string
  readonly details: readonly string[]
  readonly players: readonly SheetPlayer[]
  /** The labels of the turns played, such as `3.2`. */
  readonly turns: readonly string[]
  readonly link: string | null
  readonly forum: string | null
  readonly footnotes: readonly string[]
  readonly comments: readonly SheetComment[]
  /** To be printed and filled in by hand. */
  readonly isEmpty: boolean
  /** The document's own date, so that the same game gives the same file. */
  readonly dated: Date
}

export const columnsOf = ({ sections }: Grid): Column[] =>
  sections.flatMap(({ columns }) => columns)

export const rowsIn = (rounds: readonly Round[]): Row[] => rounds.flatMap(({ rows }) => rows)

/** The index of each section's first column. */
export const sectionStarts = ({ sections }: Grid): number[] =>
  offsets(sections.map(({ columns }) => columns.length))

export interface PlacedCell {
  readonly cell: Cell
  /** The index of the column at which it starts. */
  readonly column: number
  readonly span: number
}

export function placeCells({ cells }: Row): PlacedCell[] {
  let next = 0
  return cells.map((cell) => {
    const placed = { cell, column: next, span: cell.span ?? 1 }
    next += placed.span
    return placed
  })
}

/** Keeps some rows, and drops the rounds that are left with none. */
export function filterRows(rounds: readonly Round[], isKept: (row: Row) => boolean): Round[] {
  const filtered = rounds.map(({ number, rows }) => ({ number, rows: rows.filter(isKept) }))
  return filtered.filter(({ rows }) => rows.length > 0)
}

/** The grid so far, without the rows that wait to be filled. */
export function filledPart({ corner, sections, rounds }: Grid): Grid {
  return { corner, sections, rounds: filterRows(rounds, ({ kind }) => kind !== 'to-come') }
}

/** Such as `3.2??` for a turn. An aside has only its seat. */
export const rowLabel = (round: number, { kind, seat, sign = '' }: Row): string =>
  kind === 'aside' ? String(seat ?? '') : `${round}.${seat ?? ''}${sign}`

export const EMPTY: Cell = { runs: [] }
export const empties = (count: number): Cell[] => Array<Cell>(count).fill(EMPTY)
export const cellOf = (text: string, style?: Run['style']): Cell =>
  text === '' ? EMPTY : { runs: [{ text, ...(style && { style }) }] }
export const noteCell = (text: string, span: number): Cell => ({
  runs: [{ text, style: 'italic' }],
  span,
})

/** A row that is one note, `width` columns wide. */
export const noteRow = (seat: Seat | null, text: string, width: number): Row => ({
  seat,
  kind: 'aside',
  cells: [noteCell(text, width)],
})

/** A row that waits to be filled. */
export const rowToCome = (seat: Seat | null, width: number): Row => ({
  seat,
  kind: 'to-come',
  cells: empties(width),
})

export const valuesIn = (series: readonly Series[]): number[] =>
  series.flatMap(({ points }) => points.map(([, value]) => value))

/** A scale from 0 to `highest` or a little more, in about five round steps. */
export function linearScale(highest: number): Chart['scale'] {
  const power = 10 ** Math.floor(Math.log10(Math.max(10, highest) / 5))
  const factor = [1, 2, 5].find((each) => 6 * each * power >= highest) ?? 10
  const step = factor * power
  const steps = Math.max(1, Math.ceil(highest / step))
  return { kind: 'linear', ticks: range(0, steps).map((index) => index * step) }
}
