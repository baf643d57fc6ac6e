/** Plays one line of a protocol: a move, or anything else that can be done in a game. */
import { act, awaitedSeats, type EarlyEnding, type Game, playText } from '../../rules/game.js'
import type { GameTypes } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { lastMoveOf } from '../../rules/step.js'
import { type Outcome, ok, type Refusal, refuse } from '../../support/outcome.js'
import { ProtocolError, type StepLine } from './lines.js'

type Label = NonNullable<StepLine['label']>

const RESIGN = /^(?:resigns?|resigned|сдаюсь|сдался|сдалась|сдача)\.?$/i
const TIMEOUT = /^(?:time[- ]?out|просрочка|время вышло)\.?$/i
const RESUME = /^(?:resume|вернуться)\.?$/i
const TAKEBACK = /^(?:take[- ]?back|ход назад|возврат(?: хода)?)\.?$/i
/** A line that ends the game for all: a draw, a cancelling, or a ruling with its winners. */
const CLOSING = /^(?:(draw|ничья)|(cancel(?:led)?|отмена)|(?:ruling|решение)((?:[ ,]+\d)+))\.?$/i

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
  return label?.seat == null ? [] : [label.seat]
}

/** A take-back has the label of the move that it undoes. */
function takeBackStep<T extends GameTypes>(
  game: Game<T>,
  round: number,
  seat: Seat,
): Outcome<Game<T>> {
  const move = lastMoveOf(game.steps, seat)
  if (move && move.round !== round) {
    return refuse('bad-protocol', 'takeback.refusal.other-label', {
      label: `${move.round}.${seat}`,
    })
  }
  return act(game, { kind: 'takeback', seat })
}

/** Refuses a line that does not stand in its turn. Otherwise it gives the line's seat. */
export function seatInTurn(game: Game, label: Label, mayBeEarly = false): Outcome<Seat> {
  const round = game.rules.round(game.state)
  const awaited = awaitedSeats(game)
  const seat = label.seat ?? awaited[0] ?? 1
  if (game.status !== 'running') return ok(seat)
  const expected = awaited.map((each) => `${round}.${each}`).join(', ')
  if (label.seat === null && (awaited.length > 1 || mayBeEarly)) {
    return refuse('bad-protocol', 'protocol.which-seat', { expected })
  }
  // One who leaves out of turn may be written down under their next turn.
  const isInOrder = mayBeEarly
    ? [round, round + 1].includes(label.round)
    : label.round === round && awaited.includes(seat)
  return isInOrder ? ok(seat) : refuse('not-your-turn', 'protocol.out-of-order', { expected })
}

export function faultInStep({ line, label }: StepLine, refusal: Refusal): ProtocolError {
  const turn = label && [label.round, label.seat ?? []].flat().join('.')
  return new ProtocolError(refusal, line, turn)
}

export function takeStep<T extends GameTypes>(game: Game<T>, step: StepLine): Outcome<Game<T>> {
  const { label, text } = step
  const closing = readClosing(text)
  const unknownSeat = seatsNamed(step, closing).find(
    (seat) => seat < 1 || seat > game.setup.seatCount,
  )
  if (unknownSeat !== undefined) {
    return refuse('bad-protocol', 'protocol.no-such-seat', { seat: unknownSeat })
  }
  if (closing) return act(game, closing)
  if (!label) return refuse('bad-protocol', 'protocol.unreadable-line', { text: text.slice(0, 60) })

  if (TAKEBACK.test(text) && label.seat) return takeBackStep(game, label.round, label.seat)
  const kind = readSeatAction(text)
  const seat = seatInTurn(game, label, kind !== null || TAKEBACK.test(text))
  if (!seat.ok) return seat
  return kind ? act(game, { kind, seat: seat.value }) : playText(game, seat.value, text)
}
