/**
 * What one player has said, offered or given to another. A reply to such a letter counts for the
 * turn in which that happened.
 */
import type { Payloads } from '../../../db/jobs.js'
import type { GameHeading, Offer } from '../../../play/read/report.js'
import { describeDuration } from '../../../protocol/phrases.js'
import { SECOND } from '../../../support/time.js'
import type { Recipient } from '../../context.js'
import { type Letter, note, text } from '../letter.js'
import { gameLetter, nameOf } from './parts.js'
import { deadlineBlocks, standingOffers } from './turn.js'

export function offerLetter(
  game: GameHeading,
  turn: number,
  offer: Offer,
  recipient: Recipient,
): Letter {
  const say = recipient.words.under('letter.offer', { id: game.id, offer })
  const blocks = [...standingOffers(game, recipient), note(say('lapses'))]
  return gameLetter(game, recipient, say('title'), blocks, { purpose: offer, turn })
}

export function declinedLetter(
  game: GameHeading,
  { from, offer, turn }: Payloads['offer-declined'],
  recipient: Recipient,
): Letter {
  const figures = { id: game.id, name: nameOf(game, from), offer }
  const say = recipient.words.under('letter.offer', figures)
  return gameLetter(game, recipient, say('declined-title'), [text(say('declined'))], { turn })
}

export function giftLetter(
  game: GameHeading,
  { from, seconds, turn }: Payloads['time-given'],
  recipient: Recipient,
): Letter {
  const figures = {
    id: game.id,
    name: nameOf(game, from),
    time: describeDuration(seconds * SECOND, recipient.words),
  }
  const say = recipient.words.under('letter.gift', figures)
  const blocks = [text(say('given')), ...deadlineBlocks(game, recipient)]
  return gameLetter(game, recipient, say('title'), blocks, { turn })
}

export function remarkLetter(
  game: GameHeading,
  remark: Payloads['remark-made'],
  recipient: Recipient,
): Letter {
  const figures = { id: game.id, name: nameOf(game, remark.from), text: remark.text }
  const say = recipient.words.under('letter.remark', figures)
  const blocks = [text(say('said'))]
  if (recipient.context.replyAddress) blocks.push(note(say('by-reply')))
  return gameLetter(game, recipient, say('title'), blocks, { turn: remark.turn })
}
