/** Finding a three-part move among the lines of a letter. */
import { kindOfLine, type Line, type LineKind, runsOf, textsOf } from '../letter-lines.js'
import type { Ruleset } from '../ruleset.js'
import { normalise } from '../typed-text.js'
import { partsOf } from './notation.js'
import type { Term } from './terms.js'
import { readTerms } from './terms.js'

const BRACKETS_AND_QUOTES = /^[("«“]+|[!?)"»”]+$/g
/** Such as `-40y`, with any letter for the colour. */
const STARTS_LIKE_A_CARD = /^ ?[+:xх*-] ?\d+ ?\p{L}/u
/** A number with signs and no colour, such as `-40`. */
const BARE_NUMBER = /^[\d +*:x-]{1,9}$/
/** Strokes and dashes with at most one digit, such as `/ 0 /` or `-`. */
const BARE_STROKES = /^[ /|;-]+[/|;\d][ /|;-]*$|^[/|;-][ -]*$/
/** A count and one word, such as `1 yelow`. */
const COUNT_AND_WORD = /^[+*-]? ?\d{1,6} ?\p{L}+[.,]?$/u
const STARTS_WITH_A_COUNT = /^[+*-]? ?\d{1,6} ?\p{L}/u
const ENDS_WITH_A_COUNT = /(?:^| )[+*-]?\d{1,6} ?\p{L}+(?: \p{L}+)?$/u

const hasColourAndAmount = ({ colour, number, operator }: Term): boolean =>
  colour !== null && (number !== null || operator === '*')

/** Whether this is a count or a figure with its colour. */
function isTerm(word: string): boolean {
  const terms = readTerms(word.replace(BRACKETS_AND_QUOTES, ''))
  return terms.ok && terms.value.some(hasColourAndAmount)
}

/** A colour that stands apart from its number, as in `3 blue`, makes one word with it. */
function wordsOf(text: string): string[] {
  const joinIfColour = (spaced: string, word: string): string =>
    isTerm(`1${word}`) ? word : spaced
  const joined = text.replace(/(?<=[\d*]) (\p{L}+)/gu, joinIfColour)
  return joined.split(/[ ,/|;]+/).filter(Boolean)
}

function looksLikeNotation(text: string): boolean {
  const parts = text.split(/[/|;]/)
  const isReadable = parts.every((part) => readTerms(part).ok)
  if (isReadable && parts.some(isTerm)) return true
  const middleParts = parts.slice(1, -1)
  if (middleParts.some((part) => STARTS_LIKE_A_CARD.test(part))) return true
  const words = wordsOf(text)
  const termCount = words.filter(isTerm).length
  return parts.length >= 3 ? termCount > 0 : 2 * termCount > words.length
}

function looksLikeScrap(text: string): boolean {
  if (BARE_NUMBER.test(text) || BARE_STROKES.test(text)) return true
  const isBareColour = !/\d/.test(text) && readTerms(text).ok
  // A count with a mistyped colour must spoil the move beside it, not drop out of it.
  return isBareColour || COUNT_AND_WORD.test(text)
}

function looksLikeEdge(text: string): boolean {
  if (STARTS_WITH_A_COUNT.test(text) || ENDS_WITH_A_COUNT.test(text)) return true
  const words = wordsOf(text).filter((word) => /\p{L}/u.test(word))
  return isTerm(words[0] ?? '') || isTerm(words.at(-1) ?? '')
}

function kindOfTerms(text: string): LineKind {
  if (looksLikeNotation(text)) return 'notation'
  if (looksLikeScrap(text)) return 'scrap'
  return looksLikeEdge(text) ? 'edge' : 'prose'
}

export const hasThreeParts = (text: string): boolean =>
  partsOf(text).filter((part) => part.trim()).length === 3

/** Three lines with no strokes are the three parts. Any others are one wrapped line. */
function joinLines(lines: readonly Line[]): string {
  const texts = textsOf(lines)
  const hasStrokes = texts.some((text) => partsOf(text).length > 1)
  return texts.join(texts.length === 3 && !hasStrokes ? ' / ' : ' ')
}

/** A dash or an initial at either end of a run may be a signature. */
function withoutSignature(run: readonly Line[]): Line[] {
  const belongs = ({ kind, text }: Line): boolean => kind !== 'scrap' || /[\d/|;]/.test(text)
  return run.slice(run.findIndex(belongs), run.findLastIndex(belongs) + 1)
}

function movesIn(run: readonly Line[]): string[] {
  const core = withoutSignature(run)
  const isMoveOnEachLine = core.length > 1 && textsOf(core).every(hasThreeParts)
  if (isMoveOnEachLine) return textsOf(core)

  const move = joinLines(core)
  // If the move ends in a count, what looked like an initial below it may be its colour.
  const isWhole = hasThreeParts(move) && !/[1-9*]$/.test(move)
  const endsWithDash = run.length === 2 && normalise(run[1]?.text ?? '') === '-'
  const isCardOverDash = endsWithDash && partsOf(move).length === 1
  return [isWhole || isCardOverDash ? move : joinLines(run)]
}

/**
 * `ownWords` matches the words that a game adds to the notation.
 * `ownMove` matches a whole move of that game with no terms in it, such as `keep all`.
 */
export function moveFinder(
  ownWords: RegExp,
  ownMove?: RegExp,
): Omit<Ruleset['letters'], 'checkWhole'> {
  const kindOf = (text: string): LineKind => {
    if (ownMove?.test(text)) return 'notation'
    const rest = text.replace(ownWords, ' ').trim()
    return rest === '' ? 'edge' : kindOfTerms(rest)
  }
  return {
    isNotation: (line) => kindOfLine(line, kindOf) === 'notation',
    findMoves: (lines) => runsOf(lines, kindOf).flatMap(movesIn),
  }
}
