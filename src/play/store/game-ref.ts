/** Lets a caller that has just read a game change it without loading it again. */
import type { StoredGame } from './stored-game.js'

interface Report {
  readonly id: string
}

/** A game's id, or a report on it. */
export type GameRef = string | Report

/** The rows hold secrets, so they are kept beside the report and not in it. */
const rowsOfReports = new WeakMap<Report, StoredGame>()

export function keepRows(report: Report, stored: StoredGame): void {
  rowsOfReports.set(report, stored)
}

export const idOf = (ref: GameRef): string => (typeof ref === 'string' ? ref : ref.id)

export const keptRowsOf = (ref: GameRef): StoredGame | undefined =>
  typeof ref === 'string' ? undefined : rowsOfReports.get(ref)
