/** Dealing, once everyone has accepted. */

import { asJson, type Tx } from '../../db/database.js'
import type { PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import {
  entropyOf,
  findGame,
  type LoadedGame,
  optionsOf,
  replayStarted,
  rulesOf,
  type StoredGame,
} from '../store/stored-game.js'
import { saveProgress } from '../turns/progress.js'
import { laterGamesOf, seatNextGame } from './sets.js'

export async function startGame(
  { now, dealer }: PlayContext,
  tx: Tx,
  stored: StoredGame,
): Promise<LoadedGame> {
  const { seats, deal } = dealer.deal(rulesOf(stored), optionsOf(stored), entropyOf(stored))
  for (const { accountId, position } of stored.set.invitations) {
    await tx.player.update({
      where: { gameId_accountId: { gameId: stored.id, accountId } },
      data: { seat: seats[position] },
    })
  }
  await tx.game.update({ where: { id: stored.id }, data: { deal: asJson(deal), startedAt: now() } })
  const later = laterGamesOf(stored).map(({ seed }) => ({
    seed,
    deal: dealer.deal(rulesOf(stored), optionsOf(stored), { ...entropyOf(stored), seed }).deal,
  }))
  if (later.length > 0)
    await tx.gameSet.update({ where: { number: stored.setNumber }, data: { later: asJson(later) } })
  const dealt = await findGame(tx, printGameId(stored), stored.players[0]?.accountId ?? null)
  const first = await saveProgress(tx, now(), { stored: dealt, game: replayStarted(dealt) })
  for (let last: LoadedGame | null = first; last && stored.set.isParallel; ) {
    last = await seatNextGame(tx, now(), last.stored)
    if (last) await saveProgress(tx, now(), last)
  }
  return first
}
