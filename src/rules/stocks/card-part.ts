/** The middle part of a typed move: the card, then where its free figures go. */
import { type Outcome, ok } from '../../support/outcome.js'
import { type Card, type CardName, type Figure, printChange } from './card.js'
import type { Colour } from './colour.js'
import { badNotation, readTerms, type Term } from './terms.js'

/** A colour after the card, with the free figure that it takes; `null` if none was typed. */
interface TypedChoice {
  readonly colour: Colour
  readonly figure: Figure | null
}

export interface CardPart {
  readonly card: CardName
  readonly free: readonly TypedChoice[]
}

function figureOf({ sign, operator, number }: Term): Figure | null {
  const figure = `${sign}${operator.replace('*', 'x')}${number ?? ''}`
  return figure === '' ? null : figure
}

/** A sign or an operator needs a number, and a number takes only one of the two. */
const isMalformed = ({ sign, operator, number }: Term): boolean =>
  number === null ? sign + operator !== '' : sign !== '' && operator !== ''

export function readCardName(term: Term): Outcome<CardName> {
  const figure = figureOf(term)
  if (!term.colour) return badNotation('no-colour', term.text)
  if (figure === null || isMalformed(term)) return badNotation('not-a-card', term.text)
  // Only the hundred may go without its sign: the small cards come with both.
  const signed = figure === '100' ? '+100' : figure
  if (/^[3-6]0$/.test(signed)) return badNotation('card-needs-sign', term.text)
  if (/^\d/.test(signed)) return badNotation('not-a-card', term.text)
  return ok(printChange({ figure: signed, colour: term.colour }))
}

export function readCardPart(part: string): Outcome<CardPart> {
  const terms = readTerms(part)
  if (!terms.ok) return terms
  const [first, ...rest] = terms.value
  if (!first) return badNotation('no-card')
  const card = readCardName(first)
  if (!card.ok) return card
  const free: TypedChoice[] = []
  for (const term of rest) {
    if (!term.colour) return badNotation('no-colour', term.text)
    if (isMalformed(term)) return badNotation('unreadable', term.text)
    free.push({ colour: term.colour, figure: figureOf(term) })
  }
  const hasSomeFigures = free.some(isBare) && !free.every(isBare)
  return hasSomeFigures ? badNotation('some-figures', part) : ok({ card: card.value, free })
}

const isBare = ({ figure }: TypedChoice): boolean => figure === null

const coloursOf = (choices: readonly TypedChoice[]): Colour[] => choices.map(({ colour }) => colour)

function namesAllOthers(free: readonly TypedChoice[], card: Card): boolean {
  const others = new Set(coloursOf(free))
  return free.length === 3 && others.size === 3 && !others.has(card.colour)
}

/** The card fixes the sign of a free figure, so a player may leave it out. */
const hasFigure = ({ figure }: TypedChoice, wanted: Figure): boolean =>
  figure === wanted || figure === wanted.replace(/^[+-]/, '')

/** Colours in the order of the card's free figures; `null` if other figures were typed. */
export function resolveChoice({ free }: CardPart, card: Card): Colour[] | null {
  const { rest } = card
  // A card that changes all other colours alike leaves no choice, but it may be written in full.
  if (rest && namesAllOthers(free, card)) {
    return free.every((choice) => isBare(choice) || choice.figure === rest) ? [] : null
  }
  if (free.every(isBare)) return coloursOf(free)
  const chosen = card.free.flatMap((wanted) => free.find((each) => hasFigure(each, wanted)) ?? [])
  return chosen.length === free.length ? coloursOf(chosen) : null
}
