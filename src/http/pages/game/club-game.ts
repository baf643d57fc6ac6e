/** Loads a game that is played at this club, as opposed to an import, for one reader. */

import type { SetReport } from '../../../club/matches/set-report.js'
import { readSet } from '../../../club/matches/set-report.js'
import { type RatingStep, ratingStepsIn } from '../../../club/ratings/changes.js'
import type { Services } from '../../../club/services.js'
import { analysisStageOf } from '../../../club/study/analyses.js'
import { chapterKeyIn, importNumberIn } from '../../../club/study/record-ids.js'
import { MOST_OPEN_GAMES, needsReader, openGamesOf } from '../../../play/read/lists.js'
import type { GameHeading, GameReport } from '../../../play/read/report.js'
import { readGame } from '../../../play/read/report.js'
import type { Remark } from '../../../play/talk/remarks.js'
import { talkOf } from '../../../play/talk/remarks.js'
import { versionOf } from '../../live/source.js'
import { needsAttention } from '../parts/list-items.js'

export interface ClubGame {
  readonly game: GameReport
  /** It is `null` for a game that stands alone or is not dealt yet. */
  readonly set: SetReport | null
  readonly ratingSteps: readonly RatingStep[]
  /** It is empty for an onlooker. */
  readonly talk: readonly Remark[]
  /** For a player, the ids of all their games that await them. */
  readonly due: readonly string[]
  /** The game to go on to, for a player who has nothing to do in this one. */
  readonly nextGame: GameHeading | null
  /** It changes whenever the page would, and is empty where no change is to be expected. */
  readonly version: string
}

/** It is made only of what this reader may see, so that a change in it gives no secret away. */
async function pageVersion(services: Services, shown: Omit<ClubGame, 'version'>): Promise<string> {
  const { game, set } = shown
  const analysis = game.endedAt ? await analysisStageOf(services, game.id) : 'none'
  const isAnalysing = typeof analysis === 'number'
  const isAtRest = game.endedAt && !game.reader && set?.isOver !== false && !isAnalysing
  return isAtRest ? '' : versionOf([shown, analysis])
}

async function otherGamesOf(services: Services, game: GameReport): Promise<GameHeading[]> {
  if (!game.reader) return []
  const open = await openGamesOf(services, game.reader.accountId, MOST_OPEN_GAMES)
  // This game may have changed since it was read, and the count must agree with its page.
  return open.filter(({ id }) => id !== game.id)
}

/** First the rest of the same set, in a circle, and then the others, which come by deadline. */
function nextGameAfter(current: GameHeading, others: readonly GameHeading[]): GameHeading | null {
  if (needsReader(current)) return null
  const awaiting = others.filter((game) => game.status === 'running' && needsReader(game))
  const ofSet = awaiting.filter(({ set }) => set.number === current.set.number)
  ofSet.sort((one, other) => one.id.localeCompare(other.id))
  return ofSet.find(({ id }) => id > current.id) ?? ofSet[0] ?? awaiting[0] ?? null
}

/** Gives `null` for the id of an import or a chapter. */
export async function loadClubGame(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<ClubGame | null> {
  if (importNumberIn(id) || chapterKeyIn(id)) return null
  const game = await readGame(services, id, readerId)
  const isInSet = game.seen !== null && game.set.gameCount > 1
  const [set, ratingSteps, talk, others] = await Promise.all([
    isInSet ? readSet(services, game.set.number, readerId) : null,
    ratingStepsIn(services, game),
    game.reader && game.seen ? talkOf(services, game.reader.accountId, id) : [],
    otherGamesOf(services, game),
  ])
  const due = game.reader ? [game, ...others].filter(needsAttention).map(({ id }) => id) : []
  const shown = { game, set, ratingSteps, talk, due, nextGame: nextGameAfter(game, others) }
  return { ...shown, version: await pageVersion(services, shown) }
}
