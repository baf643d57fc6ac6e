/** Reads a protocol's text and replays it. Any fault is thrown as a `ProtocolError`. */
import { type Game, startGame } from '../../rules/game.js'
import { seenInFull } from '../../rules/seen-game.js'
import { decodeText } from '../../support/decode-text.js'
import type { Protocol } from '../protocol.js'
import { type Header, readHeader } from './header.js'
import { cutLines, faultAt, type Lines, ProtocolError, type StepLine } from './lines.js'
import { faultInStep, takeStep } from './steps.js'
import { printResult } from './write.js'

export const MAX_PROTOCOL_BYTES = 1_000_000

const OWN_RESULT = /^seats? [\d, ]+ (?:wins|draw)(?: \([a-z-]+\))?$/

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
    if (!next.ok) throw faultInStep(step, next.refusal)
    game = next.value
    checkDraws(game, step.line)
  }
  return game
}

export function protocolFrom(lines: Lines): Protocol {
  const { steps, comments } = lines
  const header = readHeader(lines)
  const game = replay(header, steps)
  checkScores(header, game)
  checkResult(header, game)
  const { names, facts, reveal, result } = header
  // A result that the moves do not show is someone's own note.
  const extras: Protocol['extras'] =
    result?.value && !game.result ? [...header.extras, ['Result', result.value]] : header.extras
  return { game: seenInFull(game), names, facts, extras, reveal, comments }
}

export function readProtocol(source: string | Uint8Array, firstLine = 1): Protocol {
  if (source.length > MAX_PROTOCOL_BYTES) throw faultAt(null, 'too-large', 'protocol.too-large')
  const text = typeof source === 'string' ? source : decodeText(source)
  return protocolFrom(cutLines(text, firstLine))
}
