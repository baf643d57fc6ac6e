/** Tables of results for a match or a tournament, laid out once and drawn in many ways. */
import type { Language } from '../../support/language.js'
import type { Words } from '../../support/words.js'

export interface Score {
  readonly text: string
  /** For a spreadsheet, where the text is a number. */
  readonly value?: number
  readonly link?: string
  /** `open` is a result that may still change, and `void` a cell that can have none. */
  readonly look?: 'bold' | 'open' | 'void'
}

export interface ScoreTable {
  readonly heading: string
  readonly columns: readonly { readonly text: string; readonly isName?: boolean }[]
  readonly rows: readonly (readonly Score[])[]
}

export interface ScoreSheet {
  readonly language: Language
  readonly title: string
  readonly details: readonly string[]
  readonly tables: readonly ScoreTable[]
  /** Stands for `tables` in a spreadsheet, which has no headings and no bold type. */
  readonly flat?: ScoreTable
  readonly notes: readonly string[]
  readonly link: string
  readonly dated: Date
}

/** In decimals, as the forms take them and as a draw between three needs. */
export const pointsText = (points: number, words: Words): string =>
  words.number(Math.round(points * 100) / 100)

export const scoreText = (points: readonly number[], words: Words): string =>
  points.map((each) => pointsText(each, words)).join(':')

export const signedText = (value: number, words: Words): string =>
  value ? words.signed(value) : '0'
