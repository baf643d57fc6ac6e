/** Reading puzzles, and choosing the next one for a solver. */
import { answerSchema, type PuzzleAnswer } from '../../analysis/puzzle.js'
import type { Context } from '../../db/database.js'
import { enqueue } from '../../db/queue.js'
import { unnamedSeats } from '../../protocol/position.js'
import type { Protocol } from '../../protocol/protocol.js'
import { readProtocol } from '../../protocol/text/read.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { awaitedSeats, type Game, startGame } from '../../rules/game.js'
import { seenBy } from '../../rules/seen-game.js'
import { failure } from '../../support/failure.js'
import type { Words } from '../../support/words.js'

/** The engine makes no more of its own than this. */
const MOST_MADE = 200

export interface Puzzle {
  readonly id: number
  /** The position as a protocol. */
  readonly text: string
  readonly position: Game
  readonly answer: PuzzleAnswer
  /** Where it arose; `null` in a game of the engine against itself. */
  readonly source: { readonly game: string; readonly turn: number } | null
}

export async function readPuzzle({ db }: Context, id: number): Promise<Puzzle> {
  const row = await db.puzzle.findUnique({ where: { id } })
  if (!row) throw failure('not-found', 'puzzle-not-found')
  const { ruleset, rulesVersion, setup } = readProtocol(row.text).game
  return {
    id,
    text: row.text,
    position: startGame(rulesetOf(ruleset, rulesVersion), setup),
    answer: answerSchema.parse(row.answer),
    source: row.game ? { game: row.game, turn: row.turn } : null,
  }
}

/** The puzzle as its solver sees it. */
export function protocolOfPuzzle({ position }: Puzzle, words: Words): Protocol {
  const game = seenBy(position, awaitedSeats(position)[0] ?? null)
  const names = unnamedSeats(position.setup.seatCount, words)
  return { game, names, facts: {}, extras: [], reveal: null, comments: [] }
}

export function describePuzzle({ position, source }: Puzzle, words: Words): string {
  const [seat = 1] = awaitedSeats(position)
  return `${words.say('puzzle.task', { seat })} ${words.say(source ? 'puzzle.real' : 'puzzle.own')}`
}

/** Says whether the engine will make more. Asking again while it works changes nothing. */
async function askForMore({ db, now }: Context): Promise<boolean> {
  const made = await db.puzzle.count({ where: { game: null } })
  if (made >= MOST_MADE) return false
  await enqueue(db, now(), [
    { kind: 'puzzles-wanted', key: String(made), payload: { round: made } },
  ])
  return true
}

/**
 * The first after `after` that the solver has not tried, in a circle. With none left it gives
 * `null` while the engine makes more, and after that the one that was tried longest ago.
 */
export async function nextPuzzleId(
  context: Context,
  solverId: number | null,
  after = 0,
): Promise<number | null> {
  const { db } = context
  const accountId = solverId ?? 0
  for (const id of [{ gt: after }, { lt: after }]) {
    const where = { id, attempts: { none: { accountId } } }
    const untried = await db.puzzle.findFirst({
      where,
      orderBy: { id: 'asc' },
      select: { id: true },
    })
    if (untried) return untried.id
  }
  if (await askForMore(context)) return null
  const oldest = await db.puzzleAttempt.findFirst({ where: { accountId }, orderBy: { at: 'asc' } })
  return oldest?.puzzleId ?? null
}

export async function solvingRecord(
  { db }: Context,
  accountId: number,
): Promise<{ solved: number; tried: number }> {
  const tried = await db.puzzleAttempt.count({ where: { accountId } })
  const solved = await db.puzzleAttempt.count({ where: { accountId, isSolved: true } })
  return { solved, tried }
}
