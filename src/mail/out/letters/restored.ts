/** Tells a player where a game stands after the server has gone back to a backup. */
import type { Payloads } from '../../../db/jobs.js'
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { moveTextIn } from '../../../play/turns/trial.js'
import type { Recipient } from '../../context.js'
import { type Block, code, heading, type Letter, text } from '../letter.js'
import { stateBlock } from './overview.js'
import { blankSoFar, gameLetter, pageButton } from './parts.js'
import { turnNotice } from './turn.js'

type Restored = Payloads['game-restored']

function whatWasLost(game: GameReport, restored: Restored, { words, when }: Recipient): Block[] {
  const say = words.under('letter.restored')
  const blocks = [text(say('text', { time: when(new Date(restored.takenAt)) }))]
  if (restored.held && game.turn === restored.turn) {
    const move = moveTextIn(words.language, game.seen, restored.held)
    blocks.push(text(say('held')), code(say('held-label'), move))
  }
  if (restored.hadConditions) blocks.push(text(say('conditions')))
  if (restored.hadOffers) blocks.push(text(say('offers')))
  return blocks
}

/** One who is awaited gets the turn notice in it, and can reply with a move. */
export async function restoredLetter(
  game: GameReport,
  restored: Restored,
  recipient: Recipient,
): Promise<Letter> {
  const title = recipient.words.say('letter.restored.title', { id: game.id })
  const lost = whatWasLost(game, restored, recipient)
  if (game.reader?.isAwaited && !game.held) {
    const notice = await turnNotice(game, recipient)
    return { ...notice, title, blocks: [...lost, heading(notice.title), ...notice.blocks] }
  }
  const blocks = [...lost, stateBlock(game, recipient), ...pageButton(game, recipient)]
  const protocol = protocolOf(game, recipient.context.publicUrl)
  blocks.push(...blankSoFar(protocol, recipient.words))
  return gameLetter(game, recipient, title, blocks, { turn: game.turn })
}
