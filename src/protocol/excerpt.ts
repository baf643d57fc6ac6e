/** A part of a game, perhaps without names or hands. */
import { z } from 'zod'
import { rulesetOf } from '../rules/catalogue.js'
import { replayGame } from '../rules/seen-game.js'
import { type Refusal, refuse } from '../support/outcome.js'
import type { Words } from '../support/words.js'
import type { Protocol } from './protocol.js'
import { layOutSheet, turnLabelsOf } from './sheet/lay-out-sheet.js'
import type { Round, Sheet } from './sheet/sheet.js'
import { labelOf } from './text/write.js'

/** A form sends a field that is left empty. */
export const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  z.preprocess((text) => (text === '' ? undefined : text), schema.optional())

const turnLabel = optional(
  z
    .string()
    .trim()
    .refine((text) => /^\d{1,3}([.,]\d)?$/.test(text), {
      params: { sentence: 'input.turn-label' },
    }),
)
const shown = optional(z.enum(['show', 'hide']))

export const excerptSchema = z.object({
  from: turnLabel.describe('A round such as `3`, or a turn such as `3.2`.'),
  to: turnLabel,
  names: shown,
  hands: shown,
  dialect: optional(z.enum(['table', 'stock'])).describe('Of BBCode; by default `table`.'),
})
/** `annotated` says that the protocol came with notes, so that a link to its picture can ask for them too. */
export type Excerpt = Partial<z.infer<typeof excerptSchema>> & {
  readonly annotated?: boolean | undefined
}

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

const boundsOf = ({ from, to }: Excerpt): [first: number, last: number] => [
  placeOf(from, 0) ?? 0,
  placeOf(to, 9) ?? Number.POSITIVE_INFINITY,
]

export function rangeFault(protocol: Protocol, excerpt: Excerpt): Refusal | null {
  const { from = '', to = '' } = excerpt
  const labels = turnLabelsOf(protocol)
  const places = labels.map((label) => placeOf(label, 0) ?? 0)
  const isInside = (text: string): boolean => {
    const [round = 0, seat = 1] = text.split(/[.,]/).map(Number)
    const hasSeat = seat >= 1 && seat <= protocol.game.setup.seatCount
    return (
      hasSeat &&
      round >= Math.floor((places[0] ?? 0) / 10) &&
      round * 10 + seat <= (places.at(-1) ?? 0)
    )
  }
  const missing = (turn: string): Refusal =>
    refuse('out-of-range', 'error.out-of-range', { turn, last: labels.at(-1) ?? 'none' }).refusal
  const outside = [from, to].find((text) => text && !isInside(text))
  if (outside) return missing(outside)
  const [first, last] = boundsOf(excerpt)
  if (first > last) return refuse('reversed-range', 'error.reversed-range', { from, to }).refusal
  // In some games a seat can sit a round out.
  return (from || to) && !places.some((place) => place >= first && place <= last)
    ? missing(from || to)
    : null
}

/** The seed goes too, since the hands follow from it. */
function withoutHands(protocol: Protocol): Protocol {
  const { game } = protocol
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const deal = rules.recordedDeal(game.setup.deal, null, replayGame(rules, game).state)
  return { ...protocol, game: { ...game, setup: { ...game.setup, deal } }, reveal: null }
}

/** For the files that list turns. One that stops early has no result, so that it still reads as a protocol. */
export function cutProtocol(whole: Protocol, excerpt: Excerpt): Protocol {
  const protocol = excerpt.hands === 'hide' ? withoutHands(whole) : whole
  const { game, comments } = protocol
  const [first, last] = boundsOf(excerpt)
  // A line that closes the game goes with the turn above it.
  let place = 0
  const steps = game.steps.filter((step) => {
    place = placeOf(labelOf(step) ?? undefined, 0) ?? place
    return place >= first && place <= last
  })
  return {
    ...protocol,
    game: { ...game, steps, result: steps.at(-1) === game.steps.at(-1) ? game.result : null },
    comments: comments.flatMap(({ after, text }) => {
      const step = game.steps[after - 1]
      return step && !steps.includes(step)
        ? []
        : { after: step ? steps.indexOf(step) + 1 : 0, text }
    }),
  }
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
    at > 0
      ? row
      : { ...row, cells: row.cells.map((cell) => ({ ...cell, runs: cell.implied ?? cell.runs })) },
  )
  return [{ ...top, rows }, ...below]
}

export function layOutExcerpt(protocol: Protocol, words: Words, excerpt: Excerpt): Sheet {
  const { from, to, hands } = excerpt
  const whole = layOutSheet(protocol, words)
  const sheet =
    hands === 'hide'
      ? {
          ...whole,
          hands: [],
          footnotes: layOutSheet({ ...protocol, reveal: null }, words).footnotes,
        }
      : whole
  if (!from && !to) return sheet
  const [first, last] = boundsOf(excerpt)
  const isKept = (place = first): boolean => place >= first && place <= last
  return {
    ...sheet,
    rounds: roundsBetween(sheet.rounds, first, last),
    comments: sheet.comments.filter(({ label }) => isKept(placeOf(label, 0))),
  }
}
