/** The ids of what can be studied: a game such as 17-A, an import old-3, or a chapter study-2-1. */
import { parseGameId, printGameId } from '../../play/game-id.js'
import { failure } from '../../support/failure.js'

export interface ChapterKey {
  readonly studyId: number
  readonly number: number
}

export const importIdOf = (number: number): string => `old-${number}`

export const importNumberIn = (id: string): number | undefined =>
  Number(/^old-(\d{1,9})$/i.exec(id)?.[1]) || undefined

export const chapterIdOf = ({ studyId, number }: ChapterKey): string => `study-${studyId}-${number}`

export function chapterKeyIn(id: string): ChapterKey | undefined {
  const [, study, number] = /^study-(\d{1,9})-(\d{1,9})$/i.exec(id) ?? []
  return study ? { studyId: Number(study), number: Number(number) } : undefined
}

export function requireChapterKey(id: string): ChapterKey {
  const key = chapterKeyIn(id)
  if (!key) throw failure('not-found', 'game-not-found')
  return key
}

/** The one spelling of an id, without reading its game. Empty if it is no id. */
export function recordIdOf(typed: string): string {
  const number = importNumberIn(typed)
  if (number) return importIdOf(number)
  const chapter = chapterKeyIn(typed)
  if (chapter) return chapterIdOf(chapter)
  const key = parseGameId(typed)
  return key ? printGameId(key) : ''
}
