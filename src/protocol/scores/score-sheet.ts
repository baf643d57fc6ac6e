/** Tables of results, for a match or a tournament. Like a blank, they are laid out once and drawn in many ways. */
import type { Language } from '../../rules/language.js'
import type { Words } from '../../text/words.js'

export interface Score {
  readonly text: string
  /** For a spreadsheet, where the text is a number. */
  readonly value?: number
  readonly link?: string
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
  readonly notes: readonly string[]
  readonly link: string
  readonly dated: Date
}

/** Such as 3½. */
export const pointsText = (points: number, words: Words): string =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : words.number(Math.round(points * 100) / 100)

export const scoreText = (points: readonly number[], words: Words): string =>
  points.map((each) => pointsText(each, words)).join(':')
