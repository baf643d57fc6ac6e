/** Offers to end a game by agreement: as a draw, or by calling it off. */
import type { Context } from '../../db/database.js'
import { failure } from '../../support/failure.js'
import { HOUR } from '../../support/time.js'
import { announce } from '../announcements.js'
import type { GameReport, Offer } from '../read/report.js'
import type { GameRef } from '../store/game-ref.js'
import { cancelGame, takeAction } from './actions.js'
import { changeAsPlayer } from './player-command.js'
import { playersStillIn, requireStillIn, withoutOffers, withPlayer } from './players.js'
import { progress } from './progress.js'

/** An offer that is made and dropped over and over sends only one letter an hour. */
const occasionOf = (what: Offer, now: Date): string => `${what}:${Math.floor(now.getTime() / HOUR)}`

/** Makes the offer, or agrees to it. The game ends when all who are still in have agreed. */
export function offer(
  context: Context,
  accountId: number,
  ref: GameRef,
  what: Offer,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    const hasEndedSo = loaded.game.steps.at(-1)?.action.kind === what
    if (hasEndedSo) return null
    requireStillIn(loaded, player)
    if (what === 'cancel' && loaded.stored.set.tournamentId) {
      throw failure('conflict', 'tournament-game')
    }
    const offered = withPlayer(loaded, accountId, { offer: what })
    const undecided = playersStillIn(offered).filter((other) => other.offer !== what)
    if (undecided.length === 0) {
      if (what === 'draw') return takeAction(offered, { kind: 'draw' }, now)
      return cancelGame(offered, 'agreed', now)
    }
    const details = { from: accountId, offer: what }
    const news = undecided.map((other) =>
      announce('offer-made', loaded, other.accountId, details, occasionOf(what, now)),
    )
    return progress(offered, now, news)
  })
}

/** Withdraws one's own offer, or declines another's: either way it cannot come about. */
export function dropOffer(
  context: Context,
  accountId: number,
  ref: GameRef,
  what: Offer,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    requireStillIn(loaded, player)
    const offering = playersStillIn(loaded).filter((other) => other.offer === what)
    const declined = player.offer === what ? [] : offering
    const details = { from: accountId, offer: what }
    const news = declined.map((other) =>
      announce('offer-declined', loaded, other.accountId, details, occasionOf(what, now)),
    )
    return progress(withoutOffers(loaded, what), now, news)
  })
}
