/**
 * All that chance gives: the cards, the shares from the bag, and the dice. A game on a server
 * draws from its generator. A protocol may have only the record of what was drawn, or both, and
 * then they must agree.
 */

import { type Chance, roll, shuffle } from '../chance.js'
import { numbersUpTo } from '../numbers.js'
import type { Reader } from '../seat.js'
import { addShares, type Bundle, COLOURS, printBundle, sizeOf, timesContained } from './bundle.js'
import { MONTHS, MONTHS_SHOWN } from './constants.js'
import type { Options } from './model.js'
import { deckOf } from './options.js'

export interface Deal {
  /** The number of each month's card, from 1, as far as it is known. */
  readonly cards: readonly number[]
  /** The players' first shares, and then each month's lots. */
  readonly draws: readonly (readonly Bundle[])[]
  /** By month, from index 1, in the order in which they were rolled. */
  readonly rolls: readonly (readonly number[])[]
  readonly chance: Chance | null
}

/** The deal as play uses it up. */
export interface Luck {
  /** What the game began with: a generator, the lines of a header, or both. */
  readonly given: Deal
  /** What has come about, with the generator as it now stands. */
  readonly record: Deal
  /** The first header line that lacks or misstates something that play has reached. */
  readonly fault: string | null
}

export function dealMonths(options: Options, _: number, chance: Chance): Deal {
  const [cards, rest] = shuffle(numbersUpTo(deckOf(options).cards.length), chance)
  return { cards: cards.slice(0, MONTHS), draws: [], rolls: [], chance: rest }
}

export const openingLuck = (given: Deal): Luck => ({
  given,
  record: { cards: [], draws: [], rolls: [], chance: given.chance },
  fault: null,
})

/** Only the first fault is kept. */
function withRecord(luck: Luck, record: Deal, faultyLine: string | null): Luck {
  return { ...luck, record, fault: luck.fault ?? faultyLine }
}

/** Turns up the cards that a month shows. */
export function turnUp(luck: Luck, month: number): Luck {
  const count = Math.min(MONTHS, month + MONTHS_SHOWN - 1)
  const cards = Array.from({ length: count }, (_, index) => luck.given.cards[index] ?? 1)
  const isKnown = luck.given.cards.length >= count
  return withRecord(luck, { ...luck.record, cards }, isKnown ? null : 'Months')
}

/**
 * Stands in where a record has a gap, so that the state stays whole until the fault is reported.
 */
const NO_CHANCE: Chance = { key: '', used: 0 }

function drawBlind(bag: Bundle, sizes: readonly number[], chance: Chance): [Bundle[], Chance] {
  const hat = COLOURS.flatMap((colour) => Array.from({ length: bag[colour] ?? 0 }, () => colour))
  let rest = chance
  const lots = sizes.map((size) => {
    let lot: Bundle = {}
    for (let drawn = 0; drawn < size; drawn++) {
      const [index, next] = roll(rest, hat.length)
      rest = next
      for (const colour of hat.splice(index, 1)) lot = addShares(lot, { [colour]: 1 })
    }
    return lot
  })
  return [lots, rest]
}

const printLots = (lots: readonly Bundle[]): string => lots.map((lot) => printBundle(lot)).join()

function canBeDrawn(lots: readonly Bundle[], bag: Bundle, sizes: readonly number[]): boolean {
  const total = lots.reduce((all, lot) => addShares(all, lot), {})
  return lots.map(sizeOf).join() === sizes.join() && timesContained(bag, total) > 0
}

/** Draws a month's lots. Month 0 is the players' first shares. */
export function draw(
  luck: Luck,
  month: number,
  bag: Bundle,
  sizes: readonly number[],
): [readonly Bundle[], Luck] {
  const { chance } = luck.record
  const written = luck.given.draws[month] ?? []
  const [blind, rest] = drawBlind(bag, sizes, chance ?? NO_CHANCE)
  const isPossible = canBeDrawn(written, bag, sizes)
  const agreesWithSeed = written.length === 0 || printLots(written) === printLots(blind)
  const isRight = chance ? agreesWithSeed : isPossible
  const lots = !chance && isPossible ? written : blind
  const record = {
    ...luck.record,
    draws: [...luck.record.draws, lots],
    rolls: [...luck.record.rolls, []],
    chance: chance && rest,
  }
  const line = month === 0 ? 'Start' : `Lots ${month}`
  return [lots, withRecord(luck, record, isRight ? null : line)]
}

export function rollDie(luck: Luck, month: number): [number, Luck] {
  const { chance, rolls } = luck.record
  const before = rolls[month] ?? []
  const written = luck.given.rolls[month]?.[before.length]
  const [index, rest] = roll(chance ?? { ...NO_CHANCE, used: before.length }, 6)
  const die = chance ? index + 1 : (written ?? index + 1)
  const record = {
    ...luck.record,
    rolls: rolls.with(month, [...before, die]),
    chance: chance && rest,
  }
  const isRight = written === undefined ? chance !== null : written === die
  return [die, withRecord(luck, record, isRight ? null : `Rolls ${month}`)]
}

/** What has come about is public. The generator never is: the seed gives it again. */
export const recordOf = ({ given, record }: Luck, reader: Reader | 'all'): Deal => ({
  ...record,
  cards: reader === 'all' ? given.cards : record.cards,
  chance: null,
})

export const mergeDeals = (known: Deal, dealt: Deal): Deal | null =>
  known.cards.every((card, index) => card === dealt.cards[index])
    ? { ...known, cards: dealt.cards, chance: dealt.chance }
    : null
