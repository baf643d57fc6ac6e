/** Asking for a take-back by letter, and agreeing to one. */
import { accepted } from '../../../play/accepted.js'
import type { GameReport } from '../../../play/read/report.js'
import { notDealt } from '../../../play/store/access.js'
import { offer } from '../../../play/turns/offers.js'
import type { About } from '../../out/letter.js'
import { recentBlocks } from '../../out/letters/parts.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Requests } from '../read/requests.js'
import type { Reply } from '../reply.js'
import { onUndo } from './moves.js'
import { hasHadTakebackSince, outOfTurn } from './out-of-turn.js'

/**
 * The letter of a request stands for that request alone. Any other stands for a move made by its
 * turn, and for one take-back at most.
 */
function isOutdated(game: GameReport, about: About, moveTurn: number): boolean {
  const { purpose, turn = game.turn } = about
  if (turn === game.turn) return false
  const isLaterMove = purpose === 'takeback' ? moveTurn >= turn : moveTurn > turn
  return isLaterMove || hasHadTakebackSince(game, turn)
}

export async function onTakeback(
  reply: Reply,
  _: string,
  requests: Requests,
): Promise<Part | null> {
  const { context, account, about } = reply
  const game = await reply.game.read()
  const isAskedOfReader = game.players.some((player) => player.offer === 'takeback')
  // Nobody has seen a held move, so nobody need agree.
  if (game.held && !isAskedOfReader) return onUndo(reply, requests)
  if (!game.takeback) throw notDealt(game.status)
  const { turn } = accepted(game.takeback)
  if (isOutdated(game, about, turn)) return outOfTurn(game, reply)
  const after = await offer(context, account.id, game, 'takeback', turn)
  if (after.turn === game.turn) return partSaying(reply, 'takeback-asked')
  const part = withBlocks(partSaying(reply, 'taken-back'), ...recentBlocks(after, reply))
  // A reply to this answer must not be taken for a move in a position that it does not show.
  return { ...part, about: { purpose: 'game' } }
}
