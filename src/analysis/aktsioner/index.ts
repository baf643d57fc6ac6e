import { aktsioner } from '../../rules/aktsioner/index.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import { atSeat } from '../../rules/seat.js'
import { withoutCards } from '../../rules/stocks/card.js'
import type { Engine } from '../engine.js'
import { judge } from './judge.js'
import { outlook } from './outlook.js'
import { Search } from './search.js'

export const aktsionerEngine: Engine<Aktsioner> = {
  choose(seen, effort) {
    const best = new Search(seen, effort).best()
    if (!best) throw new Error('An empty hand was asked to move')
    return best.move
  },
  judge,
  outlook,
  knownTo(seat, now, whole) {
    const view = aktsioner.view(now.state, seat)
    if (view.hand) return view
    const playedSoFar = atSeat(now.state.played, seat)
    return { ...view, hand: withoutCards(atSeat(whole.state.played, seat), playedSoFar) }
  },
  canChoose: ({ hand }) => Boolean(hand?.length),
  withoutAmounts: ({ card, choose }) => [card, ...choose].join(' '),
}
