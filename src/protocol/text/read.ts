/** Reads a protocol's text and replays it. Any fault is a `ProtocolError` with its line, turn and cause. */
import {
  act,
  awaitedSeats,
  type EarlyEnding,
  type Game,
  playText,
  startGame,
} from '../../rules/game.js'
import { seenInFull } from '../../rules/seen-game.js'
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

function readClosing(text: string): EarlyEnding | null {
  const [whole, draw, cancel, winners = ''] = CLOSING.exec(text) ?? []
  if (!whole) return null
  if (draw) return { kind: 'draw' }
  return cancel
    ? { kind: 'cancel' }
    : { kind: 'ruling', winners: (winners.match(/\d/g) ?? []).map(Number) }
}

function takeStep(game: Game, { label, text }: StepLine): Outcome<Game> {
  const closing = readClosing(text)
  const named = closing?.kind === 'ruling' ? closing.winners : label ? [label.seat] : []
  const stranger = named.find((seat) => seat < 1 || seat > game.setup.seatCount)
  if (stranger !== undefined)
    return refuse('bad-protocol', 'protocol.no-such-seat', { seat: stranger })
  if (closing) return act(game, closing)
  if (!label) throw new Error('Only a closing line has no label')

  const { seat } = label
  const round = game.rules.round(game.state)
  const awaited = awaitedSeats(game)
  const withdrawal = RESIGN.test(text)
    ? 'resign'
    : TIMEOUT.test(text)
      ? 'timeout'
      : RESUME.test(text)
        ? 'resume'
        : null
  // One who leaves out of turn may be written down under their next turn.
  const fits = withdrawal
    ? [round, round + 1].includes(label.round)
    : label.round === round && awaited.includes(seat)
  if (!fits && game.status === 'running') {
    return refuse('not-your-turn', 'protocol.out-of-order', {
      expected: awaited.map((each) => `${round}.${each}`).join(', '),
    })
  }
  return withdrawal ? act(game, { kind: withdrawal, seat }) : playText(game, seat, text)
}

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
  const claim = result?.value
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .match(/^seats? [\d, ]+ (?:wins|draw)(?: \([a-z-]+\))?$/)?.[0]
  if (!result || !claim || !game.result) return
  const actual = printResult(game.result)
  if (!actual.startsWith(claim))
    throw faultAt(result.line, 'bad-header', 'protocol.other-result', { result: actual })
}

export function readProtocol(source: string | Uint8Array): Protocol {
  if (source.length > MAX_PROTOCOL_BYTES) throw faultAt(null, 'too-large', 'protocol.too-large')
  const { fields, steps, comments } = cutLines(
    typeof source === 'string' ? source : decodeText(source),
    opensHeader,
  )
  const header = readHeader(fields)
  let game = startGame(header.rules, header.setup)
  checkDraws(game, null)
  for (const step of steps) {
    const next = takeStep(game, step)
    if (!next.ok)
      throw new ProtocolError(
        next.refusal,
        step.line,
        step.label && `${step.label.round}.${step.label.seat}`,
      )
    game = next.value
    checkDraws(game, step.line)
  }
  checkScores(header, game)
  checkResult(header, game)
  const { names, facts, reveal, result } = header
  // A result that the moves do not show is someone's own note.
  const extras: Protocol['extras'] =
    result?.value && !game.result ? [...header.extras, ['Result', result.value]] : header.extras
  return { game: seenInFull(game), names, facts, extras, reveal, comments }
}
