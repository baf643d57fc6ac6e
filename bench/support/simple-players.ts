/** A random and a greedy player of each game, for the bots to be measured against. */

import { businessMove } from '../../scripts/support/business-player.js'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { foundWith, investAll } from '../../src/analysis/bots/breaking-black/dealing.js'
import { Draft } from '../../src/analysis/bots/breaking-black/draft.js'
import { workTiers } from '../../src/analysis/bots/breaking-black/production.js'
import { FAIR_TRADER } from '../../src/analysis/bots/breaking-black/style.js'
import { playsOf } from '../../src/analysis/bots/broker/plays.js'
import { rideRise } from '../../src/analysis/bots/broker/turns.js'
import { waysToSell, withReturns } from '../../src/analysis/bots/business/sales.js'
import { anyOf, bestOf } from '../../src/analysis/bots/choosing.js'
import type { Random } from '../../src/analysis/bots/search.js'
import { shuffled } from '../../src/analysis/random.js'
import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import type { Aktsioner } from '../../src/rules/aktsioner/state.js'
import type { Action, BreakingBlack } from '../../src/rules/breaking-black/model.js'
import { CARD_SETUP } from '../../src/rules/broker/constants.js'
import { broker } from '../../src/rules/broker/index.js'
import { type Broker, stateFromView } from '../../src/rules/broker/state.js'
import { BID_STEP, LEAST_BID } from '../../src/rules/business/constants.js'
import type { Business } from '../../src/rules/business/state.js'
import { numbersUpTo } from '../../src/rules/numbers.js'
import type { GameTypes, Ruleset } from '../../src/rules/ruleset.js'
import { atSeat, type Seat } from '../../src/rules/seat.js'
import { choicesFor, type Deck, printPlay } from '../../src/rules/stocks/card.js'
import type { TableView } from '../../src/rules/stocks/model.js'
import { unwrap } from '../../src/support/outcome.js'

export interface SimplePlayers<T extends GameTypes = GameTypes> {
  random(view: T['view'], seat: Seat, random: Random): T['move']
  greedy(view: T['view'], seat: Seat, random: Random): T['move']
}

const TRADES = ['-', '0', '*b', '*r', '*y', '*g']

/** Any card, between two trades that each do nothing, sell all, or go all in on any colour. */
function anyTurn<T extends GameTypes & { view: TableView }>(
  rules: Ruleset<T>,
  deck: Deck,
  view: T['view'],
  random: Random,
): T['move'] {
  for (;;) {
    const card = deck.named(anyOf(view.hand ?? [], random))
    const play = printPlay(card, anyOf(choicesFor(card), random))
    const text = `${anyOf(TRADES, random)} / ${play} / ${anyOf(TRADES, random)}`
    const move = rules.parseMove(view, text)
    if (move.ok && rules.preview(view, move.value).ok) return move.value
  }
}

export const aktsionerPlayers: SimplePlayers<Aktsioner> = {
  random: (view, _, random) => anyTurn(aktsioner, DECK, view, random),
  greedy: (view) => unwrap(aktsioner.parseMove(view, greedyMove(view))),
}

const brokerPlayers: SimplePlayers<Broker> = {
  random: (view, _, random) =>
    view.question ? { keep: {} } : anyTurn(broker, CARD_SETUP.deck, view, random),
  greedy(view, seat) {
    if (view.question) return { keep: {} }
    const state = stateFromView(view)
    const turns = playsOf(state, seat).map((play) => rideRise(state, seat, play))
    return bestOf(turns, (turn) => {
      const after = unwrap(broker.preview(view, turn)).view
      return atSeat(after.seats, seat).capital
    })
  },
}

const HIGHEST_RANDOM_BID = 50
/** The best of those that `bench/business.ts` tries. */
const GREEDY_BOLDNESS = 0.25

const businessPlayers: SimplePlayers<Business> = {
  random(view, seat, random) {
    const { shares, cash } = atSeat(view.seats, seat)
    if (view.phase !== 'bid')
      return withReturns(view, anyOf(waysToSell(view, shares), random), random)
    const most = Math.min(cash ?? 0, HIGHEST_RANDOM_BID)
    const bids = numbersUpTo(most).filter((bid) => bid >= LEAST_BID && bid % BID_STEP === 0)
    return { bid: anyOf(bids, random), lots: shuffled(numbersUpTo(view.lots.length), random) }
  },
  greedy: (view) => businessMove(view, GREEDY_BOLDNESS),
}

const breakingBlackPlayers: SimplePlayers<BreakingBlack> = {
  random(view, seat, random) {
    const draft = new Draft(view, seat)
    const upTo = (most: number): number => anyOf(numbersUpTo(most), random)
    const names = view.market.corporations.map(({ name }) => name)
    const name = (): string => anyOf([...names, 'X'], random)
    const work = [5, 4, 3, 2, 1].flatMap((tier): Action[] => [
      { do: 'build', tier, count: 1 },
      { do: 'buy', tier, count: 1, ...(tier > 1 && { from: name() }) },
      { do: 'refine', tier, count: 1 },
      { do: 'price', tier, price: upTo(20) },
    ])
    const deals: Action[] = [
      { do: anyOf(['invest', 'sell'] as const, random), corporation: name(), count: upTo(5) },
      { do: 'found', count: 4 + upTo(6) },
    ]
    for (const action of [...work, ...deals]) if (random() < 0.5) draft.add(action)
    return draft.move
  },
  greedy(view, seat, random) {
    const draft = new Draft(view, seat)
    // The game has no chance, so without this every game would be the same.
    const varied = (figure: number): number => figure + anyOf([-1, 0, 1], random)
    const { asks, batch } = FAIR_TRADER
    workTiers(draft, { ...FAIR_TRADER, asks: asks.map(varied), batch: varied(batch) })
    for (const corporation of draft.market.corporations) {
      draft.add(investAll(corporation, draft.cash))
    }
    if (!draft.market.corporations.some(({ runner }) => runner === seat)) {
      draft.add(foundWith(draft.cash))
    }
    return draft.move
  },
}

export const SIMPLE_PLAYERS: Readonly<Record<string, SimplePlayers>> = {
  aktsioner: aktsionerPlayers,
  broker: brokerPlayers,
  business: businessPlayers,
  'breaking-black': breakingBlackPlayers,
}
