/** A guess at the other hands in Broker, and the quick players who play them. */
import { CARD_SETUP } from '../../../rules/broker/constants.js'
import type { Move, View } from '../../../rules/broker/model.js'
import { type Broker, type State, stateFromView } from '../../../rules/broker/state.js'
import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { CardName } from '../../../rules/stocks/card.js'
import { shuffled } from '../../random.js'
import { bestOf } from '../choosing.js'
import type { Guess, Random } from '../search.js'
import { playRater, playsOf } from './plays.js'
import { rideRise } from './turns.js'

function unseenCards(view: View, size: string): CardName[] {
  const pile = CARD_SETUP.deck.pile(size)
  const known = [...(view.hand ?? []), ...view.seats.flatMap(({ played }) => played)]
  for (const name of known) {
    const index = pile.indexOf(name)
    if (index >= 0) pile.splice(index, 1)
  }
  return pile
}

function guessHands(view: View, random: Random): CardName[][] {
  const piles = Object.entries(CARD_SETUP.hand).map(([size, dealt]) => {
    const cards = shuffled(unseenCards(view, size), random)
    return { size, dealt, cards }
  })
  return view.seats.map(({ played }, index) => {
    if (index + 1 === view.you) return view.hand ?? []
    return piles.flatMap(({ size, dealt, cards }) =>
      cards.splice(0, dealt - CARD_SETUP.deck.countOfSize(played, size)),
    )
  })
}

/** Those who have given their sealed answer to a question are taken to keep nothing. */
function guessState(view: View, random: Random): State {
  const state = { ...stateFromView(view), hands: guessHands(view, random) }
  if (!view.question) return state
  const { mover, colours, seats: waiting } = view.question
  const answered = seatsUpTo(view.seats.length).filter(
    (seat) => seat !== mover && !waiting.includes(seat),
  )
  const answers = answered.map((seat) => ({ seat, keep: {} }))
  return { ...state, mover, question: { colours, waiting, answers } }
}

export function guessBroker(view: View, random: Random): Guess<Broker> {
  // A rival may be anything from one who grabs each gain to one as careful as the bot.
  const foresight = view.seats.map((_, index) => (index + 1 === view.you ? 1 : random()))
  function quickMove(state: State, seat: Seat): Move {
    if (state.question) return { keep: {} }
    const rate = playRater(state, seat, atSeat(foresight, seat))
    return rideRise(state, seat, bestOf(playsOf(state, seat), rate))
  }
  return { state: guessState(view, random), quickMove }
}
