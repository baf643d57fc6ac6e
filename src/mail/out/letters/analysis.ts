/** A finished game's PDF with the engine's marks and the club's comments. */
import { analysisOf } from '../../../club/study/analyses.js'
import { annotated } from '../../../club/study/annotated.js'
import { findRecord, type GameRecord } from '../../../club/study/records.js'
import type { Job } from '../../../db/jobs.js'
import { readGame } from '../../../play/read/report.js'
import { fileNameOf } from '../../../protocol/file-name.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import { DAY } from '../../../support/time.js'
import type { Recipient } from '../../context.js'
import { type Attachment, type Block, type Letter, note, text } from '../letter.js'
import { gameLetter, pageButton } from './parts.js'

/** The engine needs under a minute, so by then something is wrong, and the player is told. */
const LONGEST_WAIT = DAY

async function annotatedPdf(record: GameRecord, recipient: Recipient): Promise<Attachment> {
  const { words, context } = recipient
  const protocol = await annotated(context, record, words)
  const content = await context.renderer.pdf(layOutSheet(protocol, words))
  // The plain protocol may be attached to the same letter, so the names must differ.
  const name = fileNameOf(protocol, words, 'pdf')
  return { filename: words.say('letter.analysis.file', { name }), content }
}

export async function annotatedPdfs(
  ids: readonly string[],
  recipient: Recipient,
): Promise<Attachment[]> {
  const files: Attachment[] = []
  for (const id of ids) {
    const record = await findRecord(recipient.context, id, recipient.account.id)
    if (record) files.push(await annotatedPdf(record, recipient))
  }
  return files
}

export function analysisBlocks(id: string, recipient: Recipient): Block[] {
  const { words } = recipient
  return [
    text(words.say('letter.analysis.attached')),
    note(`${words.say('engine.signs')} ${words.say('engine.estimates')}`),
    ...pageButton({ id }, recipient),
  ]
}

/** Only a game that the reader played has a thread for the letter to join. */
async function letterOn(
  record: GameRecord | null,
  recipient: Recipient,
  title: string,
  blocks: readonly Block[],
): Promise<Letter> {
  const isClubGame = record && !record.owner
  const game = isClubGame
    ? await readGame(recipient.context, record.id, recipient.account.id)
    : null
  if (game?.reader) return gameLetter(game, recipient, title, blocks)
  return { subject: title, title, blocks, about: { purpose: 'account' } }
}

/** `null` while the engine is still at work. */
export async function awaitedAnalysisLetter(
  { payload, createdAt }: Job<'analysis-awaited'>,
  recipient: Recipient,
): Promise<Letter | null> {
  const { words, context } = recipient
  const id = payload.game
  const say = words.under('letter.analysis', { id })
  const record = await findRecord(context, id, recipient.account.id)
  if (!record) return letterOn(record, recipient, say('none'), [text(say('removed'))])
  const { status } = await analysisOf(context, record)
  if (status === 'done') {
    const letter = await letterOn(record, recipient, say('title'), analysisBlocks(id, recipient))
    return { ...letter, attachments: [await annotatedPdf(record, recipient)] }
  }
  const waited = context.now().getTime() - createdAt.getTime()
  if (status === 'pending' && waited < LONGEST_WAIT) return null
  const cause = status === 'twin-running' ? words.say('error.twin-running') : say('late')
  return letterOn(record, recipient, say('none'), [text(cause), ...pageButton({ id }, recipient)])
}
