/** What becomes of a player's games when their account is deleted. */
import type { Context, InTransaction } from '../../db/database.js'
import { isOut } from '../../rules/game.js'
import { printGameId } from '../game-id.js'
import { declineInvitation } from '../setup/invitations.js'
import { changeGame } from '../store/change-game.js'
import type { Decision } from '../store/decision.js'
import { replayStarted } from '../store/replay.js'
import type { StoredGame } from '../store/stored-game.js'
import { takeAction } from './actions.js'
import { seatedPlayer } from './players.js'

function quitGame(stored: StoredGame, accountId: number, now: Date): Decision | null {
  if (stored.status === 'invited') return declineInvitation(stored, accountId, now)
  if (stored.status !== 'running') return null
  const loaded = replayStarted(stored)
  const { seat } = seatedPlayer(loaded, accountId)
  return isOut(loaded.game, seat) ? null : takeAction(loaded, { kind: 'resign', seat }, now)
}

/** Resigns, declines, and removes what the player wrote at the table. */
export async function quitAllGames(
  context: InTransaction<Context>,
  accountId: number,
): Promise<void> {
  const { db } = context
  const open = await db.game.findMany({
    where: { endedAt: null, players: { some: { accountId } } },
    orderBy: { id: 'asc' },
  })
  // Otherwise resigning one game of a set would start the next.
  const numbers = open.map(({ setNumber }) => setNumber)
  await db.gameSet.updateMany({ where: { number: { in: numbers } }, data: { isStopped: true } })
  for (const game of open) {
    await changeGame(context, printGameId(game), (stored, now) => quitGame(stored, accountId, now))
  }
  await db.remark.deleteMany({ where: { accountId } })
  await db.job.deleteMany({
    where: { kind: 'remark-made', payload: { path: ['from'], equals: accountId } },
  })
  await db.player.updateMany({ where: { accountId }, data: { notes: '' } })
  await db.invitation.updateMany({ where: { accountId }, data: { address: null } })
}
