/** The one letter that answers a reply. It is written with the outcome, and waits in the outbox as it is. */

import type { Payloads } from '../../db/jobs.js'
import type { GameReport } from '../../play/read/report.js'
import { Failure } from '../../support/failure.js'
import type { Figures } from '../../support/figures.js'
import type { Recipient } from '../context.js'
import { type About, type Block, heading, type Letter, text } from '../out/letter.js'
import { gameLetter, pdfOf } from '../out/letters/parts.js'
import { CurrentGame } from './current-game.js'

/** A reply being handled. The reader's context works inside the reply's transaction. */
export interface Exchange extends Recipient {
  readonly about: About
  readonly game: CurrentGame
  /** A sentence under `reply.`. */
  say(key: string, figures?: Figures): string
}

/** What came of one request. */
export interface Part {
  readonly title: string
  readonly blocks: readonly Block[]
  /** What a reply to the answer will stand for, where that is not what this one did. */
  readonly about?: Partial<About>
  readonly withPdf?: boolean
  /** The reply's game as the request has left it, where that is known without reading it again. */
  readonly game?: GameReport
}

export function exchangeWith(recipient: Recipient, about: About): Exchange {
  return {
    ...recipient,
    about,
    game: new CurrentGame(recipient, about.game),
    say: (key, figures) =>
      recipient.words.sayUnchecked(`reply.${key}`, { id: about.game ?? '', ...figures }),
  }
}

/** A part from the sentences `key.title` and `key.text`. */
export const told = (
  { say }: Exchange,
  key: string,
  figures?: Figures,
  ...more: Block[]
): Part => ({
  title: say(`${key}.title`, figures),
  blocks: [text(say(`${key}.text`, figures)), ...more],
})

/** Gives the cause of a refusal in words, and lets any other error go on. */
export function causeOf(error: unknown, { words }: Recipient): Block {
  if (error instanceof Failure) return text(words.explain(error.refusal))
  throw error
}

export async function packAnswer(
  exchange: Exchange,
  [first, ...others]: readonly [Part, ...Part[]],
  answers: string | undefined,
): Promise<Payloads['answer']> {
  const parts = [first, ...others]
  // A question about resigning is asked once: "yes" to a later answer must not mean it.
  const inherited: About = {
    ...exchange.about,
    ...(exchange.about.purpose === 'resign' && { purpose: 'game' }),
  }
  const about: About = Object.assign(inherited, ...parts.map((part) => part.about))
  const blocks = [
    ...first.blocks,
    ...others.flatMap((part) => [heading(part.title), ...part.blocks]),
  ]
  const isSameGame = about.game === exchange.about.game
  const game = isSameGame ? exchange.game : new CurrentGame(exchange, about.game)
  const letter: Letter = about.game
    ? gameLetter(await game.read(), exchange, first.title, blocks, about)
    : { subject: first.title, title: first.title, blocks, about }
  return {
    letter: JSON.stringify({ ...letter, answers }),
    withPdf: parts.some(({ withPdf }) => withPdf),
  }
}

export async function unpackAnswer(
  packed: Payloads['answer'],
  recipient: Recipient,
): Promise<Letter> {
  const letter: Letter = JSON.parse(packed.letter)
  if (!packed.withPdf) return letter
  const game = await new CurrentGame(recipient, letter.about.game).read()
  return { ...letter, attachments: await pdfOf(game, recipient) }
}
