/** How the words of a language are listed for the reader of plain words. */

export interface Entry<Kind extends string = string> {
  readonly kind: Kind
  /** Sticky, for text in lower case. Its first group, if it has one, gives the token's value. */
  readonly pattern: RegExp
  /** Those of its phrases that have several words, each by itself, so that the longest can win. */
  readonly phrases?: readonly RegExp[]
  readonly value?: string | number
  /** Whether the pattern is for the text with its capitals. */
  readonly isCased?: boolean
}

/** An entry for signs and figures, which may touch a word on either side. */
export function sign<Kind extends string>(
  kind: Kind,
  pattern: RegExp,
  value?: string,
): Entry<Kind> {
  return { kind, value, pattern: new RegExp(pattern.source, 'muy') }
}

/**
 * An entry for words and phrases, listed with a comma and a space between them. Each is a regular
 * expression, in which `~` stands for any ending.
 */
export function words<Kind extends string>(
  kind: Kind,
  list: string,
  value?: string | number,
): Entry<Kind> {
  const sources = list.trim().replaceAll('~', '\\p{L}*').split(/,\s+/)
  const whole = (source: string): RegExp => new RegExp(`(?:${source})(?![\\p{L}'])`, 'muy')
  const phrases = sources.filter((source) => /[ .-]/.test(source)).map(whole)
  return { kind, value, pattern: whole(sources.join('|')), phrases }
}

export interface Lexicon {
  /** The game's own words. Where they are as long as a common word, they win. */
  readonly entries: readonly Entry[]
  /** The kinds that tell of doing something, such as selling. One makes a sentence a move's. */
  readonly actions: readonly string[]
  /** Those of them that need no object, such as passing. */
  readonly wholeActions: readonly string[]
  /** The kinds that name things, such as colours. Alone, they may be only talk. */
  readonly things: readonly string[]
  /** The words to which a misspelt one may be mended. */
  readonly spellings: readonly string[]
  /** Whether a whole move is written as three parts with strokes between them. */
  readonly hasStrokes: boolean
}
