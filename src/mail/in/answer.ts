/** The one letter that answers a reply. It has a part for each request, and waits in the outbox. */
import type { Payloads } from '../../db/jobs.js'
import { type GameReport, readGame } from '../../play/read/report.js'
import { Failure } from '../../support/failure.js'
import type { Figures } from '../../support/figures.js'
import type { FiguresArgument, KeyUnder, PrefixOf } from '../../support/sentence-types.js'
import type { Recipient } from '../context.js'
import { type About, type Block, heading, type Letter, text } from '../out/letter.js'
import { annotatedPdfs } from '../out/letters/analysis.js'
import { gameLetter, pdfOf } from '../out/letters/parts.js'
import type { Reply } from './reply.js'

/** What came of one request. */
export interface Part {
  readonly title: string
  readonly blocks: readonly Block[]
  /** What a reply to the answer will stand for, where that is not what this reply did. */
  readonly about?: Partial<About>
  readonly withPdf?: boolean
  /** It only announces another letter, and so is not worth one by itself. */
  readonly isSentApart?: boolean
  /** The game whose annotated PDF goes with the answer. */
  readonly analysis?: string
  /** The reply's game as the request has left it, where that is known without reading it again. */
  readonly game?: GameReport
}

type PartKey = PrefixOf<KeyUnder<'reply'>, 'title'> & PrefixOf<KeyUnder<'reply'>, 'text'>
type PartFigures<Key extends PartKey> = FiguresArgument<
  `reply.${Key}.${'title' | 'text'}`,
  { id: string }
>

/** A part made of the sentences `reply.<key>.title` and `reply.<key>.text`. */
export function partSaying<Key extends PartKey>(
  reply: Reply,
  key: Key,
  ...[figures]: PartFigures<Key>
): Part {
  // This function's own signature has checked the key and the figures.
  const say = reply.say as (key: string, figures?: Figures) => string
  return { title: say(`${key}.title`, figures), blocks: [text(say(`${key}.text`, figures))] }
}

export function withBlocks(part: Part, ...more: readonly Block[]): Part {
  return { ...part, blocks: [...part.blocks, ...more] }
}

/** Gives the cause of a refusal in words, and throws any other error again. */
export function causeOf(error: unknown, { words }: Recipient): Block {
  if (error instanceof Failure) return text(words.explain(error.refusal))
  throw error
}

function aboutAnswer({ about }: Reply, parts: readonly Part[]): About {
  // These questions are asked once, so that "yes" to a later answer cannot mean them.
  const isAskedOnce = about.purpose === 'resign' || about.purpose === 'choice'
  const inherited: About = isAskedOnce ? { ...about, purpose: 'game', choices: [] } : about
  return Object.assign({ ...inherited }, ...parts.map((part) => part.about))
}

async function answerLetter(reply: Reply, parts: readonly [Part, ...Part[]]): Promise<Letter> {
  const [{ title, blocks: opening }, ...others] = parts
  const blocks = [...opening, ...others.flatMap((part) => [heading(part.title), ...part.blocks])]
  const about = aboutAnswer(reply, parts)
  if (!about.game) return { subject: title, title, blocks, about }
  const game =
    about.game === reply.about.game
      ? await reply.game.read()
      : await readGame(reply.context, about.game, reply.account.id)
  return gameLetter(game, reply, title, blocks, about)
}

/** `messageId` is that of the player's letter. */
export async function packAnswer(
  reply: Reply,
  parts: readonly [Part, ...Part[]],
  messageId: string | undefined,
): Promise<Payloads['answer']> {
  const letter: Letter = { ...(await answerLetter(reply, parts)), answers: messageId }
  const analyses = [...new Set(parts.flatMap(({ analysis }) => analysis ?? []))]
  return { letter: JSON.stringify(letter), withPdf: parts.some(({ withPdf }) => withPdf), analyses }
}

export async function unpackAnswer(
  packed: Payloads['answer'],
  recipient: Recipient,
): Promise<Letter> {
  const letter: Letter = JSON.parse(packed.letter)
  const annotated = await annotatedPdfs(packed.analyses ?? [], recipient)
  if (!packed.withPdf || !letter.about.game) return { ...letter, attachments: annotated }
  const game = await readGame(recipient.context, letter.about.game, recipient.account.id)
  return { ...letter, attachments: [...(await pdfOf(game, recipient)), ...annotated] }
}
