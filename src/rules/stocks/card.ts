/** Cards and decks. A card is named by its coloured figure, as in `+100r`, `x2b` or `-40y`. */
import type { Language } from '../../support/language.js'
import { COLOUR_INITIALS, COLOURS, type Colour } from './colour.js'

/** A change to a price: `+50`, `-40`, `x2` or `:2`. */
export type Figure = string
export type CardName = string

/** Stands among the cards played before a position for one that nobody wrote down. */
export const UNRECORDED: CardName = '?'
export const isRecorded = (name: CardName): boolean => name !== UNRECORDED

/** Takes out one copy of each card that is there. */
export function withoutCards<Each>(cards: readonly Each[], taken: readonly Each[]): Each[] {
  const left = [...cards]
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1)
  return left
}

export interface Card {
  readonly name: CardName
  /** The pile that it is dealt from. All but `small` count as big. */
  readonly size: string
  readonly colour: Colour
  readonly figure: Figure
  /** The figures that the player puts on other colours. */
  readonly free: readonly Figure[]
  /** A figure that all three other colours take, with no choice. */
  readonly rest?: Figure
  readonly copies: number
}

/** How many cards a hand has from each pile, in the order of dealing. */
export type HandSize = Readonly<Record<string, number>>

export interface PriceChange {
  readonly colour: Colour
  readonly figure: Figure
}

export const printChange = ({ figure, colour }: PriceChange, language: Language = 'en'): string =>
  figure + COLOUR_INITIALS[language][colour]

export const raises = ({ figure }: PriceChange): boolean => /^[+x]/.test(figure)

export class Deck {
  readonly #cards: readonly Card[]
  readonly #byName: Map<CardName, Card>

  /** Each kind comes in all four colours. The deal depends on this order (docs/deal.md). */
  constructor(kinds: readonly Omit<Card, 'name' | 'colour'>[]) {
    this.#cards = kinds.flatMap((kind) =>
      COLOURS.map((colour) => ({
        ...kind,
        colour,
        name: printChange({ figure: kind.figure, colour }),
      })),
    )
    this.#byName = new Map(this.#cards.map((card) => [card.name, card]))
  }

  find(name: string): Card | undefined {
    return this.#byName.get(name)
  }

  named(name: CardName): Card {
    const card = this.find(name)
    if (!card) throw new RangeError('There is no such card')
    return card
  }

  /** The card with the same two figures the other way round: `-40r` for `+50g -40r`. */
  reverseOf(card: Card, other: Colour | undefined): Card | undefined {
    if (other === card.colour) return undefined
    const ofOtherColour = this.#cards.filter(({ colour }) => colour === other)
    return ofOtherColour.find(
      ({ figure, free }) => figure === card.free[0] && free[0] === card.figure,
    )
  }

  pile(size: string): CardName[] {
    return this.#cards
      .filter((card) => card.size === size)
      .flatMap(({ name, copies }) => Array<CardName>(copies).fill(name))
  }

  inOrder(names: readonly CardName[]): CardName[] {
    const placeOf = (name: CardName): number => this.#cards.indexOf(this.named(name))
    return names.toSorted((a, b) => placeOf(a) - placeOf(b))
  }

  countOfSize(names: readonly CardName[], size: string): number {
    return names.filter((name) => this.find(name)?.size === size).length
  }
}

/** Cards in each language's letters. The names need not be those of real cards. */
export function spell(...names: readonly CardName[]): Record<Language, string> {
  const inRussian = (name: CardName): string =>
    COLOURS.reduce(
      (text, colour) => text.replace(COLOUR_INITIALS.en[colour], COLOUR_INITIALS.ru[colour]),
      name,
    )
  return { en: names.join(' '), ru: names.map(inRussian).join(' ') }
}

/** The card's own figure, then the free ones on the chosen colours. */
export function changesOf(card: Card, choose: readonly Colour[]): PriceChange[] {
  const free = choose.flatMap((colour, index) => {
    const figure = card.free[index]
    return figure ? [{ colour, figure }] : []
  })
  const rest = COLOURS.flatMap((colour) =>
    card.rest && colour !== card.colour ? [{ colour, figure: card.rest }] : [],
  )
  return [{ colour: card.colour, figure: card.figure }, ...free, ...rest]
}

/** Every way to place a card's free figures. */
export function choicesFor(card: Card): Colour[][] {
  const others = COLOURS.filter((colour) => colour !== card.colour)
  const extend = (chosen: Colour[]): Colour[][] =>
    others.filter((colour) => !chosen.includes(colour)).map((next) => [...chosen, next])
  return card.free.reduce<Colour[][]>((choices) => choices.flatMap(extend), [[]])
}

/** Whether each free figure has a colour of its own, other than the card's. */
export const fitsCard = ({ free, colour }: Card, choose: readonly Colour[]): boolean =>
  choose.length === free.length && new Set([colour, ...choose]).size === free.length + 1

/** The card and its choices, as a move gives them. */
export const printPlay = (
  card: Card,
  choose: readonly Colour[],
  language: Language = 'en',
): string =>
  changesOf(card, choose)
    .slice(0, 1 + card.free.length)
    .map((change) => printChange(change, language))
    .join(' ')
