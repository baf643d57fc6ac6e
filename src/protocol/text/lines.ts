/** Cuts a protocol's text into header fields, steps and comments, each with its line number. */

import { stripVTControlCharacters } from 'node:util'
import type { Seat } from '../../rules/seat.js'
import { type Refusal, refuse } from '../../support/outcome.js'
import type { FiguresArgument, SentenceKey } from '../../support/sentence-types.js'
import type { Words } from '../../support/words.js'
import { isHeaderLine, opensHeader } from './keys.js'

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
    const figures = { line: String(line), turn: turn ?? '', cause: words.explain(refusal) }
    if (turn) return words.say('protocol.fault', { ...figures, where: 'turn' })
    return words.say('protocol.fault', { ...figures, where: line ? 'line' : 'other' })
  }
}

/** A fault as plain data, which can pass between threads and be stored. */
export type Fault = Pick<ProtocolError, 'refusal' | 'line' | 'turn'>

export const errorOf = ({ refusal, line, turn }: Fault): ProtocolError =>
  new ProtocolError(refusal, line, turn)

/** Gives the fault in place of throwing it. */
export function orFault<T>(work: () => T): T | { readonly fault: Fault } {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error
    return { fault: { refusal: error.refusal, line: error.line, turn: error.turn } }
  }
}

export function faultAt<Key extends SentenceKey>(
  line: number | null,
  code: string,
  sentence: Key,
  ...figures: FiguresArgument<Key>
): ProtocolError {
  return new ProtocolError(refuse(code, sentence, ...figures).refusal, line)
}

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
  /** `null` on a line that has none. With no seat, it is for whoever is next in that round. */
  readonly label: { readonly round: number; readonly seat: Seat | null } | null
  readonly text: string
}

export interface Lines {
  readonly fields: FieldLine[]
  readonly steps: StepLine[]
  readonly comments: { after: number; text: string }[]
}

export const LINE_BREAK = /\r\r\n|\r\n|[\r\n\u0085\u2028\u2029]/
/** A header line, such as `Seat 2: Boris`. */
const FIELD = /^(\p{L}[^:{}]{0,59}):(.*)$/u
/** A header's key and its seat number, if it has one. */
const KEY = /^(.*?)[ №#_-]*(\d{1,2})?$/
/** A round, a seat and a move, such as `3.2 resign`. */
const STEP = /^(\d{1,3}) ?[.,](?! \d[\d\p{L}]) ?(\d)(?:[.):](?= ))?(.*)$/u
/** A round alone and a move, such as `3. 2b / …`. */
const ROUND_STEP = /^(\d{1,3}) ?[.)](.*)$/
/** Keys that only say that their line is a comment. */
const NOTE_KEY = /^(?:note|comment|примечание|прим\.?|комментарий|заметка)$/
/** A line that is empty, is only dashes or the like, or opens with `#` or `//`. */
const DECORATION = /^(?:#|\/\/|[\p{Pd}=_*~`. ]*$)/u
/** Opens a turn that an excerpt needs in order to replay, though it is not about that turn. */
const OUTSIDE_EXCERPT = /^> ?/
/** An escaped sign, a brace or backslash alone, or a stretch of other text. */
const COMMENT_TOKEN = /\\[\\{}]|[{}\\]|[^{}\\]+/g

/** A joiner before a pictogram is a part of an emoji. */
const INVISIBLE = /(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cc}]/gu

export const tidy = (line: string): string =>
  stripVTControlCharacters(line)
    .replace(INVISIBLE, (sign) => ('\t\n'.includes(sign) ? ' ' : ''))
    .replace(/\s+/g, ' ')
    .trim()

export function readField(text: string, line: number): FieldLine | null {
  const [, key, value = ''] = FIELD.exec(text.replace('：', ':')) ?? []
  if (key === undefined) return null
  const plainKey = key.trim().toLowerCase().replaceAll('ё', 'е')
  const [, name = '', seat] = KEY.exec(plainKey) ?? []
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
  line: number,
): { text: string; comments: string[]; end: number } {
  const comments: string[] = []
  let text = ''
  let open: string | null = null
  for (let end = start; end < rows.length; end++) {
    for (const [piece] of (rows[end] ?? '').matchAll(COMMENT_TOKEN)) {
      if (open === null) {
        if (piece === '{') open = ''
        else text += piece
      } else if (piece === '}') {
        comments.push(open.trim())
        open = null
      } else {
        // The backslash of an escaped sign is dropped.
        open += piece.replace(/^\\(?=.)/, '')
      }
    }
    if (open === null) return { text: text.trim(), comments: comments.filter(Boolean), end }
    open += '\n'
  }
  throw faultAt(line, 'bad-protocol', 'protocol.open-comment')
}

function readStep(text: string, line: number): StepLine {
  const [, round, seat, rest = ''] = STEP.exec(text) ?? []
  if (round) return { line, label: { round: Number(round), seat: Number(seat) }, text: rest.trim() }
  const [, alone, move = ''] = ROUND_STEP.exec(text) ?? []
  if (alone) return { line, label: { round: Number(alone), seat: null }, text: move.trim() }
  return { line, label: null, text }
}

/** `firstLine` is where the text starts in its file. */
export function cutLines(source: string, firstLine = 1): Lines {
  const rows = source.normalize('NFC').split(LINE_BREAK).map(tidy)
  const lines: Lines = { fields: [], steps: [], comments: [] }
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? ''
    const line = index + firstLine
    const field = readField(row, line)
    if (field && lines.steps.length > 0 && !isHeaderLine(field)) {
      const text = NOTE_KEY.test(field.name) ? field.value : row
      if (text) lines.comments.push({ after: lines.steps.length, text })
    } else if (field && (lines.fields.length > 0 || opensHeader(field))) {
      lines.fields.push(field)
    }
    if (field || lines.fields.length === 0 || DECORATION.test(row)) continue

    const { text, comments, end } = cutComments(rows, index, line)
    if (text !== '') lines.steps.push(readStep(text.replace(OUTSIDE_EXCERPT, ''), line))
    const after = lines.steps.length
    for (const comment of comments) lines.comments.push({ after, text: comment })
    index = end
  }
  return lines
}
