/** Cuts a game that is too long for one forum post between its turns. */
import type { Words } from '../../../support/words.js'
import { cutSheet, type Excerpt, turnsWithin } from '../../excerpt.js'
import type { Sheet } from '../../sheet/sheet.js'
import { writeBbcode } from './bbcode.js'
import { fitsInPost } from './posts.js'

export interface GamePost {
  /** The labels of its first and last turn. */
  readonly from: string
  readonly to: string
  readonly text: string
}

/** Halves the turns until each part fits. One turn that is too long by itself has a post alone. */
export function postsOfLongGame(sheet: Sheet, words: Words, excerpt: Excerpt): GamePost[] {
  function postsFor(turns: readonly string[]): GamePost[] {
    const range = { from: turns[0] ?? '', to: turns.at(-1) ?? '' }
    const part = { ...excerpt, ...range }
    const text = writeBbcode(cutSheet(sheet, part), words, part)
    if (fitsInPost(text) || turns.length <= 1) return [{ ...range, text }]
    const middle = Math.ceil(turns.length / 2)
    return [...postsFor(turns.slice(0, middle)), ...postsFor(turns.slice(middle))]
  }
  return postsFor(turnsWithin(sheet, excerpt))
}
