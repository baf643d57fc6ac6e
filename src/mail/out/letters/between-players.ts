/** What one player has said, offered or given to another. Each stands for the turn in which it happened. */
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
  const say = (key: string): string =>
    recipient.words.sayUnchecked(`letter.offer.${key}`, { id: game.id, offer })
  return gameLetter(
    game,
    recipient,
    say('title'),
    [...standingOffers(game, recipient), note(say('lapses'))],
    {
      purpose: offer,
      turn,
    },
  )
}

export function declinedLetter(
  game: GameHeading,
  { from, offer, turn }: Payloads['offer-declined'],
  recipient: Recipient,
): Letter {
  const say = (key: string): string =>
    recipient.words.sayUnchecked(`letter.offer.${key}`, {
      id: game.id,
      name: nameOf(game, from),
      offer,
    })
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
  const say = (key: string): string => recipient.words.sayUnchecked(`letter.gift.${key}`, figures)
  return gameLetter(
    game,
    recipient,
    say('title'),
    [text(say('given')), ...deadlineBlocks(game, recipient)],
    { turn },
  )
}

export function remarkLetter(
  game: GameHeading,
  remark: Payloads['remark-made'],
  recipient: Recipient,
): Letter {
  const figures = { id: game.id, name: nameOf(game, remark.from), text: remark.text }
  const say = (key: string): string => recipient.words.sayUnchecked(`letter.remark.${key}`, figures)
  const blocks = [
    text(say('said')),
    ...(recipient.context.replyAddress ? [note(say('by-reply'))] : []),
  ]
  return gameLetter(game, recipient, say('title'), blocks, { turn: remark.turn })
}
