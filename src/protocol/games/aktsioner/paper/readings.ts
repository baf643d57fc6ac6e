/** The cards that could have made one row of a blank. */
import { DECK } from '../../../../rules/aktsioner/deck.js'
import type { Turn } from '../../../../rules/aktsioner/model.js'
import { type Aktsioner, isLastRound } from '../../../../rules/aktsioner/state.js'
import { type Game, playText } from '../../../../rules/game.js'
import { atSeat, type Seat } from '../../../../rules/seat.js'
import {
  type CardName,
  changesOf,
  choicesFor,
  printPlay,
  UNRECORDED,
} from '../../../../rules/stocks/card.js'
import { byColour, COLOURS } from '../../../../rules/stocks/colour.js'
import { pricesAfter, shiftOf } from '../../../../rules/stocks/market.js'
import type { Prices } from '../../../../rules/stocks/model.js'
import { type Outcome, ok, refuse } from '../../../../support/outcome.js'
import { unique } from '../../../lists.js'
import type { PaperRow } from './row.js'

const PLAYS = unique([...DECK.pile('small'), ...DECK.pile('big')]).flatMap((name) => {
  const card = DECK.named(name)
  return choicesFor(card).map((choose) => {
    return { name, text: printPlay(card, choose), changes: changesOf(card, choose) }
  })
})

/** Cards of one size that lead to the same position, such as `+50b -40y` and `-40y +50b`. */
export interface Reading {
  readonly size: string
  /** Each card's play, and its whole move. */
  readonly moves: Map<CardName, { readonly play: string; readonly text: string }>
  readonly game: Game<Aktsioner>
}

/** Which copy of a card was played is settled apart, so here any card may be played at any turn. */
export function forgettingCards(game: Game<Aktsioner>): Game<Aktsioner> {
  const hands = game.state.hands.map(() => null)
  const played = game.state.played.map((cards) => cards.map(() => UNRECORDED))
  return { ...game, state: { ...game.state, hands, played } }
}

export function lastTurnOf({ steps }: Game<Aktsioner>): Turn | undefined {
  return steps.at(-1)?.consequences.find((consequence) => consequence.type === 'turn')
}

const areSame = (one: Prices, other: Prices): boolean =>
  COLOURS.every((colour) => one[colour] === other[colour])

const cashIn = ({ afterTrade, cashAfterCard, position, seat }: Turn): number[] => [
  afterTrade.cash,
  cashAfterCard,
  atSeat(position.seats, seat).cash,
]

export function readingOf(game: Game<Aktsioner>, turn: Turn, text: string): Reading {
  const card = DECK.named(turn.move.card)
  const moves = new Map([[card.name, { play: printPlay(card, turn.move.choose), text }]])
  return { size: card.size, moves, game: forgettingCards(game) }
}

/** People spend nearly all their cash, so the reading that leaves the least comes first. */
export function readingsOf(game: Game<Aktsioner>, seat: Seat, row: PaperRow): Outcome<Reading[]> {
  const { position, options } = game.state
  const prices = byColour((colour) => row.prices[colour] ?? position.prices[colour])
  const inOrder = (each: Prices): string => COLOURS.map((colour) => each[colour]).join(' ')
  // A last turn has no trades, and its holdings may be left empty.
  const trade = (part: string): string =>
    isLastRound(game.state) && part.trim() === '0' ? '-' : part
  const readings = new Map<string, Reading & { cash: number }>()
  let refused = refuse('bad-protocol', 'old.paper.no-card', {
    from: inOrder(position.prices),
    to: inOrder(prices),
  })
  for (const { name, text: play, changes } of PLAYS) {
    const shifts = changes.map((change) => shiftOf(position.prices, change))
    const givesPrices = areSame(pricesAfter(position.prices, shifts), prices)
    // In the calm variant a consolidation may have changed the prices first.
    if ((row.card ?? name) !== name || !(givesPrices || options.avoidZeroing)) continue
    const text = `${trade(row.before)} / ${play} / ${trade(row.after)}`
    const next = playText(game, seat, text)
    if (!next.ok && givesPrices) refused = next
    const turn = next.ok && lastTurnOf(next.value)
    if (!turn || !areSame(turn.position.prices, prices)) continue
    const cash = cashIn(turn)
    const wrong = cash.findIndex((sum, at) => (row.cash?.[at] ?? sum) !== sum)
    if (wrong >= 0) {
      const sums = { stated: row.cash?.[wrong] ?? 0, actual: cash[wrong] ?? 0 }
      refused = refuse('bad-protocol', 'old.paper.other-cash', sums)
      continue
    }
    const reading = readingOf(next.value, turn, text)
    const key = JSON.stringify([reading.size, turn.position])
    const same = readings.get(key) ?? { ...reading, cash: cash.at(-1) ?? 0 }
    readings.set(key, same)
    same.moves.set(name, { play, text })
  }
  const found = [...readings.values()].sort((one, other) => one.cash - other.cash)
  return found.length > 0 ? ok(found) : refused
}
