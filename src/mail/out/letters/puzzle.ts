/** A puzzle, and the verdict on an answer to one. */
import { describeVerdict, latestVerdict } from '../../../club/puzzles/answers.js'
import {
  describePuzzle,
  nextPuzzleId,
  protocolOfPuzzle,
  readPuzzle,
} from '../../../club/puzzles/puzzles.js'
import type { Job } from '../../../db/jobs.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Recipient } from '../../context.js'
import { type Block, heading, type Letter, note, text } from '../letter.js'
import { panelBlocks } from './parts.js'
import { exampleBlocks } from './turn.js'

function letterOn(id: number, blocks: readonly Block[], { words, context }: Recipient): Letter {
  const title = words.say('puzzle.title', { number: id })
  const button: Block = {
    kind: 'button',
    label: words.say('puzzle.on-site'),
    url: `${context.publicUrl}/puzzles/${id}`,
  }
  return {
    subject: title,
    title,
    blocks: [...blocks, button],
    about: { purpose: 'puzzle', turn: id },
  }
}

async function taskBlocks(id: number, recipient: Recipient): Promise<Block[]> {
  const { words, context } = recipient
  const puzzle = await readPuzzle(context, id)
  const briefing = presenterOf(puzzle.position.rules.id).briefing(
    protocolOfPuzzle(puzzle, words),
    words,
  )
  return [
    text(describePuzzle(puzzle, words)),
    ...panelBlocks(briefing.panels),
    heading(words.say('letter.turn.how')),
    ...briefing.remarks.map(text),
    text(words.say('puzzle.by-reply')),
    ...exampleBlocks(briefing, recipient),
  ]
}

async function verdictBlocks(id: number, { words, context, account }: Recipient): Promise<Block[]> {
  const verdict = await latestVerdict(context, account.id, id)
  const lines = verdict ? describeVerdict(verdict, words) : [words.say('puzzle.gone')]
  return [...lines.map(text), note(words.say('puzzle.more-by-reply'))]
}

/** `null` while the engine is making more puzzles. */
export async function puzzleLetter(
  { payload }: Job<'puzzle-letter'>,
  recipient: Recipient,
): Promise<Letter | null> {
  if (payload.puzzle)
    return letterOn(payload.puzzle, await verdictBlocks(payload.puzzle, recipient), recipient)
  const { context, account } = recipient
  // One who asks again without answering wants another puzzle.
  const last = await context.db.replyToken.findFirst({
    where: { accountId: account.id, purpose: 'puzzle' },
    orderBy: { createdAt: 'desc' },
  })
  const id = await nextPuzzleId(context, account.id, last?.turn ?? 0)
  return id === null ? null : letterOn(id, await taskBlocks(id, recipient), recipient)
}
