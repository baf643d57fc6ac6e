import { aktsioner } from '../../rules/aktsioner/index.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import { atSeat } from '../../rules/seat.js'
import { unwrap } from '../../support/outcome.js'
import type { Engine } from '../engine.js'
import { Board } from './board.js'
import { cardNamed } from './plays.js'
import { Search } from './search.js'

export const aktsionerEngine: Engine<Aktsioner> = {
  seatCount: 2,
  choose: (view, effort) => new Search(view, effort).best(),
  judge(view, played, effort) {
    const search = new Search(view, effort)
    const { move, chances } = search.best()
    const { view: after } = unwrap(aktsioner.preview(view, played))
    const playedChances = search.chancesAfter({
      board: Board.of(after),
      rest: (after.hand ?? []).toSorted().map(cardNamed),
    })
    return playedChances >= chances
      ? { best: played, bestChances: playedChances, playedChances }
      : { best: move, bestChances: chances, playedChances }
  },
  knownTo(seat, now, whole) {
    const view = aktsioner.view(now.state, seat)
    if (view.hand) return view
    const playedSoFar = atSeat(now.state.played, seat).length
    const playedLater = atSeat(whole.state.played, seat).slice(playedSoFar)
    return { ...view, hand: playedLater }
  },
  canChoose: ({ hand }) => Boolean(hand?.length),
  withoutAmounts: ({ card, choose }) => [card, ...choose].join(' '),
}
