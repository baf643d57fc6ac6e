/** Business's lines in a protocol's header: any deck of the players' own, and what chance gave. */

import { type Outcome, ok } from '../../support/outcome.js'
import {
  badField,
  fieldText,
  OPTIONS_KEY,
  optionsField,
  readOptionWords,
  refuseSeatCount,
} from '../header-fields.js'
import { numbersUpTo } from '../numbers.js'
import type { HeaderField, Setup } from '../ruleset.js'
import { type Bundle, printBundle, readBundle } from './bundle.js'
import { MONTHS, SEATS } from './constants.js'
import { piecesOf, printCard, readCard } from './deck-text.js'
import type { Deal } from './draws.js'
import { type Deck, deckSchema, type Options } from './model.js'
import { deckOf } from './options.js'
import type { Business } from './state.js'

export const HEADER_KEYS = {
  ...OPTIONS_KEY,
  Bag: ['мешок'],
  Card: ['карта'],
  Months: ['месяцы'],
  Start: ['старт'],
  Lots: ['лоты'],
  Rolls: ['кубики'],
}

const DESIGNER = 'designer-payouts'

const printLots = (lots: readonly Bundle[]): string =>
  lots.map((lot) => printBundle(lot)).join(' / ')

function writeDeck({ bag, cards }: Deck): HeaderField[] {
  const lines = cards.map((card) => printCard(card))
  const cardFields = lines.map((value, index) => ({ key: 'Card', seat: index + 1, value }))
  return [{ key: 'Bag', value: printBundle(bag) }, ...cardFields]
}

export function writeHeader({ options, deal }: Setup<Business>): HeaderField[] {
  const [start = [], ...months] = deal.draws
  return [
    ...optionsField([options.payouts === 'designer' && DESIGNER]),
    ...(options.deck ? writeDeck(options.deck) : []),
    { key: 'Months', value: deal.cards.join(' ') },
    { key: 'Start', value: printLots(start) },
    ...months.flatMap((lots, index) => [
      { key: 'Lots', seat: index + 1, value: printLots(lots) },
      { key: 'Rolls', seat: index + 1, value: deal.rolls[index + 1]?.join(' ') ?? '' },
    ]),
  ].filter(({ value }) => value !== '')
}

const numbersIn = (text: string): number[] =>
  text
    .split(/[ ,;]+/)
    .filter(Boolean)
    .map(Number)

function readDeck(fields: readonly HeaderField[]): Outcome<Deck | undefined> {
  const lines = fields.filter(({ key }) => key === 'Card')
  if (lines.length === 0 && fieldText(fields, 'Bag') === '') return ok(undefined)
  const cardTexts = numbersUpTo(lines.length).map((number) => fieldText(fields, 'Card', number))
  const cards = cardTexts.map(readCard)
  const bag = readBundle(fieldText(fields, 'Bag'))
  const { data, error } = deckSchema.safeParse({ bag, cards })
  if (data) return ok(data)
  const cardIndex = error?.issues[0]?.path[1]
  const field =
    typeof cardIndex === 'number' ? { key: 'Card', seat: cardIndex + 1 } : { key: 'Bag' }
  return badField(field, 'business.header.deck')
}

const allBetweenOneAnd = (most: number, numbers: readonly number[]): boolean =>
  numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= most)

function readDeal(fields: readonly HeaderField[], options: Options): Outcome<Deal> {
  const cards = numbersIn(fieldText(fields, 'Months'))
  const count = deckOf(options).cards.length
  const hasRepeats = new Set(cards).size < cards.length
  if (cards.length > MONTHS || hasRepeats || !allBetweenOneAnd(count, cards)) {
    return badField({ key: 'Months' }, 'business.header.months', { count })
  }
  const draws: Bundle[][] = []
  const rolls: number[][] = []
  // The `Start` line comes first, and has no number.
  for (const month of [undefined, ...numbersUpTo(MONTHS)]) {
    const key = month ? 'Lots' : 'Start'
    const lots = piecesOf(fieldText(fields, key, month)).map(readBundle)
    const dice = numbersIn(fieldText(fields, 'Rolls', month))
    if (!lots.every((lot) => lot !== null)) {
      return badField({ key, seat: month }, 'business.header.lots')
    }
    if (!allBetweenOneAnd(6, dice)) {
      return badField({ key: 'Rolls', seat: month }, 'business.header.rolls')
    }
    draws.push(lots)
    rolls.push(dice)
  }
  return ok({ cards, draws, rolls, chance: null })
}

export function readHeader(
  fields: readonly HeaderField[],
  seatCount: number,
): Outcome<Setup<Business>> {
  const words = refuseSeatCount(seatCount, SEATS) ?? readOptionWords(fields, [DESIGNER])
  if (!words.ok) return words
  const deck = readDeck(fields)
  if (!deck.ok) return deck
  const options: Options = {
    payouts: words.value.length > 0 ? 'designer' : 'standard',
    ...(deck.value && { deck: deck.value }),
  }
  const deal = readDeal(fields, options)
  return deal.ok ? ok({ options, seatCount, deal: deal.value }) : deal
}
