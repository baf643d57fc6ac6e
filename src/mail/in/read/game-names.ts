/** Finds the games that a player's words name, so that a move for one is not played in another. */

const AFTER_WORD =
  /(?:парти\p{L}+|game) (?:№ ?|#|no\. ?)?(\d{1,9}(?:-\p{L}(?!\p{L})|(?=[:,.]|$)))/giu
const BARE_ID = /(?<![\d\p{L}-])(\d{1,9}-[A-ZАВСЕ])(?![\p{L}\d])/gu
/** A Russian keyboard gives the letters that look the same. */
const LATIN: Readonly<Record<string, string>> = { А: 'A', В: 'B', С: 'C', Е: 'E' }

/** Gives ids such as `3-A`, or only a number where that is all that was written. */
export function gamesNamedIn(lines: readonly string[]): string[] {
  const found = lines.flatMap((line) => [...line.matchAll(AFTER_WORD), ...line.matchAll(BARE_ID)])
  const ids = found.map(([, id = '']) =>
    id.toUpperCase().replace(/\p{L}/u, (letter) => LATIN[letter] ?? letter),
  )
  return [...new Set(ids)]
}

export const isSameGame = (named: string, id: string): boolean =>
  named === id || id.startsWith(`${named}-`)
