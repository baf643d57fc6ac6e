/** Cuts a protocol's text into header fields, steps and comments, each with its line number. */

import { stripVTControlCharacters } from 'node:util'
import type { Seat } from '../../rules/seat.js'
import type { Figures } from '../../support/figures.js'
import { type Refusal, refuseUnchecked } from '../../support/outcome.js'
import type { Words } from '../../support/words.js'

export class ProtocolError extends Error {
  readonly refusal: Refusal
  readonly line: number | null
  /** The `round.seat` at fault, if a turn is. */
  readonly turn: string | null

  constructor(refusal: Refusal, line: number | null, turn: string | null = null) {
    super(refusal.code)
    this.refusal = refusal
    this.line = line
    this.turn = turn
  }

  explain(words: Words): string {
    const { line, turn, refusal } = this
    const where = turn ? 'turn' : line ? 'line' : 'other'
    return words.say('protocol.fault', {
      where,
      line: String(line),
      turn: turn ?? '',
      cause: words.explain(refusal),
    })
  }
}

export const faultAt = (
  line: number | null,
  code: string,
  sentence: string,
  figures?: Figures,
): ProtocolError => new ProtocolError(refuseUnchecked(code, sentence, figures).refusal, line)

export interface FieldLine {
  readonly line: number
  /** As typed, with its seat number if it has one. */
  readonly typedKey: string
  /** In lower case, without the seat number. */
  readonly name: string
  readonly seat?: Seat
  readonly value: string
}

export interface StepLine {
  readonly line: number
  /** `null` on a line that closes the game for all. */
  readonly label: { readonly round: number; readonly seat: Seat } | null
  readonly text: string
}

export interface Lines {
  readonly fields: FieldLine[]
  readonly steps: StepLine[]
  readonly comments: { after: number; text: string }[]
}

const FIELD = /^(\p{L}[^:{}]{0,59}):(.*)$/u
const KEY = /^(.*?)[ №#_-]*(\d{1,2})?$/
const STEP = /^(\d{1,3}) ?[.,] ?(\d)(?:[.):](?= ))?(.*)$/
const DECORATION = /^(?:#|\/\/|[\p{Pd}=_*~`. ]*$)/u
export const CLOSING =
  /^(?:(draw|ничья)|(cancel(?:led)?|отмена)|(?:ruling|решение)((?:[ ,]+\d)+))\.?$/i

/** A joiner before a pictogram is a part of an emoji. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cc}]/gu

const tidy = (line: string): string =>
  stripVTControlCharacters(line)
    .replace(INVISIBLE, (sign) => (sign === '\t' ? ' ' : ''))
    .replace(/\s+/g, ' ')
    .trim()

function readField(text: string, line: number): FieldLine | null {
  const [, key, value = ''] = FIELD.exec(text.replace('：', ':')) ?? []
  if (key === undefined) return null
  const [, name = '', seat] = KEY.exec(key.trim().toLowerCase().replaceAll('ё', 'е')) ?? []
  return {
    line,
    typedKey: key.trim(),
    name,
    value: value.trim(),
    ...(seat && { seat: Number(seat) }),
  }
}

/** Takes the `{comments}` out of the line at `start`. One may run over the following lines. */
function cutComments(
  rows: readonly string[],
  start: number,
): { text: string; comments: string[]; end: number } {
  const comments: string[] = []
  let text = ''
  let open: string | null = null
  for (let end = start; end < rows.length; end++) {
    for (const [piece] of (rows[end] ?? '').matchAll(/\\[\\{}]|[{}\\]|[^{}\\]+/g)) {
      if (open === null) {
        if (piece === '{') open = ''
        else text += piece
      } else if (piece === '}') {
        comments.push(open.trim())
        open = null
      } else open += piece.replace(/^\\(?=.)/, '')
    }
    if (open === null) return { text: text.trim(), comments: comments.filter(Boolean), end }
    open += '\n'
  }
  throw faultAt(start + 1, 'bad-protocol', 'protocol.open-comment')
}

/** `opensHeader` tells the first header line from a title above it. */
export function cutLines(source: string, opensHeader: (field: FieldLine) => boolean): Lines {
  const rows = source
    .normalize('NFC')
    .split(/\r\r\n|\r\n|[\r\n\u0085\u2028\u2029]/)
    .map(tidy)
  const lines: Lines = { fields: [], steps: [], comments: [] }
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? ''
    const line = index + 1
    const field = readField(row, line)
    if (field && (lines.fields.length > 0 || opensHeader(field))) lines.fields.push(field)
    if (field || lines.fields.length === 0 || DECORATION.test(row)) continue

    const { text, comments, end } = cutComments(rows, index)
    const [, round, seat, rest = ''] = STEP.exec(text) ?? []
    if (round)
      lines.steps.push({
        line,
        label: { round: Number(round), seat: Number(seat) },
        text: rest.trim(),
      })
    else if (CLOSING.test(text)) lines.steps.push({ line, label: null, text })
    else if (text !== '')
      throw faultAt(line, 'bad-protocol', 'protocol.unreadable-line', { text: text.slice(0, 60) })
    for (const comment of comments)
      lines.comments.push({ after: lines.steps.length, text: comment })
    index = end
  }
  return lines
}
