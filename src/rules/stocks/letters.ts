/** Finding a three-part move among the lines of a letter. */
import { type Kind, kindOfLine, type Line, runsOf } from '../letter-lines.js'
import type { Ruleset } from '../ruleset.js'
import { normalise } from '../typed-text.js'
import { partsOf } from './notation.js'
import { readTerms } from './terms.js'

/** A count or a figure with its colour. */
function isTerm(word: string): boolean {
  const terms = readTerms(word.replace(/^[("«“]+|[!?)"»”]+$/g, ''))
  return (
    terms.ok &&
    terms.value.some(
      ({ colour, number, operator }) => colour && (number !== null || operator === '*'),
    )
  )
}

function kindOfTerms(text: string): Kind {
  const pieces = text.split(/[/|;]/)
  if (pieces.every((piece) => readTerms(piece).ok) && pieces.some(isTerm)) return 'notation'
  // A colour standing apart from its number is still one term with it.
  const words = text
    .replace(/(?<=[\d*]) (\p{L}+)/gu, (whole, word) => (isTerm(`1${word}`) ? word : whole))
    .split(/[ ,/|;]+/)
    .filter(Boolean)
  const terms = words.filter(isTerm)
  const hasShape =
    pieces.length >= 3 &&
    pieces.slice(1, -1).some((piece) => /^ ?[+:xх*-] ?\d+ ?\p{L}/u.test(piece))
  if (hasShape || (terms.length > 0 && (pieces.length >= 3 || 2 * terms.length > words.length)))
    return 'notation'
  if (
    /^[\d +*:x-]{1,9}$|^[ /|;-]+[/|;\d][ /|;-]*$|^[/|;-][ -]*$/.test(text) ||
    (!/\d/.test(text) && readTerms(text).ok)
  )
    return 'scrap'
  // A count with a mistyped colour must spoil the move beside it, not drop out of it.
  if (/^[+*-]? ?\d{1,6} ?\p{L}+[.,]?$/u.test(text)) return 'scrap'
  const full = words.filter((word) => /\p{L}/u.test(word))
  const hasCountAtAnEnd = /^[+*-]? ?\d{1,6} ?\p{L}|(?:^| )[+*-]?\d{1,6} ?\p{L}+(?: \p{L}+)?$/u.test(
    text,
  )
  return hasCountAtAnEnd || isTerm(full[0] ?? '') || isTerm(full.at(-1) ?? '') ? 'edge' : 'prose'
}

export const hasThreeParts = (text: string): boolean =>
  partsOf(text).filter((part) => part.trim()).length === 3

function join(lines: readonly Line[]): string {
  const texts = lines.map(({ text }) => text)
  const hasStrokes = texts.some((text) => partsOf(text).length > 1)
  return texts.join(texts.length === 3 && !hasStrokes ? ' / ' : ' ')
}

function movesIn(run: readonly Line[]): string[] {
  // A dash or an initial beside a move that is whole without it is someone's signature.
  const matters = ({ kind, text }: Line): boolean => kind !== 'scrap' || /[\d/|;]/.test(text)
  const core = run.slice(run.findIndex(matters), run.findLastIndex(matters) + 1)
  if (core.every(({ text }) => hasThreeParts(text)) && core.length > 1)
    return core.map(({ text }) => text)
  const whole = join(core)
  if (hasThreeParts(whole) && !/[1-9*]$/.test(whole)) return [whole]
  const isCardOverDash =
    run.length === 2 && normalise(run[1]?.text ?? '') === '-' && partsOf(whole).length === 1
  return [isCardOverDash ? whole : join(run)]
}

/** `ownWords` finds the words that a game adds to the notation, and `ownMove` a whole move that has no terms. */
export function moveFinder(
  ownWords: RegExp,
  ownMove?: RegExp,
): Omit<Ruleset['letters'], 'checkWhole'> {
  const kindOf = (text: string): Kind => {
    if (ownMove?.test(text)) return 'notation'
    const rest = text.replace(ownWords, ' ').trim()
    return rest === '' ? 'edge' : kindOfTerms(rest)
  }
  return {
    isNotation: (line) => kindOfLine(line, kindOf) === 'notation',
    findMoves: (lines) => runsOf(lines, kindOf).flatMap(movesIn),
  }
}
