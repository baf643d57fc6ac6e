/** Loads what the page of a game under study shows. */

import type { Services } from '../../../club/services.js'
import type { AnalysisState } from '../../../club/study/analyses.js'
import { analysisOf } from '../../../club/study/analyses.js'
import type { Comment } from '../../../club/study/comments.js'
import { commentsOn } from '../../../club/study/comments.js'
import type { GameRecord } from '../../../club/study/records.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Protocol } from '../../../protocol/protocol.js'
import type { Words } from '../../../support/words.js'
import { requestedTurn } from './replay.js'
import type { Redirect, VariationDraft } from './variation-draft.js'
import { draftVariation } from './variation-draft.js'

export interface Study {
  readonly record: GameRecord
  /** The turn that the reader is looking at. */
  readonly turn: number
  /** The game as it stood after that turn. */
  readonly position: Protocol
  readonly analysis: AnalysisState
  readonly comments: readonly Comment[]
  readonly variation: VariationDraft | null
}

/** An import's page changes by itself only while the engine works, so only then is it followed. */
export const studyVersion = (analysis: AnalysisState): string =>
  analysis.status === 'pending' ? `analysing-${analysis.movesDone}` : ''

export async function loadStudy(
  services: Services,
  record: GameRecord,
  query: Entered,
  words: Words,
): Promise<Study | Redirect> {
  const turn = requestedTurn(query.after, record)
  const variation = query.vary && record.isOver ? draftVariation(record, turn, query, words) : null
  if (variation && 'redirectTo' in variation) return variation
  return {
    record,
    turn,
    position: await record.after(turn),
    analysis: await analysisOf(services, record),
    comments: await commentsOn(services, record),
    variation,
  }
}
