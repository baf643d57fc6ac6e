/** Reads a protocol's text and replays it. Any fault is thrown as a `ProtocolError`. */
import {
  act,
  awaitedSeats,
  type EarlyEnding,
  type Game,
  playText,
  startGame,
} from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { seenInFull } from '../../rules/seen-game.js'
import { lastMoveOf } from '../../rules/step.js'
import { decodeText } from '../../support/decode-text.js'
import { type Outcome, refuse } from '../../support/outcome.js'
import type { Protocol } from '../protocol.js'
import { type Header, opensHeader, readHeader } from './header.js'
import { CLOSING, cutLines, faultAt, ProtocolError, type StepLine } from './lines.js'
import { printResult } from './write.js'

export const MAX_PROTOCOL_BYTES = 1_000_000

const RESIGN = /^(?:resigns?|resigned|сдаюсь|сдался|сдалась|сдача)\.?$/i
const TIMEOUT = /^(?:time[- ]?out|просрочка|время вышло)\.?$/i
const RESUME = /^(?:resume|вернуться)\.?$/i
const TAKEBACK = /^(?:take[- ]?back|ход назад|возврат(?: хода)?)\.?$/i
const OWN_RESULT = /^seats? [\d, ]+ (?:wins|draw)(?: \([a-z-]+\))?$/

function readClosing(text: string): EarlyEnding | null {
  const [whole, draw, cancel, winners = ''] = CLOSING.exec(text) ?? []
  if (!whole) return null
  if (draw) return { kind: 'draw' }
  if (cancel) return { kind: 'cancel' }
  const digits = winners.match(/\d/g) ?? []
  return { kind: 'ruling', winners: digits.map(Number) }
}

/** What a seat may do besides moving. */
function readSeatAction(text: string): 'resign' | 'timeout' | 'resume' | null {
  if (RESIGN.test(text)) return 'resign'
  if (TIMEOUT.test(text)) return 'timeout'
  return RESUME.test(text) ? 'resume' : null
}

function seatsNamed({ label }: StepLine, closing: EarlyEnding | null): readonly number[] {
  if (closing?.kind === 'ruling') return closing.winners
  return label ? [label.seat] : []
}

/** A take-back has the label of the move that it undoes. */
function takeBackStep(game: Game, round: number, seat: Seat): Outcome<Game> {
  const move = lastMoveOf(game.steps, seat)
  if (move && move.round !== round) {
    return refuse('bad-protocol', 'takeback.refusal.other-label', {
      label: `${move.round}.${seat}`,
    })
  }
  return act(game, { kind: 'takeback', seat })
}

function takeStep(game: Game, step: StepLine): Outcome<Game> {
  const { label, text } = step
  const closing = readClosing(text)
  const unknownSeat = seatsNamed(step, closing).find(
    (seat) => seat < 1 || seat > game.setup.seatCount,
  )
  if (unknownSeat !== undefined) {
    return refuse('bad-protocol', 'protocol.no-such-seat', { seat: unknownSeat })
  }
  if (closing) return act(game, closing)
  if (!label) throw new Error('Only a closing line has no label')

  const { seat } = label
  if (TAKEBACK.test(text)) return takeBackStep(game, label.round, seat)
  const round = game.rules.round(game.state)
  const awaited = awaitedSeats(game)
  const kind = readSeatAction(text)
  // One who leaves out of turn may be written down under their next turn.
  const isInOrder = kind
    ? [round, round + 1].includes(label.round)
    : label.round === round && awaited.includes(seat)
  if (!isInOrder && game.status === 'running') {
    const expected = awaited.map((each) => `${round}.${each}`).join(', ')
    return refuse('not-your-turn', 'protocol.out-of-order', { expected })
  }
  return kind ? act(game, { kind, seat }) : playText(game, seat, text)
}

/** The header must record every draw that the game has needed so far. */
function checkDraws({ rules, state }: Game, line: number | null): void {
  const fault = rules.header.fault?.(state)
  if (fault) throw new ProtocolError(fault.refusal, line)
}

function checkScores({ scores }: Header, game: Game): void {
  if (!scores) return
  const actual = game.rules.standings(game.state).map(({ score }) => score)
  if (scores.value.replace(/[^\d:]/g, '') !== actual.join(':')) {
    throw faultAt(scores.line, 'bad-header', 'protocol.other-scores', {
      scores: actual.join(' : '),
    })
  }
}

/** Only our own wording is checked: a result in other words is someone's note. */
function checkResult({ result }: Header, game: Game): void {
  if (!result || !game.result) return
  const claim = result.value.toLowerCase().replace(/\s+/g, ' ')
  const actual = printResult(game.result)
  if (OWN_RESULT.test(claim) && !actual.startsWith(claim)) {
    throw faultAt(result.line, 'bad-header', 'protocol.other-result', { result: actual })
  }
}

function replay({ rules, setup }: Header, steps: readonly StepLine[]): Game {
  let game = startGame(rules, setup)
  checkDraws(game, null)
  for (const step of steps) {
    const next = takeStep(game, step)
    const turn = step.label && `${step.label.round}.${step.label.seat}`
    if (!next.ok) throw new ProtocolError(next.refusal, step.line, turn)
    game = next.value
    checkDraws(game, step.line)
  }
  return game
}

export function readProtocol(source: string | Uint8Array): Protocol {
  if (source.length > MAX_PROTOCOL_BYTES) throw faultAt(null, 'too-large', 'protocol.too-large')
  const text = typeof source === 'string' ? source : decodeText(source)
  const { fields, steps, comments } = cutLines(text, opensHeader)
  const header = readHeader(fields)
  const game = replay(header, steps)
  checkScores(header, game)
  checkResult(header, game)
  const { names, facts, reveal, result } = header
  // A result that the moves do not show is someone's own note.
  const extras: Protocol['extras'] =
    result?.value && !game.result ? [...header.extras, ['Result', result.value]] : header.extras
  return { game: seenInFull(game), names, facts, extras, reveal, comments }
}
