/** Puzzles by letter. Each has a letter of its own, so that an answer is never taken for a game's move. */
import { DAILY_LIMITS, spendAllowance } from '../../../accounts/allowances.js'
import { seenByMover } from '../../../analysis/puzzle.js'
import { readPuzzle } from '../../../club/puzzles/puzzles.js'
import type { NewJob } from '../../../db/jobs.js'
import { enqueue } from '../../../db/queue.js'
import { transaction } from '../../../db/transaction.js'
import { explainDoubts } from '../../../protocol/doubts.js'
import { moveTask } from '../../../protocol/sources/move-task.js'
import { sureMove } from '../../../rules/plain/understand.js'
import { failure } from '../../../support/failure.js'
import { unwrap } from '../../../support/outcome.js'
import { code, text } from '../../out/letter.js'
import type { Part } from '../answer.js'
import type { Requests } from '../read/requests.js'
import type { Reply } from '../reply.js'
import { echo } from './readings.js'

function queueWithinAllowance({ context, account }: Reply, job: NewJob): Promise<void> {
  return transaction(context.db, async (tx) => {
    if (!(await spendAllowance(tx, context.now(), account.id, 'puzzleLetter'))) {
      throw failure('too-many', 'too-many-puzzles', { count: DAILY_LIMITS.puzzleLetter })
    }
    await enqueue(tx, context.now(), [job])
  })
}

export async function onPuzzle(reply: Reply): Promise<Part> {
  const say = reply.words.under('puzzle')
  await queueWithinAllowance(reply, {
    kind: 'puzzle-letter',
    accountId: reply.account.id,
    payload: {},
  })
  return { title: say('ordered'), blocks: [text(say('apart'))], isSentApart: true }
}

export async function onPuzzleAnswer(
  reply: Reply,
  { move, moveLines }: Requests,
): Promise<Part | null> {
  if (!move) return null
  const { words, account } = reply
  const say = words.under('puzzle')
  const { id, position } = await readPuzzle(reply.context, reply.about.turn ?? 0)
  const { rules } = position
  const { view } = seenByMover(position)
  const understanding = await reply.context.letterPool.understand(moveTask(rules, view, move))
  const sure = sureMove(understanding)
  if (sure) {
    await queueWithinAllowance(reply, {
      kind: 'puzzle-answered',
      accountId: account.id,
      payload: { puzzle: id, move: sure },
    })
    return { title: say('judging'), blocks: [text(say('verdict-apart'))], isSentApart: true }
  }
  const readings = understanding.readings.map((reading) => {
    const parsed = unwrap(rules.parseMove(view, reading))
    return code(say('reading'), rules.printMove(view, parsed, words.language))
  })
  const doubts = text(explainDoubts(understanding, words).join(' '))
  return { title: say('unread'), blocks: [echo(moveLines, reply), doubts, ...readings] }
}
