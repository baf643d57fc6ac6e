/** Loads a game that is played at this club, as opposed to an import, for one reader. */

import { createHash } from 'node:crypto'
import type { Services } from '../../../club/services.js'
import { importNumberIn } from '../../../club/study/imports.js'
import type { GameReport } from '../../../play/read/report.js'
import { readGame } from '../../../play/read/report.js'
import type { SetReport } from '../../../play/read/set-report.js'
import { readSet } from '../../../play/read/set-report.js'
import type { Remark } from '../../../play/talk/remarks.js'
import { talkOf } from '../../../play/talk/remarks.js'

export interface ClubGame {
  readonly game: GameReport
  /** It is empty for an onlooker. */
  readonly talk: readonly Remark[]
  /** It changes whenever the page would, and is empty once the game has ended. */
  readonly version: string
}

/** It is made only of what this reader may see, so that a change in it gives no secret away. */
function pageVersion(game: GameReport, talk: readonly Remark[]): string {
  const { status, turn, feed, players, held, conditions } = game
  const visible = [status, turn, feed.length, players, held, conditions, talk.at(-1)]
  return createHash('sha256').update(JSON.stringify(visible)).digest('hex').slice(0, 16)
}

/** Gives `null` for the id of an import. */
export async function loadClubGame(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<ClubGame | null> {
  if (importNumberIn(id)) return null
  const game = await readGame(services, id, readerId)
  const talk = game.reader && game.seen ? await talkOf(services, game.reader.accountId, id) : []
  return { game, talk, version: game.endedAt ? '' : pageVersion(game, talk) }
}

/** Gives `null` for a game that stands alone or is not dealt yet. */
export async function loadSetOf(
  services: Services,
  game: GameReport,
  readerId: number | null,
): Promise<SetReport | null> {
  const isInSet = game.seen !== null && game.set.gameCount > 1
  return isInSet ? readSet(services, game.set.number, readerId) : null
}
