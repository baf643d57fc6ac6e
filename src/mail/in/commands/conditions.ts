/** Conditional moves by letter. */
import { accepted } from '../../../play/accepted.js'
import type { GameReport } from '../../../play/read/report.js'
import { MOST_CONDITIONS, setConditions } from '../../../play/turns/conditions.js'
import type { ConditionalLine } from '../../../rules/ruleset.js'
import { type Block, list, note } from '../../out/letter.js'
import { rulesIn, tryIn } from '../../out/letters/receipt.js'
import { causeOf, type Part, partSaying, withBlocks } from '../answer.js'
import type { Reply } from '../reply.js'
import { hasHadTakebackSince, outOfTurn } from './out-of-turn.js'
import { LONGEST_ECHO } from './readings.js'

/** A mail program may have wrapped a line, and half a move must not be taken for the whole. */
function checkWholeLines(game: GameReport, lines: readonly ConditionalLine[]): void {
  const { conditions } = rulesIn(game)
  if (!conditions || !game.seen) return
  const view = game.held ? accepted(tryIn(game, game.held.text)).preview.view : game.seen.view
  for (const { play } of lines) if (play !== '') accepted(conditions.checkWhole(view, play))
}

function hasMovedSince({ seen, reader }: GameReport, turn: number): boolean {
  const later = seen?.steps.filter((step) => step.turn > turn) ?? []
  return later.some(({ action }) => action.kind === 'move' && action.seat === reader?.seat)
}

function listed(lines: readonly ConditionalLine[], { say }: Reply): Block {
  const items = lines.slice(0, MOST_CONDITIONS).map((line) => {
    return say('lines.line', {
      if: line.if.slice(0, LONGEST_ECHO),
      play: line.play.slice(0, LONGEST_ECHO),
    })
  })
  return list(items)
}

export async function onConditions(reply: Reply, lines: readonly ConditionalLine[]): Promise<Part> {
  const { context, account, about, say } = reply
  const game = await reply.game.read()
  const { turn = 0 } = about
  if (hasMovedSince(game, turn) || hasHadTakebackSince(game, turn)) return outOfTurn(game, reply)
  try {
    checkWholeLines(game, lines)
    await setConditions(context, account.id, game, lines)
  } catch (error) {
    return { title: say('lines.refused'), blocks: [listed(lines, reply), causeOf(error, reply)] }
  }
  const advice = note(say('lines.note', { held: game.held ? 'yes' : 'no' }))
  return withBlocks(partSaying(reply, 'lines'), listed(lines, reply), advice)
}
