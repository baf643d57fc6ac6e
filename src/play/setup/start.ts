/** Dealing, once everyone has accepted. */
import type { Dealer } from '../context.js'
import { dealFrom } from '../store/deal.js'
import type { Decision } from '../store/decision.js'
import { replayStarted } from '../store/replay.js'
import { asStoredJson, type StoredGame } from '../store/stored-game.js'
import { progress } from '../turns/progress.js'
import { laterGamesOf } from './sets.js'

export const isReadyToStart = ({ set }: StoredGame): boolean =>
  !set.isOpen && set.invitations.every(({ answer }) => answer === 'accepted')

/** The later games of a set are dealt now too, from their own seeds and the same nonces. */
export function dealAndStart(stored: StoredGame, dealer: Dealer, now: Date): Decision {
  const { set } = stored
  const { seats, deal } = dealFrom(stored.seed, stored, dealer)
  const players = stored.players.map((player) => {
    const position = set.invitations.findIndex(({ accountId }) => accountId === player.accountId)
    return { ...player, seat: seats[position] ?? null }
  })
  const later = laterGamesOf(stored).map(({ seed }) => ({
    seed,
    deal: dealFrom(seed, stored, dealer).deal,
  }))
  const dealt = {
    ...stored,
    set: { ...set, later: asStoredJson(later) },
    deal: asStoredJson(deal),
    startedAt: now,
    players,
  }
  return progress(replayStarted(dealt), now)
}
