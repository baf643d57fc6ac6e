/** Reads a conditional move: `if +60g -30b then *r / +60r y / *y`. Its move is in the notation. */
import type { ConditionalLine } from '../../../rules/ruleset.js'

const CONDITION = /^(?:if|если) (.*)$/i
const BEGINS_AS_CARD = /^(?:[-+−–—:×÷*]|[xх]? ?\d|any|люб|что угодно)/i
const THEN = /,? (?:then|то|тогда)(?: |$)| ?(?:→|->|=>) ?/i
const STROKE = /[/|;]/g

export function conditionIn(line: string): ConditionalLine | null {
  const rest = CONDITION.exec(line)?.[1]
  if (!rest || !BEGINS_AS_CARD.test(rest)) return null
  const then = THEN.exec(rest)
  if (!then) return { if: rest, play: '' }
  return { if: rest.slice(0, then.index), play: rest.slice(then.index + then[0].length) }
}

const strokesIn = (text: string): number => text.match(STROKE)?.length ?? 0

/** Whether `line` can be the wrapped end of a conditional line's move. */
export const continuesMove = ({ play }: ConditionalLine, line: string): boolean =>
  strokesIn(play) + strokesIn(line) <= 2

/** `lines` are those that continue it. Three lines with no strokes are the three parts. */
export function withWrappedLines(
  condition: ConditionalLine,
  lines: readonly string[],
): ConditionalLine {
  const pieces = [condition.play, ...lines].filter(Boolean)
  const areParts = pieces.length === 3 && strokesIn(pieces.join('')) === 0
  const play = pieces.join(areParts ? ' / ' : ' ').replace(/^["«“](.*)["»”]\.?$/, '$1')
  return { if: condition.if, play }
}
