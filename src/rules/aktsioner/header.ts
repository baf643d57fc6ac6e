/** Aktsioner's lines in a protocol's header: `Format`, `Options` and `Hand`. */
import { type Figures, type Outcome, ok, type Refused, refuse } from '../outcome.js'
import type { HeaderField, Setup } from '../ruleset.js'
import { seatsUpTo } from '../seat.js'
import { type CardName, cardNamed, countOfSize, findCard, SIZES, spell } from './card.js'
import { readCardName } from './card-part.js'
import { FORMAT_NAMES, FORMATS, type Format, MIN_SEATS, type Options } from './model.js'
import type { Aktsioner } from './state.js'
import { normalise, readTerms } from './terms.js'

export const HEADER_KEYS = {
  Format: ['формат'],
  Options: ['опции', 'настройки', 'параметры'],
  Hand: ['cards', 'карты', 'рука'],
}

const NO_LAST_COMPENSATION = 'no-last-move-compensation'

const badField = ({ key, seat }: Omit<HeaderField, 'value'>, sentence: string, figures: Figures): Refused =>
  refuse('bad-header', sentence, { ...figures, key, ...(seat !== undefined && { seat }) })

export function writeHeader({ options, deal }: Setup<Aktsioner>): HeaderField[] {
  return [
    { key: 'Format', value: options.format },
    ...(options.lastMoveCompensation ? [] : [{ key: 'Options', value: NO_LAST_COMPENSATION }]),
    ...deal.hands.flatMap((hand, index) => (hand ? [{ key: 'Hand', seat: index + 1, value: hand.join(' ') }] : [])),
  ]
}

function readOptions(fields: readonly HeaderField[]): Outcome<Options> {
  const typed = (key: string): string => normalise(fields.find((field) => field.key === key)?.value ?? '')
  const formatName = typed('Format').replace(/ ?[xх*] ?/, 'x') || '4x6'
  const format = FORMAT_NAMES.find((name) => name === formatName)
  if (!format) return badField({ key: 'Format' }, 'aktsioner.header.format', { text: formatName })
  const words = typed('Options')
    .split(/[ ,;]+/)
    .filter((word) => word !== '' && word !== '-')
  const unknown = words.find((word) => word !== NO_LAST_COMPENSATION)
  if (unknown) return badField({ key: 'Options' }, 'aktsioner.header.option', { text: unknown })
  return ok({ format, lastMoveCompensation: words.length === 0 })
}

function readHand(field: HeaderField, format: Format, dealtBefore: readonly CardName[]): Outcome<CardName[]> {
  const terms = readTerms(normalise(field.value).replaceAll(';', ','))
  if (!terms.ok) return badField(field, terms.refusal.sentence, terms.refusal.figures)
  const hand: CardName[] = []
  for (const term of terms.value) {
    const name = readCardName(term)
    if (!name.ok) return badField(field, name.refusal.sentence, name.refusal.figures)
    const card = name.value
    if (!findCard(card)) return badField(field, 'aktsioner.refusal.no-such-card', { card: spell(card) })
    const { copies } = cardNamed(card)
    if ([...dealtBefore, ...hand].filter((other) => other === card).length >= copies) {
      return badField(field, 'aktsioner.refusal.copies-used-up', { card: spell(card), copies })
    }
    hand.push(card)
  }
  if (SIZES.every((size) => countOfSize(hand, size) === FORMATS[format][size])) return ok(hand)
  const found = { foundBig: countOfSize(hand, 'big'), foundSmall: countOfSize(hand, 'small') }
  return badField(field, 'aktsioner.header.hand-size', { format, ...FORMATS[format], ...found })
}

export function readHeader(fields: readonly HeaderField[], seatCount: number): Outcome<Setup<Aktsioner>> {
  const options = readOptions(fields)
  if (!options.ok) return options
  const { format } = options.value
  const { maxSeats } = FORMATS[format]
  if (seatCount < MIN_SEATS || seatCount > maxSeats) {
    return badField({ key: 'Format' }, 'refusal.seat-count', { min: MIN_SEATS, max: maxSeats, count: seatCount })
  }
  const handFields = fields.filter(({ key }) => key === 'Hand')
  const stray = handFields.find(({ seat = 0 }) => seat < 1 || seat > seatCount)
  if (stray) return badField(stray, 'aktsioner.header.hand-seat', { count: seatCount })
  const hands: (CardName[] | null)[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const field = handFields.find((each) => each.seat === seat && each.value !== '')
    const hand = field
      ? readHand(
          field,
          format,
          hands.flatMap((each) => each ?? []),
        )
      : ok(null)
    if (!hand.ok) return hand
    hands.push(hand.value)
  }
  return ok({ options: options.value, seatCount, deal: { hands } })
}
