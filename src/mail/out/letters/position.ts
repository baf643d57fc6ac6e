/** Where a game stands, for a player whom it does not wait for. */
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import type { Recipient } from '../../context.js'
import { type Block, heading, list } from '../letter.js'
import { termsOf } from './invitation.js'
import { stateBlock } from './overview.js'
import {
  blankSoFar,
  briefingOn,
  newsBlocks,
  pageButton,
  panelBlocks,
  recentBlocks,
} from './parts.js'
import { standingOffers } from './turn.js'

function conditionBlocks({ conditions }: GameReport, { words }: Recipient): Block[] {
  if (conditions.length === 0) return []
  const lines = conditions.map((line) => words.say('reply.lines.line', { ...line }))
  return [heading(words.say('letter.condition.standing')), list(lines)]
}

export function positionBlocks(game: GameReport, recipient: Recipient): Block[] {
  const { words, context } = recipient
  const state = stateBlock(game, recipient)
  if (!game.seen) return game.status === 'invited' ? [state, termsOf(game, recipient)] : [state]
  const { news, panels } = briefingOn(game, recipient)
  // One who went out early has missed many turns, and the blank has them all.
  const lastRound = news.slice(-game.players.length)
  return [
    state,
    ...recentBlocks(game, recipient),
    ...standingOffers(game, recipient),
    ...newsBlocks({ news: lastRound, impact: [] }, words),
    ...panelBlocks(panels),
    ...conditionBlocks(game, recipient),
    ...pageButton(game, recipient),
    ...blankSoFar(protocolOf(game, context.publicUrl), words),
  ]
}
