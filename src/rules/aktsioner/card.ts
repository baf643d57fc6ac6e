/** The two decks. A card is named by its coloured figure, as in `+100r`, `x2b` or `-40y`. */
import type { Language } from '../language.js'
import { COLOURS, type Colour, LETTERS } from './colour.js'

/** A change to a price: `+50`, `-40`, `x2` or `:2`. */
export type Figure = string
export type CardName = string
export type Size = 'big' | 'small'
export const SIZES: readonly Size[] = ['big', 'small']

export interface Card {
  readonly name: CardName
  readonly size: Size
  readonly colour: Colour
  readonly figure: Figure
  /** The figures that the player puts on other colours. */
  readonly free: readonly Figure[]
  readonly copies: number
}

export interface PriceChange {
  readonly colour: Colour
  readonly figure: Figure
}

const small = (figure: Figure, free: Figure) => ({ size: 'small', figure, free: [free], copies: 1 }) as const

// The deal depends on this order (docs/deal.md).
const KINDS = [
  { size: 'big', figure: '+100', free: ['-10', '-20', '-30'], copies: 3 },
  { size: 'big', figure: 'x2', free: [':2'], copies: 1 },
  { size: 'big', figure: ':2', free: ['x2'], copies: 1 },
  small('+30', '-60'),
  small('+40', '-50'),
  small('+50', '-40'),
  small('+60', '-30'),
  small('-60', '+30'),
  small('-50', '+40'),
  small('-40', '+50'),
  small('-30', '+60'),
] as const

export const printChange = ({ figure, colour }: PriceChange, language: Language = 'en'): string =>
  figure + LETTERS[language][colour]

export const CARDS: readonly Card[] = KINDS.flatMap((kind) =>
  COLOURS.map((colour) => ({ ...kind, colour, name: printChange({ figure: kind.figure, colour }) })),
)

const BY_NAME = new Map(CARDS.map((card) => [card.name, card]))

export const findCard = (name: string): Card | undefined => BY_NAME.get(name)

export function cardNamed(name: CardName): Card {
  const card = findCard(name)
  if (!card) throw new RangeError('There is no such card')
  return card
}

/** Cards in each language's letters. The names need not be those of real cards. */
export function spell(...names: readonly CardName[]): Record<Language, string> {
  const inRussian = (name: CardName): string =>
    COLOURS.reduce((text, colour) => text.replace(LETTERS.en[colour], LETTERS.ru[colour]), name)
  return { en: names.join(' '), ru: names.map(inRussian).join(' ') }
}

/** The card that does the same as this one does with its free figure on `other`: `-40r` for `+50g -40r`. */
export const twinOf = (card: Card, other: Colour | undefined): Card | undefined =>
  CARDS.find(({ figure, colour }) => figure === card.free[0] && colour === other && other !== card.colour)

export const deckOf = (size: Size): CardName[] =>
  CARDS.filter((card) => card.size === size).flatMap(({ name, copies }) => Array<CardName>(copies).fill(name))

export const inDeckOrder = (names: readonly CardName[]): CardName[] =>
  names.toSorted((a, b) => CARDS.indexOf(cardNamed(a)) - CARDS.indexOf(cardNamed(b)))

export const countOfSize = (names: readonly CardName[], size: Size): number =>
  names.filter((name) => cardNamed(name).size === size).length

/** The card's own figure, then the free ones on the chosen colours. */
export function changesOf(card: Card, choose: readonly Colour[]): PriceChange[] {
  const free = choose.flatMap((colour, index) => {
    const figure = card.free[index]
    return figure ? [{ colour, figure }] : []
  })
  return [{ colour: card.colour, figure: card.figure }, ...free]
}

/** Every way to place a card's free figures. */
export function choicesFor(card: Card): Colour[][] {
  return card.free.reduce<Colour[][]>(
    (choices) =>
      choices.flatMap((chosen) =>
        COLOURS.filter((colour) => colour !== card.colour && !chosen.includes(colour)).map((next) => [...chosen, next]),
      ),
    [[]],
  )
}

/** Whether each free figure has a colour of its own, other than the card's. */
export const fitsCard = ({ free, colour }: Card, choose: readonly Colour[]): boolean =>
  choose.length === free.length && new Set([colour, ...choose]).size === free.length + 1
