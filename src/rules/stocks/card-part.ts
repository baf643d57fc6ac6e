/** The middle part of a typed move: the card, then where its free figures go. */
import { type Outcome, ok } from '../../support/outcome.js'
import { type Card, type CardName, type Figure, printChange } from './card.js'
import type { Colour } from './colour.js'
import { badNotation, readTerms, type Term } from './terms.js'

export interface CardPart {
  readonly card: CardName
  /** The figure is `null` beside a bare colour. */
  readonly free: readonly { readonly colour: Colour; readonly figure: Figure | null }[]
}

function figureOf({ sign, operator, number }: Term): Figure | null {
  return sign + operator.replace('*', 'x') + (number ?? '') || null
}

const isMalformed = ({ sign, operator, number }: Term): boolean =>
  number === null ? sign + operator !== '' : sign !== '' && operator !== ''

export function readCardName(term: Term): Outcome<CardName> {
  const figure = figureOf(term)
  if (!term.colour) return badNotation('no-colour', term.text)
  if (figure === null || isMalformed(term)) return badNotation('not-a-card', term.text)
  if (/^\d/.test(figure) && figure !== '100') {
    return badNotation(/^[3-6]0$/.test(figure) ? 'card-needs-sign' : 'not-a-card', term.text)
  }
  return ok(printChange({ figure: figure === '100' ? '+100' : figure, colour: term.colour }))
}

export function readCardPart(part: string): Outcome<CardPart> {
  const terms = readTerms(part)
  if (!terms.ok) return terms
  const [first, ...rest] = terms.value
  if (!first) return badNotation('no-card')
  const card = readCardName(first)
  if (!card.ok) return card
  const free: CardPart['free'][number][] = []
  for (const term of rest) {
    if (!term.colour) return badNotation('no-colour', term.text)
    if (isMalformed(term)) return badNotation('unreadable', term.text)
    free.push({ colour: term.colour, figure: figureOf(term) })
  }
  const bare = free.filter(({ figure }) => figure === null).length
  return bare > 0 && bare < free.length
    ? badNotation('some-figures', part)
    : ok({ card: card.value, free })
}

/** The colours in the order of the card's free figures, or `null` if the typed figures are not the card's. */
export function resolveChoice({ free }: CardPart, card: Card): Colour[] | null {
  // What the card does to the rest may be written out.
  const others = new Set(
    free.map(({ colour }) => colour).filter((colour) => colour !== card.colour),
  )
  if (card.rest && free.length === 3 && others.size === 3)
    return free.every(({ figure }) => (figure ?? card.rest) === card.rest) ? [] : null
  if (free.every(({ figure }) => figure === null)) return free.map(({ colour }) => colour)
  // The card fixes the sign of a free figure, so a missing one changes nothing.
  const chosen = card.free.flatMap((wanted) =>
    free
      .filter(({ figure }) => figure === wanted || figure === wanted.replace(/^[+-]/, ''))
      .slice(0, 1),
  )
  return chosen.length === free.length ? chosen.map(({ colour }) => colour) : null
}
