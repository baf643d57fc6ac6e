/** Broker's bot: which moves it weighs, and how it judges where they lead. */
import { CARD_SETUP, KEEP_PRICE } from '../../../rules/broker/constants.js'
import { broker } from '../../../rules/broker/index.js'
import type { Move, View } from '../../../rules/broker/model.js'
import { type Broker, type State, seatsInPlay, stateFromView } from '../../../rules/broker/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { capitalsIn } from '../../../rules/stocks/market.js'
import { anyOf, bestFirst } from '../choosing.js'
import { playFirstCard } from '../first-card.js'
import type { Problem, Random } from '../search.js'
import { searchingBot } from '../searching-bot.js'
import { guessBroker } from './guess.js'
import { CAPITAL_CUSHION, type CardPlay, playRater, playsOf } from './plays.js'
import { ALL_CASH, allInOnRise, beginTurn, type TradePlan } from './turns.js'

const PLAYS_WEIGHED = 6
/** The search looks about this many turns ahead, to the end of one of the bot's own. */
const TURNS_AHEAD = 10
/** How often a casual player buys the stock that it is about to raise. */
const CASUAL_BUYING = 0.6

const SECOND_TRADES: readonly TradePlan[] = [
  ALL_CASH,
  ...COLOURS.map((colour) => ({ buy: [colour] })),
]

/** Shares bought before a rise are locked, so one who holds some may do better to buy no more. */
function firstTrades({ position }: State, seat: Seat, play: CardPlay): TradePlan[] {
  const { colour } = play.rise
  const isHeld = atSeat(position.seats, seat).shares[colour] > 0
  return isHeld ? [allInOnRise(play), { buy: [], hold: colour }] : [allInOnRise(play)]
}

function turnsToWeigh(state: State, seat: Seat): Move[] {
  const plays = bestFirst(playsOf(state, seat), playRater(state, seat)).slice(0, PLAYS_WEIGHED)
  return plays.flatMap((play) =>
    firstTrades(state, seat, play).flatMap((first) =>
      SECOND_TRADES.map(beginTurn(state, seat, play, first)),
    ),
  )
}

function answersToWeigh(view: View, seat: Seat, sunk: readonly Colour[]): Move[] {
  const { shares, cash } = atSeat(view.seats, seat)
  const keeps = sunk.flatMap((colour) => {
    const most = Math.min(shares[colour], Math.floor(cash / KEEP_PRICE))
    return most > 0 ? [{ [colour]: most }, { [colour]: Math.ceil(most / 2) }] : []
  })
  return [{}, ...keeps].map((keep) => ({ keep }))
}

/** The lead over the richest rival. A huge lead or loss counts for little more than a clear one. */
function judge(state: State, seat: Seat): number {
  const capitals = capitalsIn(state.position).map((capital) => capital + CAPITAL_CUSHION)
  const rivals = seatsInPlay(state).filter((other) => other !== seat)
  const richest = Math.max(...rivals.map((other) => atSeat(capitals, other)))
  return Math.asinh(2 * Math.log(atSeat(capitals, seat) / richest))
}

function problemOf(view: View, seat: Seat): Problem<Broker> {
  const known = stateFromView(view)
  const ownTurnsAhead = 1 + Math.ceil(TURNS_AHEAD / seatsInPlay(known).length)
  const cardsToPlay = atSeat(known.played, seat).length + ownTurnsAhead
  return {
    seat,
    candidates: view.question
      ? answersToWeigh(view, seat, view.question.colours)
      : turnsToWeigh(known, seat),
    guess: (random) => guessBroker(view, random),
    // So near the end, the game is played out.
    isFarEnough: ({ played, question }) =>
      cardsToPlay < view.rounds && !question && atSeat(played, seat).length >= cardsToPlay,
    judge: (state) => judge(state, seat),
  }
}

function casualMove(view: View, seat: Seat, random: Random): Move {
  if (view.question) return { keep: {} }
  const state = stateFromView(view)
  const play = anyOf(playsOf(state, seat), random)
  const first = random() < CASUAL_BUYING ? allInOnRise(play) : { buy: [], hold: play.rise.colour }
  return beginTurn(state, seat, play, first)(ALL_CASH)
}

export const brokerBot = searchingBot<Broker>({
  rules: broker,
  work: 10_000,
  decide: ({ view }, seat, search) => search(problemOf(view, seat)),
  casualMove,
  fallback: (view) =>
    view.question ? { keep: {} } : { ...playFirstCard(CARD_SETUP.deck, view), keep: {} },
})
