/** What a corporation is worth, who runs it, and what it is called. */
import { sumOf } from '../numbers.js'
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import { FACTORY_PRICE, SHARES, WINNING_WORTH } from './constants.js'
import type { Corporation, Market, Tier } from './model.js'

/** Letters that look the same in both alphabets, so that either keyboard can type them. */
const LATIN = 'ABCEHKMOPX'
const CYRILLIC = 'АВСЕНКМОРХ'

/** A, B, C, E, …, X, then AA. No name is used twice in a game. */
export function nameOf(index: number): string {
  const last = LATIN.charAt(index % LATIN.length)
  return index < LATIN.length ? last : nameOf(Math.floor(index / LATIN.length) - 1) + last
}

export function readName(word: string): string | null {
  const letters = [...word.toUpperCase()].map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
  const hasLength = letters.length >= 1 && letters.length <= 3
  return hasLength && letters.every((letter) => LATIN.includes(letter)) ? letters.join('') : null
}

export const worthOf = ({ cash, tiers }: Corporation): number =>
  tiers.reduce((sum, { factories }) => sum + FACTORY_PRICE * factories, cash)

export const unsoldOf = ({ shares }: Corporation): number =>
  shares.reduce((left, held) => left - held, SHARES)

export const priceOfShares = (corporation: Corporation, count: number): number =>
  Math.floor((count * worthOf(corporation)) / SHARES)

export const costOfShares = (corporation: Corporation, count: number): number =>
  Math.max(1, priceOfShares(corporation, count))

/** Each seat's money if the game were paid out now. */
export function payoutOf({ cash, corporations }: Market): number[] {
  const sharesWorth = (index: number): number =>
    sumOf(corporations, (each) => priceOfShares(each, each.shares[index] ?? 0))
  return cash.map((own, index) => own + sharesWorth(index))
}

/** Every seat, going left from this one and ending with it. */
export const seatsAfter = (seat: Seat, seatCount: number): Seat[] =>
  seatsUpTo(seatCount).map((step) => ((seat + step - 1) % seatCount) + 1)

export const findCorporation = (
  { corporations }: Market,
  name: string | null | undefined,
): Corporation | undefined => corporations.find((each) => each.name === name)

/** The largest holder runs it. A tie goes to the present runner, then to the next on their left. */
function runnerOf({ runner, shares }: Corporation): Seat {
  const most = Math.max(...shares)
  if (atSeat(shares, runner) === most) return runner
  return seatsAfter(runner, shares.length).find((seat) => atSeat(shares, seat) === most) ?? runner
}

/** Closes corporations that nobody holds, names the runners, and notes a winning net worth. */
export function settle(market: Market): Market {
  const held = market.corporations.filter((each) => unsoldOf(each) < SHARES)
  const corporations = held.map((each) => {
    const runner = runnerOf(each)
    return runner === each.runner ? each : { ...each, runner }
  })
  const hasWinner = corporations.some((each) => worthOf(each) >= WINNING_WORTH)
  return { ...market, corporations, reached: market.reached || hasWinner }
}

export const withCorporation = (market: Market, changed: Corporation): Market => ({
  ...market,
  corporations: market.corporations.map((each) => (each.name === changed.name ? changed : each)),
})

export const tierOf = ({ tiers }: Corporation, tier: number): Tier => atSeat(tiers, tier)

/** The corporation with `cash` added to its money, and `more` to one of its tiers. */
export function adjusted(
  corporation: Corporation,
  cash: number,
  tier: number,
  more: Partial<Omit<Tier, 'price'>>,
): Corporation {
  const { factories, raw, refined, price } = tierOf(corporation, tier)
  const changed = {
    factories: factories + (more.factories ?? 0),
    raw: raw + (more.raw ?? 0),
    refined: refined + (more.refined ?? 0),
    price,
  }
  return {
    ...corporation,
    cash: corporation.cash + cash,
    tiers: corporation.tiers.with(tier - 1, changed),
  }
}
