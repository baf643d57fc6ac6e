/** What the players can agree on: a draw, calling the game off, or taking a move back. */
import type { Context } from '../../db/database.js'
import type { NewJob } from '../../db/jobs.js'
import { failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { accepted } from '../accepted.js'
import { announce } from '../announcements.js'
import type { GameReport } from '../read/report.js'
import type { Decision } from '../store/decision.js'
import { eventsOfOpenTurn, withIncident } from '../store/events.js'
import type { GameRef } from '../store/game-ref.js'
import type { Offer } from '../store/incidents.js'
import type { LoadedGame } from '../store/stored-game.js'
import { cancelGame, takeAction } from './actions.js'
import { changeAsPlayer } from './player-command.js'
import {
  isBot,
  offerOf,
  playersStillIn,
  requireStillIn,
  type SeatedPlayer,
  withoutOffers,
  withPlayer,
} from './players.js'
import { progress } from './progress.js'
import { takebackFor } from './takeback-terms.js'

/** Each offer is a letter to the others, and stays in the log for good. */
const MOST_OFFERS_A_TURN = 5

const OTHER_MOVE = refuse('stale-turn', 'takeback.refusal.other-move')

const offering = (loaded: LoadedGame, what: Offer): SeatedPlayer[] =>
  playersStillIn(loaded).filter(({ offer }) => offer === what)

function requireFewOffers(loaded: LoadedGame, { seat }: SeatedPlayer): void {
  const own = eventsOfOpenTurn(loaded).filter((event) => event.seat === seat)
  if (own.filter(({ kind }) => kind === 'offer-made').length >= MOST_OFFERS_A_TURN) {
    throw failure('too-many', 'too-many-offers', { count: MOST_OFFERS_A_TURN })
  }
}

function endOffer(loaded: LoadedGame, player: SeatedPlayer, what: Offer, now: Date): LoadedGame {
  const kind = player.offer === what ? 'offer-withdrawn' : 'offer-declined'
  return withIncident(withoutOffers(loaded, what), player.seat, { kind, offer: what }, now)
}

/** A player stands behind one offer at a time, so any earlier one is withdrawn. */
function withConsent(loaded: LoadedGame, player: SeatedPlayer, what: Offer, now: Date): LoadedGame {
  const isNew = offering(loaded, what).length === 0
  if (isNew) requireFewOffers(loaded, player)
  const earlier = offerOf(player)
  const cleared = earlier ? endOffer(loaded, player, earlier, now) : loaded
  const consenting = withPlayer(cleared, player.accountId, { offer: what })
  const kind = isNew ? 'offer-made' : 'offer-agreed'
  return withIncident(consenting, player.seat, { kind, offer: what }, now)
}

function tell(
  kind: 'offer-made' | 'offer-declined',
  loaded: LoadedGame,
  listeners: readonly SeatedPlayer[],
  details: { from: number; offer: Offer },
): NewJob[] {
  const occasion = loaded.stored.events.length
  return listeners.map(({ accountId }) => announce(kind, loaded, accountId, details, occasion))
}

/** Records the player's consent, and does `carryOut` once nobody else's is needed. */
function consent(
  loaded: LoadedGame,
  player: SeatedPlayer,
  what: Offer,
  now: Date,
  carryOut: (agreed: LoadedGame) => Decision,
): Decision | null {
  if (player.offer === what) return null
  const isNew = offering(loaded, what).length === 0
  const after = withConsent(loaded, player, what, now)
  // A bot always grants a take-back. Were it asked, its move might get in first.
  const isAsked = ({ offer, accountId }: SeatedPlayer): boolean =>
    offer !== what && !(what === 'takeback' && isBot(loaded.stored, accountId))
  const undecided = playersStillIn(after).filter(isAsked)
  if (undecided.length === 0) return carryOut(withoutOffers(after, what))
  const details = { from: player.accountId, offer: what }
  return progress(after, now, isNew ? tell('offer-made', after, undecided, details) : [])
}

function consentToEnd(
  loaded: LoadedGame,
  player: SeatedPlayer,
  what: 'draw' | 'cancel',
  now: Date,
): Decision | null {
  const hasEndedSo = loaded.game.steps.at(-1)?.action.kind === what
  if (hasEndedSo) return null
  requireStillIn(loaded, player)
  if (what === 'cancel' && loaded.stored.set.tournamentId) {
    throw failure('conflict', 'tournament-game')
  }
  return consent(loaded, player, what, now, (agreed) =>
    what === 'draw' ? takeAction(agreed, { kind: 'draw' }, now) : cancelGame(agreed, 'agreed', now),
  )
}

/** A request that names no turn is a repeat if a take-back was the last thing done. */
function isTakenBackAlready(loaded: LoadedGame, turn: number | undefined): boolean {
  const { steps } = loaded.game
  if (turn !== undefined) return steps.some((step) => step.turn === turn && step.isTakenBack)
  return steps.at(-1)?.action.kind === 'takeback' && offering(loaded, 'takeback').length === 0
}

function consentToTakeback(
  loaded: LoadedGame,
  player: SeatedPlayer,
  turn: number | undefined,
  now: Date,
): Decision | null {
  if (isTakenBackAlready(loaded, turn)) return null
  const target = accepted(takebackFor(loaded, player.seat))
  if (turn !== undefined && turn !== target.turn) accepted(OTHER_MOVE)
  return consent(loaded, player, 'takeback', now, (agreed) =>
    takeAction(agreed, { kind: 'takeback', seat: target.seat }, now),
  )
}

/**
 * Makes the offer, or agrees to it. It comes about when all who are still in have agreed. For a
 * take-back, `turn` is that of the move, so that a late request cannot undo another one.
 */
export function offer(
  context: Context,
  accountId: number,
  ref: GameRef,
  what: Offer,
  turn?: number,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) =>
    what === 'takeback'
      ? consentToTakeback(loaded, player, turn, now)
      : consentToEnd(loaded, player, what, now),
  )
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
    const agreed = offering(loaded, what)
    if (agreed.length === 0) return null
    const after = endOffer(loaded, player, what, now)
    const others = agreed.filter(({ seat }) => seat !== player.seat)
    const news = tell('offer-declined', after, others, { from: accountId, offer: what })
    return progress(after, now, news)
  })
}
