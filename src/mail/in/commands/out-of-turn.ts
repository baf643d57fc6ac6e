/** What is said of a move that does not fit the turn, and of one that is still held. */
import type { GameReport } from '../../../play/read/report.js'
import { notDealt } from '../../../play/store/access.js'
import { moveTextIn } from '../../../play/turns/trial.js'
import { type Block, code, heading } from '../../out/letter.js'
import { stateBlock } from '../../out/letters/overview.js'
import { recentBlocks } from '../../out/letters/parts.js'
import { turnNotice } from '../../out/letters/turn.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Reply } from '../reply.js'

/** Whether the game awaits the reader in the very turn that the reply's letter stood for. */
export const isAsked = (game: GameReport, { about }: Reply): boolean =>
  game.turn === about.turn && game.reader?.isAwaited === true

export const hasHadTakebackSince = ({ feed }: GameReport, turn: number): boolean =>
  feed.some((entry) => entry.kind === 'takeback' && entry.turn >= turn)

export function heldText(game: GameReport, { words }: Reply): string | null {
  return game.held && moveTextIn(words.language, game.seen, game.held.text)
}

export function stillHeld(game: GameReport, reply: Reply): Block[] {
  if (!game.held) return []
  const label = reply.say('still-held', { until: reply.when(game.held.until) })
  return [code(label, heldText(game, reply) ?? '')]
}

function whyNotAwaited(
  game: GameReport,
  { about }: Reply,
): 'over' | 'out' | 'old-waiting' | 'answered' | 'not-yours' {
  if (game.status !== 'running') return 'over'
  if (game.reader?.isOut) return 'out'
  if (game.turn !== about.turn) return 'old-waiting'
  const hasAnswered = game.feed.some(({ kind }) => kind === 'sealed')
  return hasAnswered ? 'answered' : 'not-yours'
}

/** One who is awaited in a later turn gets its notice, and can reply to that. */
export async function outOfTurn(game: GameReport, reply: Reply): Promise<Part> {
  if (!game.seen) throw notDealt(game.status)
  if (game.status !== 'running' || !game.reader?.isAwaited) {
    const part = partSaying(reply, whyNotAwaited(game, reply))
    return withBlocks(part, ...recentBlocks(game, reply), stateBlock(game, reply))
  }
  const notice = await turnNotice(game, reply)
  const blocks = [...stillHeld(game, reply), heading(notice.title), ...notice.blocks]
  return { ...withBlocks(partSaying(reply, 'old'), ...blocks), about: notice.about }
}
