/** A part of a blank, perhaps without names or hands. */
import { z } from 'zod'
import type { Words } from '../text/words.js'
import { layOutSheet } from './lay-out-sheet.js'
import type { Protocol } from './protocol.js'
import type { Round, Sheet } from './sheet.js'

/** A form sends a field that is left empty. */
export const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  z.preprocess((text) => (text === '' ? undefined : text), schema.optional())

const turnLabel = optional(
  z
    .string()
    .trim()
    .refine((text) => /^\d{1,3}([.,]\d)?$/.test(text), { params: { sentence: 'input.turn-label' } }),
)
const shown = optional(z.enum(['show', 'hide']))

export const excerptSchema = z.object({
  from: turnLabel.describe('A round such as `3`, or a turn such as `3.2`.'),
  to: turnLabel,
  names: shown,
  hands: shown,
  dialect: optional(z.enum(['table', 'stock'])).describe('Of BBCode; by default `table`.'),
})
export type Excerpt = Partial<z.infer<typeof excerptSchema>>

/** Its number, link and comments would give the names away. */
export const withoutNames = (protocol: Protocol, words: Words): Protocol => ({
  ...protocol,
  names: protocol.names.map((_, index) => words.say('sheet.player', { seat: index + 1 })),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
})

/** Orders turns: 3.2 is 32. */
function placeOf(label: string | undefined, seatIfNone: number): number | undefined {
  const [round, seat = seatIfNone] = label ? label.split(/[.,]/).map(Number) : []
  return round === undefined ? undefined : round * 10 + seat
}

function roundsBetween(rounds: readonly Round[], first: number, last: number): Round[] {
  const kept = rounds.map(({ number, rows }) => {
    // An aside goes with the turn above it.
    let seat = 1
    const isKept = rows.map((row) => {
      if (row.kind !== 'aside') seat = row.seat ?? seat
      return row.kind !== 'to-come' && number * 10 + seat >= first && number * 10 + seat <= last
    })
    return { number, rows: rows.filter((_, at) => isKept[at]) }
  })
  const [top, ...below] = kept.filter(({ rows }) => rows.length > 0)
  if (!top) return []
  const rows = top.rows.map((row, at) =>
    at > 0 ? row : { ...row, cells: row.cells.map((cell) => ({ ...cell, runs: cell.implied ?? cell.runs })) },
  )
  return [{ ...top, rows }, ...below]
}

export function layOutExcerpt(protocol: Protocol, words: Words, { from, to, hands }: Excerpt): Sheet {
  const whole = layOutSheet(protocol, words)
  const sheet =
    hands === 'hide'
      ? { ...whole, hands: [], footnotes: layOutSheet({ ...protocol, reveal: null }, words).footnotes }
      : whole
  if (!from && !to) return sheet
  const [first = 0, last = 0] = [placeOf(from, 0) ?? 0, placeOf(to, 9) ?? Number.POSITIVE_INFINITY].sort(
    (a, b) => a - b,
  )
  const isKept = (place = first): boolean => place >= first && place <= last
  return {
    ...sheet,
    rounds: roundsBetween(sheet.rounds, first, last),
    comments: sheet.comments.filter(({ label }) => isKept(placeOf(label, 0))),
  }
}
