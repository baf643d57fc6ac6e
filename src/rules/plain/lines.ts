/** What sort of line a line of a letter is, judged by its words alone. */
import type { Lexicon } from './lexicon.js'
import { FIGURES, hasKind, isWord, ofKind, type Token, tokenise } from './tokens.js'

const SIGNS = ['plus', 'minus', 'dash', 'pause', 'comma', 'semicolon', 'stop']
const SMALL_WORDS = ['filler', 'play', 'pointer', 'and']
const LONGEST_NAME = 5

/** Whether a line tells of a move or a part of one, with hardly another word in it. */
export function isMoveLine(lexicon: Lexicon, line: string): boolean {
  const tokens = tokenise([line], lexicon)
  const countsThings =
    hasKind(tokens, ...lexicon.things) && hasKind(tokens, ...FIGURES, 'double', 'halve')
  const isMostlyKnown = 4 * ofKind(tokens, 'unknown').length <= tokens.filter(isWord).length
  return (countsThings || hasKind(tokens, ...lexicon.actions)) && isMostlyKnown
}

/** Whether a line has only the game's words, figures and signs. */
export function isNotation(lexicon: Lexicon, line: string): boolean {
  const tokens = tokenise([line], lexicon)
  const kinds = [...lexicon.things, ...lexicon.actions, ...FIGURES, ...SIGNS]
  return tokens.length > 0 && tokens.every(({ kind }) => kinds.includes(kind))
}

/** Whether a line is only a greeting, thanks or a name, which nobody expects us to act on. */
export function isCourtesy(lexicon: Lexicon, line: string): boolean {
  if (line.includes('?')) return false
  const words = tokenise([line], lexicon).filter(isWord)
  const isName = ({ text }: Token): boolean => /^\p{Lu}/u.test(text) && words.length <= LONGEST_NAME
  return words.every((word) => SMALL_WORDS.includes(word.kind) || isName(word))
}

/** Whether the lines hedge, deny or take back something. */
export function hasSecondThoughts(lexicon: Lexicon, lines: readonly string[]): boolean {
  return hasKind(tokenise(lines, lexicon), 'hedge', 'disclaimer', 'retraction', 'not', 'but')
}
