/** Finding a move among the lines of a letter. A doubtful line is joined to the move, so that the whole is refused. */
import { ok } from '../support/outcome.js'
import type { Ruleset } from './ruleset.js'
import { normalise } from './typed-text.js'

/**
 * `scrap` could be a piece of a move, or nothing: a dash, a number, a colour alone.
 * `edge` is prose that begins or ends as a move does, which is what wrapping can leave.
 */
export type Kind = 'notation' | 'scrap' | 'edge' | 'blank' | 'prose'

export interface Line {
  readonly text: string
  readonly kind: Kind
}

const LONGEST_LINE = 1000

/** `kindOf` gets normalised text, and never a time of day, a link or an address. */
export function kindOfLine(line: string, kindOf: (text: string) => Kind): Kind {
  const text = normalise(line.slice(0, LONGEST_LINE))
  if (text === '') return 'blank'
  return /\d:\d\d|:\/\/|@/.test(text) ? 'prose' : kindOf(text)
}

/** Blank lines part nothing, since some programs put one after every line; but an edge must touch the move. */
export function runsOf(texts: readonly string[], kindOf: (line: string) => Kind): Line[][] {
  const lines = texts.map((text) => ({ text: text.trim(), kind: kindOfLine(text, kindOf) }))
  const runs: Line[][] = [[]]
  const solid = lines.filter(({ kind }) => kind !== 'scrap')
  const touching = new Set(
    solid.filter((_, index) =>
      [solid[index - 1], solid[index + 1]].some((next) => next?.kind === 'notation'),
    ),
  )
  for (const line of lines) {
    if (line.kind === 'prose' || (line.kind === 'edge' && !touching.has(line))) runs.push([])
    else if (line.kind !== 'blank') runs.at(-1)?.push(line)
  }
  return runs.filter((run) => run.some(({ kind }) => kind === 'notation'))
}

/** For a notation made of keywords and their figures, in which line breaks mean nothing. */
export function keywordLetters(
  isKeyword: (word: string) => boolean,
  isFigure: (word: string) => boolean,
  wordsOf: (text: string) => string[],
): Ruleset['letters'] {
  const kindOf = (text: string): Kind => {
    const words = wordsOf(text)
    const known = words.filter((word) => isKeyword(word) || isFigure(word))
    const [first = '', last = ''] = [words[0], words.at(-1)]
    const hasDigit = /\d/.test(text)
    if (known.length === words.length)
      return words.some(isKeyword) ? 'notation' : words.length > 0 ? 'scrap' : 'prose'
    // One mistyped word must not hide an action.
    if (hasDigit && 2 * known.length >= words.length && known.some((word) => !/^\d+$/.test(word)))
      return 'notation'
    return hasDigit && [first, last].some((word) => known.includes(word)) ? 'edge' : 'prose'
  }
  return {
    isNotation: (line) => kindOfLine(line, kindOf) === 'notation',
    findMoves: (lines) => runsOf(lines, kindOf).map((run) => run.map(({ text }) => text).join(' ')),
    checkWhole: () => ok(null),
  }
}
