/** How a game has changed its players' ratings. */
import type { Context } from '../../db/database.js'
import { parseGameId } from '../../play/game-id.js'
import type { GameHeading } from '../../play/read/report.js'
import { findResults } from '../../play/read/results.js'
import { signedText } from '../../protocol/sheet/score-sheet.js'
import type { Words } from '../../support/words.js'
import { NEWCOMER_POINTS, pointsOf, rateGame } from './ratings.js'

export interface RatingStep {
  readonly name: string
  readonly before: number
  readonly after: number
}

/** Empty for a game that does not count. One whose job has not run yet is rated now. */
export async function ratingStepsIn(context: Context, game: GameHeading): Promise<RatingStep[]> {
  const { db } = context
  const key = game.isRated && game.result ? parseGameId(game.id) : null
  const [result] = key ? await findResults(db, key) : []
  if (!result) return []
  await rateGame(context, result)
  const changes = await db.ratingChange.findMany({ where: { gameId: result.rowId } })
  const steps: RatingStep[] = []
  for (const { accountId, name } of game.players) {
    const change = changes.find((each) => each.accountId === accountId)
    if (!change) continue
    const where = { accountId, ruleset: change.ruleset, games: change.games - 1 }
    const previous = await db.ratingChange.findFirst({ where })
    const before = previous ? pointsOf(previous) : NEWCOMER_POINTS
    steps.push({ name, before, after: pointsOf(change) })
  }
  return steps
}

/** One sentence, or none. */
export function describeRatingSteps(steps: readonly RatingStep[], words: Words): string[] {
  const parts = steps.map(
    ({ name, before, after }) =>
      `${words.name(name)} ${before} → ${after} (${signedText(after - before, words)})`,
  )
  return steps.length > 0 ? [words.say('page.rating.changed', { text: parts.join('; ') })] : []
}
