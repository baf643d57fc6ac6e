/** Ids are the community's: a set's number and a game's letter, as in `17-A`. */
export interface GameKey {
  readonly setNumber: number
  readonly letter: string
}

export const FIRST_LETTER = 'A'

const LATIN_LOOKALIKES: Record<string, string> = { А: 'A', В: 'B', С: 'C', Е: 'E' }

export const printGameId = ({ setNumber, letter }: GameKey): string => `${setNumber}-${letter}`

export function parseGameId(id: string): GameKey | null {
  const [, number, letter] = /^(\d{1,9})-([A-ZАВСЕ])$/.exec(id.toUpperCase()) ?? []
  return letter ? { setNumber: Number(number), letter: LATIN_LOOKALIKES[letter] ?? letter } : null
}
