/** Breaking Black's bot. Nothing is hidden, so all that it guesses is each rival's style. */
import { payoutOf } from '../../../rules/breaking-black/corporation.js'
import { breakingBlack } from '../../../rules/breaking-black/index.js'
import type {
  BreakingBlack,
  Move,
  ShareAction,
  State,
} from '../../../rules/breaking-black/model.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { seatsStillIn } from '../../../rules/seats-out.js'
import { anyOf } from '../choosing.js'
import type { Problem } from '../search.js'
import { searchingBot } from '../searching-bot.js'
import { dealInShares, foundWith, investAll, sellAll } from './dealing.js'
import { Draft } from './draft.js'
import { workTiers } from './production.js'
import { FAIR_TRADER, GENEROUS, INVESTOR, SHREWD, type Style } from './style.js'

/** Long enough for a new corporation to reach the winning worth alone. */
const ROUNDS_AHEAD = 20
/** With many corporations it looks fewer rounds ahead, or a move would take too long. */
const CORPORATE_TURNS_AHEAD = 90
/** A lead beyond this adds little, so that a bot which is far ahead ends the game. */
const CLEAR_LEAD = 40
/** A small cost, so that a gain is never put off for no reason. */
const COST_OF_A_ROUND = 0.015
/** A game is long and few are played, so a small gain over the usual move may be only chance. */
const MARGIN = 0.2

const RIVAL_STYLES: readonly Style[] = [FAIR_TRADER, INVESTOR, SHREWD]

/** Each differs from the bot's own style in one habit. */
const VARIATIONS: readonly Partial<Style>[] = [
  { limits: FAIR_TRADER.limits },
  { limits: [6, 10, 14, 19] },
  { asks: [] },
  { asks: FAIR_TRADER.asks },
  { batch: 0 },
  { batch: 2 },
  { batch: 4 },
  { worthPerChain: 15 },
  { worthPerChain: 40 },
]

function moveInStyle(state: State, seat: Seat, style: Style): Move {
  const draft = new Draft(state, seat)
  workTiers(draft, style)
  dealInShares(draft, style)
  return draft.move
}

/** The usual work in the tiers, with no deal in shares, and with each single deal. */
function otherDeals(state: State, seat: Seat): Move[] {
  const afterWork = (): Draft => {
    const draft = new Draft(state, seat)
    workTiers(draft, SHREWD)
    return draft
  }
  const { market, cash, move } = afterWork()
  const deals: ShareAction[] = [
    ...market.corporations.map((each) => investAll(each, cash)),
    ...market.corporations.map((each) => sellAll(each, seat)),
    foundWith(cash),
  ]
  const withDeal = (deal: ShareAction): Move => {
    const draft = afterWork()
    draft.add(deal)
    return draft.move
  }
  return [move, ...deals.filter(({ count }) => count > 0).map(withDeal)]
}

function leadOf({ market, exits }: State, seat: Seat): number {
  const payouts = payoutOf(market)
  const rivals = seatsStillIn(exits, payouts.length).filter((other) => other !== seat)
  return atSeat(payouts, seat) - Math.max(...rivals.map((rival) => atSeat(payouts, rival)))
}

function problemOf(now: State, seat: Seat): Problem<BreakingBlack> {
  const styles = [SHREWD, ...VARIATIONS.map((variation) => ({ ...SHREWD, ...variation }))]
  const inStyles = styles.map((style) => moveInStyle(now, seat, style))
  const { corporations, cash } = now.market
  const turnsInRound = Math.max(corporations.length, cash.length)
  const roundsAhead = Math.min(ROUNDS_AHEAD, CORPORATE_TURNS_AHEAD / turnsInRound)
  return {
    seat,
    candidates: [...inStyles, ...otherDeals(now, seat)],
    margin: MARGIN,
    guess(random) {
      const guessed = cash.map(() => anyOf(RIVAL_STYLES, random)).with(seat - 1, SHREWD)
      return {
        state: now,
        quickMove: (state, mover) => moveInStyle(state, mover, atSeat(guessed, mover)),
      }
    },
    isFarEnough: ({ round }) => round > now.round + roundsAhead,
    judge: (state) => Math.tanh(leadOf(state, seat) / CLEAR_LEAD) - COST_OF_A_ROUND * state.round,
  }
}

export const breakingBlackBot = searchingBot<BreakingBlack>({
  rules: breakingBlack,
  work: 2500,
  decide: ({ view }, seat, search) => search(problemOf(view, seat)),
  casualMove: (view, seat) => moveInStyle(view, seat, GENEROUS),
  fallback: () => ({ actions: [] }),
})
