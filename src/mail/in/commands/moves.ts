/** Moves by letter: played, held, tried, taken back, or left for later on a condition. */

import { accepted } from '../../../play/accepted.js'
import type { GameReport } from '../../../play/read/report.js'
import { notDealt } from '../../../play/store/access.js'
import { MOST_CONDITIONS, setConditions } from '../../../play/turns/conditions.js'
import { holdMove, takeBack } from '../../../play/turns/held-moves.js'
import { submitMove } from '../../../play/turns/moves.js'
import type { Trial } from '../../../play/turns/trial.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { Failure, failure } from '../../../support/failure.js'
import { SECOND } from '../../../support/time.js'
import { type Block, code, heading, list, note, text } from '../../out/letter.js'
import { stateBlock } from '../../out/letters/overview.js'
import { moveBlocks, rulesIn, tryIn } from '../../out/letters/receipt.js'
import { deadlineBlocks, turnNotice } from '../../out/letters/turn.js'
import { causeOf, type Exchange, type Part, told } from '../answer.js'
import type { Requests } from '../requests.js'

const MOST_TRIALS = 5
const LONGEST_ECHO = 200

const isAsked = (game: GameReport, { about }: Exchange): boolean =>
  game.turn === about.turn && game.reader?.isAwaited === true

/** For a request that does not fit the turn which its letter stood for. */
async function outOfTurn(game: GameReport, exchange: Exchange): Promise<Part> {
  if (!game.seen) throw notDealt(game.status)
  if (game.status !== 'running') return told(exchange, 'over', {}, stateBlock(game, exchange))
  if (!game.reader?.isAwaited) {
    const hasAnswered = game.seen.steps.some(
      ({ turn, action }) => turn === game.turn && action.kind === 'move',
    )
    const key =
      game.turn !== exchange.about.turn ? 'old-waiting' : hasAnswered ? 'answered' : 'not-yours'
    return told(exchange, key, {}, stateBlock(game, exchange))
  }
  const notice = await turnNotice(game, exchange)
  return {
    ...told(
      exchange,
      'old',
      {},
      ...stillHeld(game, exchange),
      heading(notice.title),
      ...notice.blocks,
    ),
    about: notice.about,
  }
}

function heldText(game: GameReport, { words }: Exchange): string | null {
  const trial = game.held && tryIn(game, game.held.text)
  return trial?.ok ? trial.value.text[words.language] : (game.held?.text ?? null)
}

export function stillHeld(game: GameReport, exchange: Exchange): Block[] {
  const held = heldText(game, exchange)
  return held && game.held
    ? [code(exchange.say('still-held', { until: exchange.when(game.held.until) }), held)]
    : []
}

function readMove(game: GameReport, move: string): Trial {
  accepted(rulesIn(game).letters.checkWhole(game.seen?.view, move))
  return accepted(tryIn(game, move))
}

function checkLabel(game: GameReport, label: string | undefined): void {
  const expected = `${game.seen?.round}.${game.reader?.seat}`
  if (label && label !== expected) throw failure('refused', 'other-label', { label, expected })
}

const echo = (move: string, { say }: Exchange): Block =>
  code(say('you-wrote'), move.slice(0, LONGEST_ECHO))

/** The same move may be written twice, in any two ways. */
function onlyMove(game: GameReport, moves: readonly string[]): Trial {
  const canonical = (move: string): string => {
    const trial = tryIn(game, move)
    return trial.ok ? trial.value.text.en : move
  }
  const [first = '', ...others] = new Set(moves)
  if (others.length > MOST_TRIALS || others.some((move) => canonical(move) !== canonical(first)))
    throw failure('refused', 'several-moves')
  return readMove(game, first)
}

async function play(exchange: Exchange, game: GameReport, trial: Trial): Promise<Part> {
  const { context, account, say, when } = exchange
  const submission = { turn: game.turn, move: trial.move }
  const after =
    account.holdMoves && context.holdFor > 0
      ? await holdMove(context, account.id, game, submission, context.holdFor)
      : (await submitMove(context, account.id, game, submission)).report
  const replaces = game.held && game.held.text !== trial.text.en
  return {
    game: after,
    title: say('receipt.title'),
    blocks: [
      ...moveBlocks(game, trial, exchange, say('receipt.label')),
      ...(replaces
        ? [
            text(
              say(game.conditions.length > 0 ? 'receipt.replaced-with-lines' : 'receipt.replaced'),
            ),
          ]
        : []),
      text(
        after.held
          ? say('receipt.held', {
              until: when(after.held.until),
              left: describeTimeLeft(
                Math.max(SECOND, after.held.until.getTime() - after.held.arrivedAt.getTime()),
                exchange.words,
              ),
            })
          : say('receipt.played'),
      ),
    ],
  }
}

/** `isTaken` tells whether conditional lines in the same letter have the move that they were to follow. */
export async function onMove(
  exchange: Exchange,
  { moves, label }: Requests,
): Promise<Part & { isTaken?: boolean }> {
  const game = await exchange.game.read()
  if (!isAsked(game, exchange)) return outOfTurn(game, exchange)
  try {
    checkLabel(game, label)
    return { ...(await play(exchange, game, onlyMove(game, moves))), isTaken: true }
  } catch (error) {
    // A time-out or another move may have got in first.
    exchange.game.changed()
    const present = error instanceof Failure ? await exchange.game.read() : game
    if (!isAsked(present, exchange)) return outOfTurn(present, exchange)
    const echoes = moves.slice(0, MOST_TRIALS).map((move) => echo(move, exchange))
    const next = game.held
      ? stillHeld(game, exchange)
      : [text(exchange.say('refused.text')), ...deadlineBlocks(game, exchange)]
    return {
      title: exchange.say('refused.title'),
      blocks: [...echoes, causeOf(error, exchange), ...next],
    }
  }
}

export async function onTrial(exchange: Exchange, { moves }: Requests): Promise<Part> {
  const game = await exchange.game.read()
  if (!isAsked(game, exchange)) return outOfTurn(game, exchange)
  if (moves.length === 0) throw failure('invalid', 'nothing-to-try')
  const shown = moves.slice(0, MOST_TRIALS).flatMap((move) => {
    try {
      return moveBlocks(game, readMove(game, move), exchange, exchange.say('trial.label'))
    } catch (error) {
      return [echo(move, exchange), causeOf(error, exchange)]
    }
  })
  return {
    title: exchange.say('trial.title'),
    blocks: [...shown, text(exchange.say('trial.text')), ...stillHeld(game, exchange)],
  }
}

/** Takes back the held move, or else the conditional lines. */
export async function onUndo(exchange: Exchange): Promise<Part> {
  const { context, account, say } = exchange
  const game = await exchange.game.read()
  const held = heldText(game, exchange)
  if (!held && game.conditions.length > 0) {
    await setConditions(context, account.id, game.id, [])
    return told(exchange, 'lines-cleared')
  }
  if (held && !isAsked(game, exchange)) return outOfTurn(game, exchange)
  const after = await takeBack(context, account.id, game.id)
  return told(
    exchange,
    'undone',
    {},
    code(say('undone.label'), held ?? ''),
    ...deadlineBlocks(after, exchange),
  )
}

/** A mail program may have wrapped a line, and half a move must not be taken for the whole. */
function checkWholeLines(game: GameReport, lines: readonly ConditionalLine[]): void {
  const { letters, conditions } = rulesIn(game)
  if (!conditions || !game.seen) return
  const view = game.held ? accepted(tryIn(game, game.held.text)).preview.view : game.seen.view
  for (const { play } of lines) accepted(letters.checkWhole(view, play))
}

export async function onConditions(
  exchange: Exchange,
  lines: readonly ConditionalLine[],
): Promise<Part> {
  const { context, account, about, say } = exchange
  const game = await exchange.game.read()
  const movedSince = game.seen?.steps.some(
    ({ action, turn }) =>
      action.kind === 'move' && action.seat === game.reader?.seat && turn > (about.turn ?? 0),
  )
  if (movedSince) return outOfTurn(game, exchange)
  const shown = list(
    lines.slice(0, MOST_CONDITIONS).map((line) =>
      say('lines.line', {
        if: line.if.slice(0, LONGEST_ECHO),
        play: line.play.slice(0, LONGEST_ECHO),
      }),
    ),
  )
  try {
    checkWholeLines(game, lines)
    await setConditions(context, account.id, game, lines)
    return told(
      exchange,
      'lines',
      {},
      shown,
      note(say('lines.note', { held: game.held ? 'yes' : 'no' })),
    )
  } catch (error) {
    return { title: say('lines.refused'), blocks: [shown, causeOf(error, exchange)] }
  }
}
