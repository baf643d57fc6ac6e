/** A part of a game, perhaps without names or hands. */
import { z } from 'zod'
import { rulesetOf } from '../rules/catalogue.js'
import { type Step, startGame } from '../rules/game.js'
import { replayGame, type SeenGame, seenInFull } from '../rules/seen-game.js'
import { type Refusal, refuse } from '../support/outcome.js'
import type { Words } from '../support/words.js'
import type { Protocol } from './protocol.js'
import { layOutSheet, turnLabelsOf } from './sheet/lay-out-sheet.js'
import { filterRows, type Round, type Row, rowsIn, type Sheet } from './sheet/sheet.js'
import { writeProtocol } from './text/write.js'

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
export const shownField = optional(z.enum(['show', 'hide']))

export const excerptSchema = z.object({
  from: turnLabel.describe('A round such as `3`, or a turn such as `3.2`.'),
  to: turnLabel,
  names: shownField,
  hands: shownField,
  dialect: optional(z.enum(['table', 'stock'])).describe('Of BBCode; by default `table`.'),
})
export type Excerpt = Partial<z.infer<typeof excerptSchema>> & {
  /** The protocol came with notes, so a link to its picture asks for them too. */
  readonly annotated?: boolean | undefined
  readonly answer?: 'show' | 'hide' | undefined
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

/** A problem without its answer: the starting position, and what is said before the first move. */
export function withoutMoves(protocol: Protocol): Protocol {
  const { ruleset, rulesVersion, setup } = protocol.game
  const game = { ...seenInFull(startGame(rulesetOf(ruleset, rulesVersion), setup)), setup }
  return { ...protocol, game, comments: protocol.comments.filter(({ after }) => after === 0) }
}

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

/** One that stops early loses its result, to stay readable. */
function withSteps(protocol: Protocol, steps: readonly Step[]): Protocol {
  const { game } = protocol
  const result = steps.at(-1) === game.steps.at(-1) ? game.result : null
  const comments = protocol.comments.flatMap(({ after, text }) => {
    const step = game.steps[after - 1]
    if (!step) return { after: 0, text }
    return steps.includes(step) ? { after: steps.indexOf(step) + 1, text } : []
  })
  return { ...protocol, game: { ...game, steps, result }, comments }
}

/** For the files that list turns. */
export function cutProtocol(whole: Protocol, excerpt: Excerpt): Protocol {
  const protocol = excerpt.hands === 'hide' ? withoutHands(whole) : whole
  return withSteps(protocol, stepsWithin(protocol.game.steps, boundsOf(excerpt)))
}

/** The game from which an excerpt replays, and how many steps of the whole lie before that. */
export function startOfExcerpt(
  { game }: Protocol,
  excerpt: Excerpt,
): { start: SeenGame; skipped: number } {
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const [first] = stepsWithin(game.steps, boundsOf(excerpt))
  let skipped = first && rules.positions ? game.steps.indexOf(first) : 0
  // A take-back needs all the moves that it undoes.
  while (game.steps[skipped - 1]?.isTakenBack) skipped--
  const before = replayGame(rules, { ...game, steps: game.steps.slice(0, skipped) })
  const setup = (skipped > 0 && rules.positions?.setupAt(before.state)) || game.setup
  return { start: { ...seenInFull(startGame(rules, setup)), setup }, skipped }
}

/**
 * A text that replays. It starts from the excerpt's position, or in a game that has no positions
 * keeps the earlier turns, marked as such.
 */
export function writeExcerpt(whole: Protocol, excerpt: Excerpt): string {
  const protocol = excerpt.hands === 'hide' ? withoutHands(whole) : whole
  const all = protocol.game.steps
  const within = new Set(stepsWithin(all, boundsOf(excerpt)))
  const { start, skipped } = startOfExcerpt(protocol, excerpt)
  const steps = all.slice(skipped, all.findLastIndex((step) => within.has(step)) + 1)
  const cut = withSteps(protocol, steps)
  const outside = steps.flatMap((step, at) => (within.has(step) ? [] : at))
  return writeProtocol({ ...cut, game: { ...cut.game, setup: start.setup } }, outside)
}

function rowsWithin({ number, rows }: Round, bounds: Bounds): Row[] {
  let seat = 1
  return rows.filter((row) => {
    // An aside goes with the turn above it.
    if (row.kind !== 'aside' || row.isTakeback) seat = row.seat ?? seat
    return row.kind !== 'to-come' && !row.isStart && isWithin(rankOf(number, seat), bounds)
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

/** Puts the rows of the position that `source` starts from, if any, in place of the sheet's own. */
function withStartRows(sheet: Sheet, source: Sheet): Sheet {
  const [start] = filterRows(source.rounds, ({ isStart }) => isStart === true)
  const [top, ...below] = filterRows(sheet.rounds, ({ isStart }) => !isStart)
  if (!start || !top) return sheet
  return { ...sheet, rounds: [{ ...top, rows: [...start.rows, ...top.rows] }, ...below] }
}

function layOutWithoutHands(protocol: Protocol, words: Words): Sheet {
  const sheet = layOutSheet({ ...protocol, reveal: null }, words)
  return { ...sheet, hands: [] }
}

export function layOutExcerpt(protocol: Protocol, words: Words, excerpt: Excerpt): Sheet {
  const layOut = excerpt.hands === 'hide' ? layOutWithoutHands : layOutSheet
  const sheet = layOut(protocol, words)
  if (!excerpt.from) return cutSheet(sheet, excerpt)
  const { start } = startOfExcerpt(protocol, excerpt)
  const opening = layOut({ ...protocol, game: start, comments: [] }, words)
  return withStartRows(cutSheet(sheet, excerpt), opening)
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
  const cut = { ...sheet, rounds: roundsWithin(sheet.rounds, bounds), comments }
  const opening = sheet.rounds.find(({ rows }) => rows.some(({ kind }) => kind === 'turn'))
  const first = rowsIn(sheet.rounds).find(({ kind }) => kind === 'turn')
  const keepsFirstTurn = isWithin(rankOf(opening?.number ?? 0, first?.seat ?? 0), bounds)
  return keepsFirstTurn ? withStartRows(cut, sheet) : cut
}
