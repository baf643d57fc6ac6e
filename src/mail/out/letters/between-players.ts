/**
 * What one player has said, offered or given to another. A reply to such a letter counts for the
 * turn in which that happened.
 */
import type { Payloads } from '../../../db/jobs.js'
import { withDeclinedOffer } from '../../../play/feed/unlogged.js'
import type { GameHeading, GameReport } from '../../../play/read/report.js'
import type { Offer } from '../../../play/store/incidents.js'
import type { Recipient } from '../../context.js'
import { type Letter, note, text } from '../letter.js'
import { gameLetter, nameOf, recentBlocks } from './parts.js'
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

/** `null` once the reader has moved on, since it is then no news. */
function newsLetter(
  game: GameReport,
  title: string,
  turn: number,
  recipient: Recipient,
): Letter | null {
  const news = recentBlocks(game, recipient)
  const blocks = [...news, ...deadlineBlocks(game, recipient)]
  return news.length > 0 ? gameLetter(game, recipient, title, blocks, { turn }) : null
}

export function declinedLetter(
  game: GameReport,
  job: Payloads['offer-declined'],
  recipient: Recipient,
): Letter | null {
  const title = recipient.words.say('letter.offer.declined-title', { id: game.id })
  return newsLetter(withDeclinedOffer(game, job), title, job.turn, recipient)
}

export function giftLetter(
  game: GameReport,
  { turn }: Payloads['time-given'],
  recipient: Recipient,
): Letter | null {
  const title = recipient.words.say('letter.gift.title', { id: game.id })
  return newsLetter(game, title, turn, recipient)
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
