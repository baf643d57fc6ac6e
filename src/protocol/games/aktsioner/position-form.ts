/** The form in which a position is set up. */
import { FORMATS } from '../../../rules/aktsioner/constants.js'
import { DECK } from '../../../rules/aktsioner/deck.js'
import { writeHeader } from '../../../rules/aktsioner/header.js'
import { type Aktsioner, openingState } from '../../../rules/aktsioner/state.js'
import type { HeaderField, Setup } from '../../../rules/ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { COLOUR_INITIALS, COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, FLOOR } from '../../../rules/stocks/market.js'
import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import type { PositionField, PositionForm, PositionPart } from '../library.js'
import type { Entered } from '../move-form.js'
import { cardText } from '../stocks/signs.js'

type Own = Setup<Aktsioner>

/** Each copy of each card has a field, which says where that copy is. */
const COPIES = [...DECK.pile('big'), ...DECK.pile('small')]
const PLACES = ['Hand', 'Played'] as const
/** These lines of the header have no field, and stay as they are. */
const KEPT_KEYS = ['Format', 'Options', 'Out', 'Order']

const asOptions = (values: readonly string[]): PositionField['options'] =>
  values.map((value) => ({ value, label: value }))

function colourFields(prefix: string, words: Words): PositionField[] {
  return COLOURS.map((paint) => ({
    name: `${prefix}-${paint}`,
    label: words.say('position.form.colour', { colour: paint }),
    paint,
  }))
}

function cardFields(seats: readonly Seat[], words: Words): PositionField[] {
  const placed = PLACES.flatMap((place) =>
    seats.map((seat) => ({
      value: `${place} ${seat}`,
      label: words.say(place === 'Hand' ? 'position.form.held' : 'position.form.played', { seat }),
    })),
  )
  const options = [{ value: '', label: '—' }, ...placed]
  return COPIES.map((name, at) => {
    const card = DECK.named(name)
    return { name: `card-${at}`, label: cardText(card, words), paint: card.colour, options }
  })
}

function partsFor({ options, seatCount }: Own, words: Words): PositionPart[] {
  const say = words.under('position.form')
  const seats = seatsUpTo(seatCount)
  const rounds = range(1, FORMATS[options.format].rounds)
  const prices = asOptions(range(FLOOR / 10, CEILING / 10).map((tens) => String(10 * tens)))
  const movers = seats.map((seat) => ({ value: String(seat), label: say('seat', { seat }) }))
  const turn = [
    { name: 'round', label: say('round'), options: asOptions(rounds.map(String)) },
    { name: 'mover', label: say('mover'), options: movers },
  ]
  const ofSeats = seats.map((seat) => ({
    title: say('holding', { seat }),
    fields: [
      ...colourFields(`shares-${seat}`, words),
      { name: `cash-${seat}`, label: say('cash') },
    ],
  }))
  const priceFields = colourFields('price', words).map((field) => ({ ...field, options: prices }))
  return [
    { title: say('turn'), fields: turn },
    { title: say('prices'), fields: priceFields },
    ...ofSeats,
    {
      title: say('cards'),
      note: say('about-cards'),
      isFolded: true,
      fields: cardFields(seats, words),
    },
  ]
}

function valuesOf(setup: Own): Entered {
  const { round, mover, position, hands, played } = openingState(setup)
  const values: Record<string, string> = { round: String(round), mover: String(mover) }
  for (const colour of COLOURS) values[`price-${colour}`] = String(position.prices[colour])
  for (const seat of seatsUpTo(setup.seatCount)) {
    const { shares, cash } = atSeat(position.seats, seat)
    for (const colour of COLOURS) values[`shares-${seat}-${colour}`] = String(shares[colour])
    values[`cash-${seat}`] = String(cash)
    const cards = { Hand: atSeat(hands, seat) ?? [], Played: atSeat(played, seat) }
    for (const place of PLACES) {
      for (const name of cards[place]) {
        const at = COPIES.findIndex((copy, index) => copy === name && !values[`card-${index}`])
        if (at >= 0) values[`card-${at}`] = `${place} ${seat}`
      }
    }
  }
  return values
}

function headerOf(setup: Own, entered: Entered): HeaderField[] {
  const figures = (prefix: string): string =>
    COLOURS.map(
      (colour) => (entered[`${prefix}-${colour}`] || '0') + COLOUR_INITIALS.en[colour],
    ).join(' ')
  const cardsAt = (place: string): string =>
    COPIES.filter((_, at) => entered[`card-${at}`] === place).join(' ')
  const ofSeats = seatsUpTo(setup.seatCount).flatMap((seat) => [
    { key: 'Shares', seat, value: figures(`shares-${seat}`) },
    { key: 'Cash', seat, value: entered[`cash-${seat}`] ?? '' },
    ...PLACES.map((key) => ({ key, seat, value: cardsAt(`${key} ${seat}`) })),
  ])
  return [
    ...writeHeader(setup).filter(({ key }) => KEPT_KEYS.includes(key)),
    { key: 'Position', value: `${entered.round}.${entered.mover}` },
    { key: 'Prices', value: figures('price') },
    ...ofSeats,
  ]
}

export const positionForm: PositionForm<Aktsioner> = { partsFor, valuesOf, headerOf }
