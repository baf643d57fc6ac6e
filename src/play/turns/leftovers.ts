/** The offers and plans that an action puts an end to. Each end is logged, so that it can be told. */
import { type Action, whyCannotAct } from '../../rules/game.js'
import { withIncident } from '../store/events.js'
import { type Offer, offerSchema } from '../store/incidents.js'
import type { LoadedGame } from '../store/stored-game.js'
import { seatedPlayers, withoutOffers, withPlayer } from './players.js'
import { requestStands } from './takeback-terms.js'

/** Moving without agreeing declines an offer. An offer also lapses when a player goes out. */
function outlives(offer: Offer, action: Action, loaded: LoadedGame): boolean {
  if (offer === 'takeback') return requestStands(loaded)
  if (action.kind !== 'move') return action.kind === 'resume'
  return seatedPlayers(loaded).some(
    (player) => player.seat === action.seat && player.offer === offer,
  )
}

export function lapseOffers(
  loaded: LoadedGame,
  action: Action,
  now: Date,
  kinds: readonly Offer[] = offerSchema.options,
): LoadedGame {
  const players = seatedPlayers(loaded)
  const open = kinds.filter((offer) => players.some((each) => each.offer === offer))
  const lapsing = open.filter((offer) => !outlives(offer, action, loaded))
  const mover = action.kind === 'move' ? action.seat : null
  let after = loaded
  for (const offer of lapsing) {
    after = withIncident(withoutOffers(after, offer), mover, { kind: 'offer-lapsed', offer }, now)
  }
  return after
}

/** Drops the plans of those who will not move again, and after a take-back everyone's. */
export function dropPlans(loaded: LoadedGame, action: Action, now: Date): LoadedGame {
  const why = action.kind === 'takeback' ? 'takeback' : 'out'
  let after = loaded
  for (const player of seatedPlayers(loaded)) {
    const { seat, accountId } = player
    if (why === 'out' && !whyCannotAct(loaded.game, seat)) continue
    const hasJustMoved = action.kind === 'move' && action.seat === seat
    const plans = hasJustMoved ? (['conditions'] as const) : (['held', 'conditions'] as const)
    for (const plan of plans.filter((each) => player[each] !== null)) {
      const cleared = withPlayer(after, accountId, { [plan]: null })
      after = withIncident(cleared, seat, { kind: 'plan-dropped', plan, why }, now)
    }
  }
  return after
}
