/** What a corporation is worth, who runs it, and what it is called. */
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import { type Corporation, FACTORY_PRICE, type Market, SHARES, WINNING_WORTH } from './model.js'

/** Letters that look the same in both alphabets, so that either keyboard can type them. */
const LATIN = 'ABCEHKMOPX'
const CYRILLIC = 'АВСЕНКМОРХ'

/** A, B, C, E, …, X, then AA. No name is used twice in a game. */
export const nameOf = (index: number): string =>
  (index < LATIN.length ? '' : nameOf(Math.floor(index / LATIN.length) - 1)) +
  LATIN.charAt(index % LATIN.length)

export function readName(word: string): string | null {
  const name = [...word.toUpperCase()]
    .map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter)
    .join('')
  return name.length <= 3 && [...name].every((letter) => LATIN.includes(letter))
    ? name || null
    : null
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
export const payoutOf = ({ cash, corporations }: Market): number[] =>
  cash.map((own, index) =>
    corporations.reduce(
      (sum, corporation) => sum + priceOfShares(corporation, corporation.shares[index] ?? 0),
      own,
    ),
  )

/** Every seat, going left from this one and ending with it. */
export const seatsAfter = (seat: Seat, seatCount: number): Seat[] =>
  seatsUpTo(seatCount).map((step) => ((seat + step - 1) % seatCount) + 1)

export const findCorporation = (
  { corporations }: Market,
  name: string | null | undefined,
): Corporation | undefined => corporations.find((each) => each.name === name)

/** Closes corporations that nobody holds, works out who runs the rest, and notes a winning net worth. */
export function settle(market: Market): Market {
  const corporations = market.corporations
    .filter((corporation) => unsoldOf(corporation) < SHARES)
    .map((corporation) => {
      const { runner, shares } = corporation
      const leader = [runner, ...seatsAfter(runner, shares.length)].find(
        (seat) => atSeat(shares, seat) === Math.max(...shares),
      )
      return { ...corporation, runner: leader ?? runner }
    })
  return {
    ...market,
    corporations,
    reached:
      market.reached || corporations.some((corporation) => worthOf(corporation) >= WINNING_WORTH),
  }
}

export const withCorporations = (market: Market, ...changed: Corporation[]): Market => ({
  ...market,
  corporations: market.corporations.map(
    (corporation) => changed.findLast(({ name }) => name === corporation.name) ?? corporation,
  ),
})
