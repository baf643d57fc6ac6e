/**
 * Finds a move among the lines of a letter. A doubtful line is joined to the move, so that the
 * whole is refused: leaving it out could play a move that the player did not write.
 */
import { ok } from '../support/outcome.js'
import type { Ruleset } from './ruleset.js'
import { normalise } from './typed-text.js'

/**
 * - `notation` is a move or a part of one, perhaps mistyped.
 * - `scrap` may or may not be a piece of a move: a dash, a number, a colour alone.
 * - `edge` is prose that begins or ends like a move, as when a mail program wraps a long line.
 * - `prose` has nothing to do with a move.
 */
export type LineKind = 'notation' | 'scrap' | 'edge' | 'blank' | 'prose'

export interface Line {
  readonly text: string
  readonly kind: LineKind
}

const LONGEST_LINE = 1000
const TIME_LINK_OR_ADDRESS = /\d:\d\d|:\/\/|@/

/** `kindOf` gets normalised text, and never a time of day, a link or an address. */
export function kindOfLine(line: string, kindOf: (text: string) => LineKind): LineKind {
  const text = normalise(line.slice(0, LONGEST_LINE))
  if (text === '') return 'blank'
  return TIME_LINK_OR_ADDRESS.test(text) ? 'prose' : kindOf(text)
}

/** The lines that stand next to notation, with at most scraps between. */
function besideNotation(lines: readonly Line[]): Set<Line> {
  const withoutScraps = lines.filter(({ kind }) => kind !== 'scrap')
  const isNotationAt = (index: number): boolean => withoutScraps[index]?.kind === 'notation'
  const beside = withoutScraps.filter(
    (_, index) => isNotationAt(index - 1) || isNotationAt(index + 1),
  )
  return new Set(beside)
}

/**
 * The runs of lines that hold notation. Prose ends a run, and so does an edge that is not beside
 * notation. A blank line does not, since some programs put one after every line.
 */
export function runsOf(texts: readonly string[], kindOf: (line: string) => LineKind): Line[][] {
  const lines = texts.map((text) => ({ text: text.trim(), kind: kindOfLine(text, kindOf) }))
  const beside = besideNotation(lines)
  const runs: Line[][] = [[]]
  for (const line of lines) {
    const endsRun = line.kind === 'prose' || (line.kind === 'edge' && !beside.has(line))
    if (endsRun) runs.push([])
    else if (line.kind !== 'blank') runs.at(-1)?.push(line)
  }
  return runs.filter((run) => run.some(({ kind }) => kind === 'notation'))
}

export const textsOf = (lines: readonly Line[]): string[] => lines.map(({ text }) => text)

/** For a notation made of keywords and their figures, in which line breaks mean nothing. */
export function keywordLetters(
  isKeyword: (word: string) => boolean,
  isFigure: (word: string) => boolean,
  wordsOf: (text: string) => string[],
): Ruleset['letters'] {
  const kindOf = (text: string): LineKind => {
    const words = wordsOf(text)
    if (words.length === 0) return 'prose'
    const isKnown = (word = ''): boolean => isKeyword(word) || isFigure(word)
    const known = words.filter(isKnown)
    if (known.length === words.length) return words.some(isKeyword) ? 'notation' : 'scrap'
    if (!/\d/.test(text)) return 'prose'
    // One mistyped word must not hide an action.
    const isMostlyKnown = 2 * known.length >= words.length
    const hasMoreThanNumbers = known.some((word) => !/^\d+$/.test(word))
    if (isMostlyKnown && hasMoreThanNumbers) return 'notation'
    return isKnown(words[0]) || isKnown(words.at(-1)) ? 'edge' : 'prose'
  }
  return {
    isNotation: (line) => kindOfLine(line, kindOf) === 'notation',
    findMoves: (lines) => runsOf(lines, kindOf).map((run) => textsOf(run).join(' ')),
    checkWhole: () => ok(null),
  }
}
