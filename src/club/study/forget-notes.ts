import type { Tx } from '../../db/transaction.js'

/** Removes all that hangs on an import or a chapter. No foreign key does it, since their ids are text. */
export async function forgetNotesOn(tx: Tx, game: string): Promise<void> {
  await tx.comment.deleteMany({ where: { game } })
  await tx.analysis.deleteMany({ where: { game } })
  await tx.puzzle.deleteMany({ where: { game } })
}
