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
import { causeOf, type Part, partSaying, withBlocks } from '../answer.js'
import type { Requests } from '../read/requests.js'
import { hasMove } from '../read/requests.js'
import type { Reply } from '../reply.js'

const MOST_TRIALS = 5
const LONGEST_ECHO = 200

const isAsked = (game: GameReport, { about }: Reply): boolean =>
  game.turn === about.turn && game.reader?.isAwaited === true

/** For a request that does not fit the turn which its letter stood for. */
async function outOfTurn(game: GameReport, reply: Reply): Promise<Part> {
  if (!game.seen) throw notDealt(game.status)
  if (game.status !== 'running')
    return withBlocks(partSaying(reply, 'over'), stateBlock(game, reply))
  if (!game.reader?.isAwaited) {
    const hasAnswered = game.seen.steps.some(
      ({ turn, action }) => turn === game.turn && action.kind === 'move',
    )
    const key =
      game.turn !== reply.about.turn ? 'old-waiting' : hasAnswered ? 'answered' : 'not-yours'
    return withBlocks(partSaying(reply, key), stateBlock(game, reply))
  }
  const notice = await turnNotice(game, reply)
  return {
    ...withBlocks(
      partSaying(reply, 'old'),
      ...stillHeld(game, reply),
      heading(notice.title),
      ...notice.blocks,
    ),
    about: notice.about,
  }
}

function heldText(game: GameReport, { words }: Reply): string | null {
  const trial = game.held && tryIn(game, game.held.text)
  return trial?.ok ? trial.value.text[words.language] : (game.held?.text ?? null)
}

export function stillHeld(game: GameReport, reply: Reply): Block[] {
  const held = heldText(game, reply)
  return held && game.held
    ? [code(reply.say('still-held', { until: reply.when(game.held.until) }), held)]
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

const echo = (move: string, { say }: Reply): Block =>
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

async function play(reply: Reply, game: GameReport, trial: Trial): Promise<Part> {
  const { context, account, say, when } = reply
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
      ...moveBlocks(game, trial, reply, say('receipt.label')),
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
                reply.words,
              ),
            })
          : say('receipt.played'),
      ),
    ],
  }
}

/** `isTaken` tells whether conditional lines in the same letter have the move that they were to follow. */
export async function onMove(
  reply: Reply,
  { moves, label }: Requests,
): Promise<Part & { isTaken?: boolean }> {
  const game = await reply.game.read()
  if (!isAsked(game, reply)) return outOfTurn(game, reply)
  try {
    checkLabel(game, label)
    return { ...(await play(reply, game, onlyMove(game, moves))), isTaken: true }
  } catch (error) {
    // A time-out or another move may have got in first.
    reply.game.changed()
    const present = error instanceof Failure ? await reply.game.read() : game
    if (!isAsked(present, reply)) return outOfTurn(present, reply)
    const echoes = moves.slice(0, MOST_TRIALS).map((move) => echo(move, reply))
    const next = game.held
      ? stillHeld(game, reply)
      : [text(reply.say('refused.text')), ...deadlineBlocks(game, reply)]
    return {
      title: reply.say('refused.title'),
      blocks: [...echoes, causeOf(error, reply), ...next],
    }
  }
}

export async function onTrial(reply: Reply, { moves }: Requests): Promise<Part> {
  const game = await reply.game.read()
  if (!isAsked(game, reply)) return outOfTurn(game, reply)
  if (moves.length === 0) throw failure('invalid', 'nothing-to-try')
  const shown = moves.slice(0, MOST_TRIALS).flatMap((move) => {
    try {
      return moveBlocks(game, readMove(game, move), reply, reply.say('trial.label'))
    } catch (error) {
      return [echo(move, reply), causeOf(error, reply)]
    }
  })
  return {
    title: reply.say('trial.title'),
    blocks: [...shown, text(reply.say('trial.text')), ...stillHeld(game, reply)],
  }
}

/** Takes back the held move, or else the conditional lines. */
export async function onUndo(reply: Reply, requests: Requests): Promise<Part | null> {
  const { context, account, say } = reply
  const game = await reply.game.read()
  const held = heldText(game, reply)
  if (!held && hasMove(requests)) return null
  if (!held && game.conditions.length > 0) {
    await setConditions(context, account.id, game.id, [])
    return partSaying(reply, 'lines-cleared')
  }
  if (held && !isAsked(game, reply)) return outOfTurn(game, reply)
  const after = await takeBack(context, account.id, game.id)
  return withBlocks(
    partSaying(reply, 'undone'),
    code(say('undone.label'), held ?? ''),
    ...deadlineBlocks(after, reply),
  )
}

/** A mail program may have wrapped a line, and half a move must not be taken for the whole. */
function checkWholeLines(game: GameReport, lines: readonly ConditionalLine[]): void {
  const { letters, conditions } = rulesIn(game)
  if (!conditions || !game.seen) return
  const view = game.held ? accepted(tryIn(game, game.held.text)).preview.view : game.seen.view
  for (const { play } of lines) accepted(letters.checkWhole(view, play))
}

export async function onConditions(reply: Reply, lines: readonly ConditionalLine[]): Promise<Part> {
  const { context, account, about, say } = reply
  const game = await reply.game.read()
  const movedSince = game.seen?.steps.some(
    ({ action, turn }) =>
      action.kind === 'move' && action.seat === game.reader?.seat && turn > (about.turn ?? 0),
  )
  if (movedSince) return outOfTurn(game, reply)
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
    return withBlocks(
      partSaying(reply, 'lines'),
      shown,
      note(say('lines.note', { held: game.held ? 'yes' : 'no' })),
    )
  } catch (error) {
    return { title: say('lines.refused'), blocks: [shown, causeOf(error, reply)] }
  }
}
