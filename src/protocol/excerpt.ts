/** A part of a game, perhaps without names or hands. */
import { z } from 'zod'
import { rulesetOf } from '../rules/catalogue.js'
import type { Step } from '../rules/game.js'
import { replayGame } from '../rules/seen-game.js'
import { type Refusal, refuse } from '../support/outcome.js'
import type { Words } from '../support/words.js'
import type { Protocol } from './protocol.js'
import { layOutSheet, turnLabelsOf } from './sheet/lay-out-sheet.js'
import type { Round, Row, Sheet } from './sheet/sheet.js'

/** A form sends a field that is left empty. */
export const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  z.preprocess((text) => (text === '' ? undefined : text), schema.optional())

const isTurnLabel = (text: string): boolean => /^\d{1,3}([.,]\d)?$/.test(text)
const turnLabel = optional(
  z
    .string()
    .trim()
    .refine(isTurnLabel, { params: { sentence: 'input.turn-label' } }),
)
const shown = optional(z.enum(['show', 'hide']))

export const excerptSchema = z.object({
  from: turnLabel.describe('A round such as `3`, or a turn such as `3.2`.'),
  to: turnLabel,
  names: shown,
  hands: shown,
  dialect: optional(z.enum(['table', 'stock'])).describe('Of BBCode; by default `table`.'),
})
export type Excerpt = Partial<z.infer<typeof excerptSchema>> & {
  /** The protocol came with notes, so a link to its picture asks for them too. */
  readonly annotated?: boolean | undefined
}

/** The game's number, link and comments go too, since they would give the names away. */
export const withoutNames = (protocol: Protocol, words: Words): Protocol => ({
  ...protocol,
  names: protocol.names.map((_, index) => words.say('sheet.player', { seat: index + 1 })),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
})

/** A turn's rank orders it among the others: turn 3.2 has rank 32. */
const rankOf = (round: number, seat: number): number => round * 10 + seat

function readLabel(label: string): { round: number; seat: number | undefined } {
  const [round = 0, seat] = label.split(/[.,]/).map(Number)
  return { round, seat }
}

function rankOfLabel(label: string, seatIfNone = 0): number {
  const { round, seat = seatIfNone } = readLabel(label)
  return rankOf(round, seat)
}

interface Bounds {
  readonly first: number
  readonly last: number
}

/** A round that is given without a seat is taken whole. */
const boundsOf = ({ from, to }: Excerpt): Bounds => ({
  first: from ? rankOfLabel(from) : 0,
  last: to ? rankOfLabel(to, 9) : Number.POSITIVE_INFINITY,
})

const isWithin = (rank: number, { first, last }: Bounds): boolean => rank >= first && rank <= last

export function rangeFault(protocol: Protocol, excerpt: Excerpt): Refusal | null {
  const { from = '', to = '' } = excerpt
  if (!from && !to) return null
  const labels = turnLabelsOf(protocol)
  const firstRound = readLabel(labels[0] ?? '0').round
  const lastRank = rankOfLabel(labels.at(-1) ?? '0')
  const isInGame = (label: string): boolean => {
    const { round, seat = 1 } = readLabel(label)
    const isSeat = seat >= 1 && seat <= protocol.game.setup.seatCount
    return isSeat && round >= firstRound && rankOf(round, seat) <= lastRank
  }
  const noSuchTurn = (turn: string): Refusal =>
    refuse('out-of-range', 'error.out-of-range', { turn, last: labels.at(-1) ?? 'none' }).refusal

  const outside = [from, to].find((label) => label && !isInGame(label))
  if (outside) return noSuchTurn(outside)
  const bounds = boundsOf(excerpt)
  if (bounds.first > bounds.last) {
    return refuse('reversed-range', 'error.reversed-range', { from, to }).refusal
  }
  // In some games a seat can sit a round out, so a range inside the game may still be empty.
  const hasTurns = labels.some((label) => isWithin(rankOfLabel(label), bounds))
  return hasTurns ? null : noSuchTurn(from || to)
}

/** The seed goes too, since the hands follow from it. */
function withoutHands(protocol: Protocol): Protocol {
  const { game } = protocol
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const deal = rules.recordedDeal(game.setup.deal, null, replayGame(rules, game).state)
  return { ...protocol, game: { ...game, setup: { ...game.setup, deal } }, reveal: null }
}

function stepsWithin(steps: readonly Step[], bounds: Bounds): Step[] {
  let rank = 0
  return steps.filter(({ round, action }) => {
    // A step that closes the game has no seat, and goes with the turn above it.
    if ('seat' in action) rank = rankOf(round, action.seat)
    return isWithin(rank, bounds)
  })
}

/** For the files that list turns. One that stops early loses its result, to stay readable. */
export function cutProtocol(whole: Protocol, excerpt: Excerpt): Protocol {
  const protocol = excerpt.hands === 'hide' ? withoutHands(whole) : whole
  const { game } = protocol
  const steps = stepsWithin(game.steps, boundsOf(excerpt))
  const result = steps.at(-1) === game.steps.at(-1) ? game.result : null
  const comments = protocol.comments.flatMap(({ after, text }) => {
    const step = game.steps[after - 1]
    if (!step) return { after: 0, text }
    return steps.includes(step) ? { after: steps.indexOf(step) + 1, text } : []
  })
  return { ...protocol, game: { ...game, steps, result }, comments }
}

function rowsWithin({ number, rows }: Round, bounds: Bounds): Row[] {
  let seat = 1
  return rows.filter((row) => {
    // An aside goes with the turn above it.
    if (row.kind !== 'aside' || row.isTakeback) seat = row.seat ?? seat
    return row.kind !== 'to-come' && isWithin(rankOf(number, seat), bounds)
  })
}

function withImpliedCells(row: Row): Row {
  const cells = row.cells.map((cell) => ({ ...cell, runs: cell.implied ?? cell.runs }))
  return { ...row, cells }
}

/** The first row that is kept spells out what it left to the rows above it. */
function roundsWithin(rounds: readonly Round[], bounds: Bounds): Round[] {
  const cut = rounds.map((round) => ({ ...round, rows: rowsWithin(round, bounds) }))
  const [top, ...below] = cut.filter(({ rows }) => rows.length > 0)
  if (!top) return []
  const first = top.rows.find((row) => !row.isTakeback)
  const rows = top.rows.map((row) => (row === first ? withImpliedCells(row) : row))
  return [{ ...top, rows }, ...below]
}

function layOutWithoutHands(protocol: Protocol, words: Words): Sheet {
  const sheet = layOutSheet({ ...protocol, reveal: null }, words)
  return { ...sheet, hands: [] }
}

export function layOutExcerpt(protocol: Protocol, words: Words, excerpt: Excerpt): Sheet {
  const layOut = excerpt.hands === 'hide' ? layOutWithoutHands : layOutSheet
  return cutSheet(layOut(protocol, words), excerpt)
}

/** Each label once, though a turn may have several steps. */
export function turnsWithin({ turns }: Sheet, excerpt: Excerpt): string[] {
  const bounds = boundsOf(excerpt)
  return [...new Set(turns)].filter((label) => isWithin(rankOfLabel(label), bounds))
}

export function cutSheet(sheet: Sheet, excerpt: Excerpt): Sheet {
  if (!excerpt.from && !excerpt.to) return sheet
  const bounds = boundsOf(excerpt)
  const comments = sheet.comments.filter(
    ({ label }) => !label || isWithin(rankOfLabel(label), bounds),
  )
  return { ...sheet, rounds: roundsWithin(sheet.rounds, bounds), comments }
}
