/** Finding a move among the lines of a letter. A doubtful line is joined to the move, so that the whole is refused. */
import { type Outcome, ok } from '../outcome.js'
import { atSeat } from '../seat.js'
import type { View } from './model.js'
import { MAX_MOVE_LENGTH, partsOf } from './notation.js'
import { isLastRound, stateBehind } from './state.js'
import { badNotation, normalise, readTerms } from './terms.js'

/**
 * `scrap` could be a piece of a move, or nothing: a dash, a number, a colour alone.
 * `edge` is prose that begins or ends as a move does, which is what wrapping can leave.
 */
type Kind = 'notation' | 'scrap' | 'edge' | 'blank' | 'prose'

/** A count or a figure with its colour. */
function isTerm(word: string): boolean {
  const terms = readTerms(word.replace(/^[("«“]+|[!?)"»”]+$/g, ''))
  return terms.ok && terms.value.some(({ colour, number, operator }) => colour && (number !== null || operator === '*'))
}

function kindOf(line: string): Kind {
  const text = normalise(line.slice(0, 2 * MAX_MOVE_LENGTH))
  if (text === '') return 'blank'
  // Times of day, links and addresses.
  if (/\d:\d\d|:\/\/|@/.test(text)) return 'prose'
  const pieces = text.split(/[/|;]/)
  if (pieces.every((piece) => readTerms(piece).ok) && pieces.some(isTerm)) return 'notation'
  // A colour standing apart from its number is still one term with it.
  const words = text
    .replace(/(?<=[\d*]) (\p{L}+)/gu, (whole, word) => (isTerm(`1${word}`) ? word : whole))
    .split(/[ ,/|;]+/)
    .filter(Boolean)
  const terms = words.filter(isTerm)
  const hasShape = pieces.length >= 3 && pieces.slice(1, -1).some((piece) => /^ ?[+:xх*-] ?\d+ ?\p{L}/u.test(piece))
  if (hasShape || (terms.length > 0 && (pieces.length >= 3 || 2 * terms.length > words.length))) return 'notation'
  if (
    /^[\d +*:x-]{1,9}$|^[ /|;-]+[/|;\d][ /|;-]*$|^[/|;-][ -]*$/.test(text) ||
    (!/\d/.test(text) && readTerms(text).ok)
  )
    return 'scrap'
  const full = words.filter((word) => /\p{L}/u.test(word))
  return isTerm(full[0] ?? '') || isTerm(full.at(-1) ?? '') ? 'edge' : 'prose'
}

export const isNotation = (line: string): boolean => kindOf(line) === 'notation'

interface Line {
  readonly text: string
  readonly kind: Kind
}

/** Blank lines part nothing, since some programs put one after every line; but an edge must touch the move. */
function runsOf(texts: readonly string[]): Line[][] {
  const lines = texts.map((text) => ({ text: text.trim(), kind: kindOf(text) }))
  const runs: Line[][] = [[]]
  const solid = lines.filter(({ kind }) => kind !== 'scrap')
  const touching = new Set(
    solid.filter((_, index) => [solid[index - 1], solid[index + 1]].some((next) => next?.kind === 'notation')),
  )
  for (const line of lines) {
    if (line.kind === 'prose' || (line.kind === 'edge' && !touching.has(line))) runs.push([])
    else if (line.kind !== 'blank') runs.at(-1)?.push(line)
  }
  return runs.filter((run) => run.some(({ kind }) => kind === 'notation'))
}

const hasThreeParts = (text: string): boolean => partsOf(text).filter((part) => part.trim()).length === 3

function join(lines: readonly Line[]): string {
  const texts = lines.map(({ text }) => text)
  const hasStrokes = texts.some((text) => partsOf(text).length > 1)
  return texts.join(texts.length === 3 && !hasStrokes ? ' / ' : ' ')
}

function movesIn(run: readonly Line[]): string[] {
  // A dash or an initial beside a move that is whole without it is someone's signature.
  const matters = ({ kind, text }: Line): boolean => kind !== 'scrap' || /[\d/|;]/.test(text)
  const core = run.slice(run.findIndex(matters), run.findLastIndex(matters) + 1)
  if (core.every(({ text }) => hasThreeParts(text)) && core.length > 1) return core.map(({ text }) => text)
  const whole = join(core)
  return [hasThreeParts(whole) && !/[1-9*]$/.test(whole) ? whole : join(run)]
}

export const findMoves = (lines: readonly string[]): string[] => runsOf(lines).flatMap(movesIn)

export function checkWhole(view: View, text: string): Outcome<null> {
  const round = atSeat(view.seats, stateBehind(view).mover).played.length + 1
  return hasThreeParts(text) || isLastRound({ round, options: view.options }) ? ok(null) : badNotation('all-three')
}
