/** The cards of a position: those that each seat has played, and those that it holds. */
import { type Outcome, ok, type Refused } from '../../../support/outcome.js'
import { badField, blameField } from '../../header-fields.js'
import type { HeaderField } from '../../ruleset.js'
import type { Seat } from '../../seat.js'
import { type CardName, UNRECORDED, withoutCards } from '../../stocks/card.js'
import { readCards } from '../../stocks/hand-lines.js'
import type { CardSetup } from '../../stocks/hands.js'

export interface SeatCards {
  readonly played: readonly CardName[]
  readonly hand: readonly CardName[] | null
}

interface SeatLines {
  readonly played: HeaderField | undefined
  readonly hand: HeaderField | undefined
  /** How many turns the seat has made; `null` for one that is out, and may have made any number. */
  readonly turnsMade: number | null
}

function readPlayed(
  { deck }: CardSetup,
  field: HeaderField,
  placed: readonly CardName[],
): Outcome<CardName[]> {
  const played: CardName[] = []
  for (const [index, value] of field.value.split(UNRECORDED).entries()) {
    if (index > 0) played.push(UNRECORDED)
    const cards = readCards(deck, value, [...placed, ...played])
    if (!cards.ok) return blameField(field, cards)
    played.push(...cards.value)
  }
  return ok(played)
}

function refuseExcess(
  { deck, hand }: CardSetup,
  field: HeaderField,
  cards: readonly CardName[],
): Refused | null {
  for (const [size, dealt] of Object.entries(hand)) {
    const count = deck.countOfSize(cards, size)
    if (count > dealt) return badField(field, 'position.refusal.pile', { size, dealt, count })
  }
  return null
}

/** A line may give the cards that are left, or all that were dealt if all the played are named. */
function readHandLeft(
  cards: CardSetup,
  field: HeaderField,
  played: readonly CardName[],
  placed: readonly CardName[],
): Outcome<CardName[]> {
  const listed = readCards(cards.deck, field.value, placed)
  if (!listed.ok) return blameField(field, listed)
  const dealt = Object.values(cards.hand).reduce((sum, count) => sum + count)
  const left = listed.value.length === dealt ? withoutCards(listed.value, played) : listed.value
  const wanted = dealt - played.length
  if (left.length !== wanted) {
    return badField(field, 'position.refusal.hand', { wanted, count: left.length })
  }
  const checked = readCards(cards.deck, left.join(' '), [...placed, ...played])
  if (!checked.ok) return blameField(field, checked)
  return refuseExcess(cards, field, [...played, ...left]) ?? ok(cards.deck.inOrder(left))
}

/** `placed` are the cards of the seats before this one. */
export function readSeatCards(
  cards: CardSetup,
  seat: Seat,
  lines: SeatLines,
  placed: readonly CardName[],
): Outcome<SeatCards> {
  const playedField = lines.played ?? { key: 'Played', seat, value: '' }
  const named = readPlayed(cards, playedField, placed)
  if (!named.ok) return named
  const count = named.value.length
  const made = lines.turnsMade ?? count
  if (count > made) return badField(playedField, 'position.refusal.played', { made, count })
  const played = [...Array<CardName>(made - count).fill(UNRECORDED), ...named.value]
  const excess = refuseExcess(cards, playedField, played)
  if (excess) return excess
  if (!lines.hand) return ok({ played, hand: null })
  const hand = readHandLeft(cards, lines.hand, played, placed)
  return hand.ok ? ok({ played, hand: hand.value }) : hand
}
