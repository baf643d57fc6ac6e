/** A player's reply while it is being handled. */
import type { Say } from '../../support/sentence-types.js'
import type { Recipient } from '../context.js'
import type { About } from '../out/letter.js'
import { CurrentGame } from './current-game.js'

/** Its context works inside the reply's transaction. */
export interface Reply extends Recipient {
  /** What the letter that it answers was about. */
  readonly about: About
  readonly game: CurrentGame
  /** Says the sentences under `reply`, which all may name the game's `id`. */
  readonly say: Say<'reply', { id: string }>
}

export function replyFrom(recipient: Recipient, about: About): Reply {
  return {
    ...recipient,
    about,
    game: new CurrentGame(recipient, about.game),
    say: recipient.words.under('reply', { id: about.game ?? '' }),
  }
}
