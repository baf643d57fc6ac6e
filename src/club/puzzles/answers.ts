/** Judging an answer to a puzzle. */
import { judgeAnswer, seenByMover, type Verdict, verdictSchema } from '../../analysis/puzzle.js'
import type { Context } from '../../db/database.js'
import type { Handlers } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { accepted } from '../../play/accepted.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'
import { type Puzzle, readPuzzle } from './puzzles.js'

/** Refuses a move that is against the rules. */
export function legalMoveIn({ position }: Puzzle, text: string): unknown {
  const { view } = seenByMover(position)
  const move = accepted(position.rules.parseMove(view, text))
  accepted(position.rules.preview(view, move))
  return move
}

export async function answerPuzzle(
  services: Services,
  accountId: number,
  id: number,
  text: string,
): Promise<Verdict> {
  const puzzle = await readPuzzle(services, id)
  const calls = services.enginePool.callsFor(puzzle.position.rules.id)
  const verdict = await judgeAnswer(
    calls,
    puzzle.position,
    puzzle.answer,
    legalMoveIn(puzzle, text),
  )
  const key = { accountId, puzzleId: id }
  const latest = { verdict, at: services.now() }
  await services.db.puzzleAttempt.upsert({
    where: { accountId_puzzleId: key },
    create: { ...key, ...latest, isSolved: verdict.isSolved },
    update: latest,
  })
  return verdict
}

export async function latestVerdict(
  { db }: Context,
  accountId: number,
  puzzleId: number,
): Promise<Verdict | null> {
  const attempt = await db.puzzleAttempt.findUnique({
    where: { accountId_puzzleId: { accountId, puzzleId } },
  })
  return attempt && verdictSchema.parse(attempt.verdict)
}

/** The first line is the verdict itself. */
export function describeVerdict(verdict: Verdict, words: Words): string[] {
  const { isSolved, move, best, weaker, cost, reason } = verdict
  const say = words.under('puzzle', { move, best, weaker, points: Math.round(100 * cost) })
  if (!isSolved) return [say('wrong'), reason[words.language]]
  return [
    say(move.en === best.en ? 'right' : 'as-good'),
    `${say('runner-up')} ${reason[words.language]}`,
  ]
}

/** The engine is too slow for a letter's own transaction, so an answer by letter is judged here. */
export const puzzleAnswerHandlers = (services: Services): Handlers<'puzzle-answered'> => ({
  async 'puzzle-answered'({ accountId, payload: { puzzle, move }, token }) {
    if (accountId === null) return 'done'
    const isThere = (await services.db.puzzle.count({ where: { id: puzzle } })) > 0
    if (isThere) await answerPuzzle(services, accountId, puzzle, move)
    const letter = { kind: 'puzzle-letter', key: token, accountId, payload: { puzzle } } as const
    await enqueue(services.db, services.now(), [letter])
    return 'done'
  },
})
