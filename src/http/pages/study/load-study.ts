/** Loads what the page of a game under study shows. */

import type { Services } from '../../../club/services.js'
import type { AnalysisState } from '../../../club/study/analyses.js'
import { analysisOf } from '../../../club/study/analyses.js'
import { isQuestion } from '../../../club/study/annotated.js'
import type { Comment } from '../../../club/study/comments.js'
import { commentsOn } from '../../../club/study/comments.js'
import { unsolved } from '../../../club/study/disguised.js'
import type { GameRecord } from '../../../club/study/records.js'
import { readStudy, type Study } from '../../../club/study/studies.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Sheet } from '../../../protocol/sheet/sheet.js'
import type { Visit } from '../site/visit.js'
import { requestedTurn } from './replay.js'
import type { Redirect, VariationDraft } from './variation-draft.js'
import { draftVariation } from './variation-draft.js'

export interface StudiedGame {
  readonly record: GameRecord
  /** Of the whole game. */
  readonly sheet: Sheet
  /** The turn that the reader is looking at. */
  readonly turn: number
  /** The game as it stood after that turn. */
  readonly position: Protocol
  readonly analysis: AnalysisState
  readonly comments: readonly Comment[]
  readonly variation: VariationDraft | null
  /** The study that it is a chapter of. */
  readonly parent: Study | null
  /** It is a problem, and `record` and `comments` lack its answer. */
  readonly isUnsolved: boolean
  /** Whether a solver's first move is that of the answer. */
  readonly isAsAuthor: boolean | null
}

/** An import's page changes by itself only while the engine works, so only then is it followed. */
export const studyVersion = (analysis: AnalysisState): string =>
  analysis.status === 'pending' ? `analysing-${analysis.movesDone}` : ''

/** A problem opens unsolved, until its reader asks for one of its turns. */
const isAnswerHidden = ({ chapter, lastTurn }: GameRecord, { after, answer }: Entered): boolean =>
  Boolean(chapter?.isProblem) && lastTurn > 0 && (answer === 'hide' || after === undefined)

export async function loadStudy(
  services: Services,
  whole: GameRecord,
  query: Entered,
  { account, words }: Pick<Visit, 'account' | 'words'>,
): Promise<StudiedGame | Redirect> {
  const isUnsolved = isAnswerHidden(whole, query)
  const record = isUnsolved ? unsolved(whole) : whole
  const variation =
    query.vary && record.isOver ? await draftVariation(services, record, query, words) : null
  if (variation && 'redirectTo' in variation) return variation
  const turn = variation?.turn ?? requestedTurn(query.after, record)
  // It is laid out here, so that a long game's page is not made in one piece.
  const sheet = layOutSheet(record.protocol, words)
  const comments = await commentsOn(services, record)
  const [tried] = variation?.played.steps ?? []
  return {
    record,
    sheet,
    turn,
    position: await record.after(turn),
    analysis: isUnsolved ? { status: 'no-engine' } : await analysisOf(services, record),
    comments: isUnsolved ? comments.filter(isQuestion) : comments,
    variation,
    parent: record.chapter
      ? await readStudy(services, record.chapter.studyId, account?.id ?? null)
      : null,
    isUnsolved,
    isAsAuthor: isUnsolved && tried ? tried.text === whole.protocol.game.steps[0]?.text : null,
  }
}
