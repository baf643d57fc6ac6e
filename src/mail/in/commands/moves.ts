/** Moves by letter: played, held, tried or taken back. */
import { accepted } from '../../../play/accepted.js'
import type { GameReport } from '../../../play/read/report.js'
import { setConditions } from '../../../play/turns/conditions.js'
import { holdMove, undoHeldMove } from '../../../play/turns/held-moves.js'
import { submitMove } from '../../../play/turns/moves.js'
import { explainDoubts } from '../../../protocol/doubts.js'
import { describeTimeLeft } from '../../../protocol/phrases.js'
import { moveTask } from '../../../protocol/sources/move-task.js'
import { type FoundMove, MOST_TELLINGS } from '../../../rules/plain/find.js'
import { sureMove, type Understanding } from '../../../rules/plain/understand.js'
import { Failure, failure } from '../../../support/failure.js'
import { SECOND } from '../../../support/time.js'
import { type Block, code, text } from '../../out/letter.js'
import { moveBlocks, rulesIn, tryIn } from '../../out/letters/receipt.js'
import { deadlineBlocks } from '../../out/letters/turn.js'
import { causeOf, type Part, partSaying, withBlocks } from '../answer.js'
import { hasMove, type Requests } from '../read/requests.js'
import type { Reply } from '../reply.js'
import { heldText, isAsked, outOfTurn, stillHeld } from './out-of-turn.js'
import { choicePart, echo, refusedPart } from './readings.js'

/** `isTaken` tells whether conditional lines in the same letter have the move that they follow. */
export type MovePart = Part & { readonly isTaken?: boolean }

const understandIn = (
  { context }: Reply,
  game: GameReport,
  move: FoundMove,
): Promise<Understanding> =>
  context.letterPool.understand(moveTask(rulesIn(game), game.seen?.view, move))

function whatNext({ held }: GameReport, { say, when, words }: Reply): string {
  if (!held) return say('receipt.played')
  const wait = Math.max(SECOND, held.until.getTime() - held.arrivedAt.getTime())
  return say('receipt.held', { until: when(held.until), left: describeTimeLeft(wait, words) })
}

async function play(reply: Reply, game: GameReport, move: string): Promise<MovePart> {
  const { context, account, say } = reply
  const trial = accepted(tryIn(game, move))
  const submission = { turn: game.turn, move: trial.move }
  const isHeld = account.holdMoves && context.holdFor > 0
  const after = isHeld
    ? await holdMove(context, account.id, game, submission, context.holdFor)
    : (await submitMove(context, account.id, game, submission)).report
  const blocks = moveBlocks(game, trial, reply, say('receipt.label'))
  if (game.held && game.held.text !== trial.text.en) {
    blocks.push(
      text(say(game.conditions.length > 0 ? 'receipt.replaced-with-lines' : 'receipt.replaced')),
    )
  }
  blocks.push(text(whatNext(after, reply)))
  return { title: say('receipt.title'), blocks, game: after, isTaken: true }
}

function checkLabel({ seen, reader }: GameReport, label: string | undefined): void {
  const expected = `${seen?.round}.${reader?.seat}`
  if (label && label !== expected) throw failure('refused', 'other-label', { label, expected })
}

async function takeMove(reply: Reply, game: GameReport, requests: Requests): Promise<MovePart> {
  const { move, choice, moveLines } = requests
  if (!move) {
    const choices = reply.about.choices ?? []
    const chosen = choices[(choice ?? 0) - 1]
    return chosen
      ? play(reply, game, chosen)
      : offerAgain(reply, game, [text(reply.say('choice.no-such'))])
  }
  checkLabel(game, move.label)
  const understanding = await understandIn(reply, game, move)
  const sure = sureMove(understanding)
  if (sure) return play(reply, game, sure)
  const reasons = [
    echo(moveLines, reply),
    text(explainDoubts(understanding, reply.words).join(' ')),
  ]
  const { readings } = understanding
  return readings.length > 0
    ? choicePart(reply, game, readings, reasons)
    : refusedPart(reply, game, reasons)
}

/** Another player's leaving may have made a reading illegal since it was offered. */
export function offerAgain(reply: Reply, game: GameReport, reasons: readonly Block[]): Part {
  const readings = (reply.about.choices ?? []).filter((reading) => tryIn(game, reading).ok)
  return readings.length > 0
    ? choicePart(reply, game, readings, reasons)
    : refusedPart(reply, game, reasons)
}

export async function onMove(reply: Reply, requests: Requests): Promise<MovePart> {
  const game = await reply.game.read()
  if (!isAsked(game, reply)) return outOfTurn(game, reply)
  try {
    return await takeMove(reply, game, requests)
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    // A time-out or another move may have got in first.
    reply.game.changed()
    const present = await reply.game.read()
    if (!isAsked(present, reply)) return outOfTurn(present, reply)
    const echoes = requests.move ? [echo(requests.moveLines, reply)] : []
    return refusedPart(reply, game, [...echoes, causeOf(error, reply)])
  }
}

function trialBlocks(reply: Reply, game: GameReport, understanding: Understanding): Block[] {
  const [likeliest] = understanding.readings
  const doubts = explainDoubts(understanding, reply.words)
  const remarks = doubts.length > 0 ? [text(doubts.join(' '))] : []
  if (!likeliest) return remarks
  return [
    ...moveBlocks(game, accepted(tryIn(game, likeliest)), reply, reply.say('trial.label')),
    ...remarks,
  ]
}

export async function onTrial(reply: Reply, { move }: Requests): Promise<Part> {
  const game = await reply.game.read()
  if (!isAsked(game, reply)) return outOfTurn(game, reply)
  if (!move) throw failure('invalid', 'nothing-to-try')
  // A trial is a question by its nature, so its writer's doubts are beside the point.
  const tellings = move.tellings.slice(0, MOST_TELLINGS).map((telling) => {
    return {
      ...telling,
      doubts: telling.doubts.filter(({ kind }) => kind !== 'asked' && kind !== 'supposed'),
    }
  })
  const understandings = await Promise.all(
    tellings.map((telling) =>
      understandIn(reply, game, { ...move, tellings: [telling], withTalk: [] }),
    ),
  )
  const shown = understandings.flatMap((understanding) => trialBlocks(reply, game, understanding))
  const blocks = [...shown, text(reply.say('trial.text')), ...stillHeld(game, reply)]
  return { title: reply.say('trial.title'), blocks }
}

/** Takes back the held move, or else the conditional lines. */
export async function onUndo(reply: Reply, requests: Requests): Promise<Part | null> {
  const { context, account, say } = reply
  const game = await reply.game.read()
  const held = heldText(game, reply)
  if (!held && hasMove(requests)) return null
  if (!held && game.conditions.length > 0) {
    await setConditions(context, account.id, game, [])
    return partSaying(reply, 'lines-cleared')
  }
  if (!held && game.takeback?.ok) return partSaying(reply, 'played-already')
  if (held && !isAsked(game, reply)) return outOfTurn(game, reply)
  const after = await undoHeldMove(context, account.id, game.id)
  const undone = code(say('undone.label'), held ?? '')
  return withBlocks(partSaying(reply, 'undone'), undone, ...deadlineBlocks(after, reply))
}
