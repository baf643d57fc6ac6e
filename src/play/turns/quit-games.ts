/** What becomes of a player's games when their account goes. */
import type { PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import { refuseInvitation } from '../setup/invitations.js'
import { resign } from './moves.js'
import { playersStillIn, sitDown } from './players.js'

/** Within the caller's transaction: resigns, declines, and removes what the player wrote at the table. */
export async function quitAllGames(context: PlayContext, accountId: number): Promise<void> {
  const { db } = context
  const open = await db.game.findMany({
    where: { endedAt: null, players: { some: { accountId } } },
    orderBy: { id: 'asc' },
  })
  // Or resigning one game of a set would start the next.
  const numbers = open.map(({ setNumber }) => setNumber)
  await db.gameSet.updateMany({ where: { number: { in: numbers } }, data: { isStopped: true } })
  for (const game of open) {
    const id = printGameId(game)
    if (game.status === 'invited') await refuseInvitation(context, accountId, id, 'decline')
    else {
      const { sitting } = await sitDown(db, id, accountId)
      const isIn = playersStillIn(sitting).some((player) => player.accountId === accountId)
      if (isIn && sitting.game.status === 'running') await resign(context, accountId, id)
    }
  }
  await db.remark.deleteMany({ where: { accountId } })
  await db.job.deleteMany({
    where: { kind: 'remark-made', payload: { path: ['from'], equals: accountId } },
  })
  await db.player.updateMany({ where: { accountId }, data: { notes: '' } })
  await db.invitation.updateMany({ where: { accountId }, data: { address: null } })
}
