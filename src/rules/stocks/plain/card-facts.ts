/** Finds the card in a hand, and the way to play it, that a player's words describe. */
import { type Outcome, ok } from '../../../support/outcome.js'
import { certain, doubtful, type Guess } from '../../plain/doubt.js'
import {
  type Card,
  changesOf,
  choicesFor,
  type Deck,
  type PriceChange,
  printChange,
  printPlay,
  raises,
} from '../card.js'
import type { Colour } from '../colour.js'
import { badNotation } from '../terms.js'
import type { Parts } from './parts.js'
import type { CardFact } from './phrases.js'

interface Play {
  readonly card: Card
  readonly choose: readonly Colour[]
  readonly changes: readonly PriceChange[]
}

const COST_OF_A_SLIP = 4

const sizeOf = ({ figure }: PriceChange): number => Number(figure.slice(1))

const isBare = ({ rises, size }: CardFact): boolean => rises === undefined && size === undefined

function fits({ colour, rises, size }: CardFact, change: PriceChange): boolean {
  return (
    (colour ?? change.colour) === change.colour &&
    (rises ?? raises(change)) === raises(change) &&
    (size ?? sizeOf(change)) === sizeOf(change)
  )
}

const slipsIn = (facts: readonly CardFact[], { changes }: Play): CardFact[] =>
  facts.filter((fact) => !changes.some((change) => fits(fact, change)))

function playsOf(deck: Deck, hand: readonly string[]): Play[] {
  return [...new Set(hand)].flatMap((name) => {
    const card = deck.named(name)
    return choicesFor(card).map((choose) => ({ card, choose, changes: changesOf(card, choose) }))
  })
}

/** In the notation, colours with no figures take the card's free figures in their order. */
function keepsOrder(facts: readonly CardFact[], { choose }: Play): boolean {
  const [, ...others] = facts
  const areBare = others.every(isBare)
  return (
    !areBare ||
    others.length < 2 ||
    others.every(({ colour }, at) => colour === (choose[at] ?? colour))
  )
}

/** A bare colour that adds nothing to the card was meant for something else, such as a trade. */
const hasStrayColour = (facts: readonly CardFact[]): boolean =>
  facts.some(
    (fact) => isBare(fact) && facts.some((other) => other !== fact && other.colour === fact.colour),
  )

/** Whether the words name every colour that the player had to choose, and a figure with its sign. */
function isFullyTold(facts: readonly CardFact[], { card, choose }: Play): boolean {
  const isNamed = (colour: Colour): boolean => facts.some((fact) => fact.colour === colour)
  const hasSign = facts.some(
    ({ rises, size }) => size === 100 || (rises !== undefined && size !== undefined),
  )
  return hasSign && !hasStrayColour(facts) && [card.colour, ...choose].every(isNamed)
}

function figureOf({ rises, size }: CardFact): string {
  if (size === 2 && rises !== undefined) return rises ? 'x2' : ':2'
  if (size === undefined || rises === undefined) return String(size ?? '')
  return `${rises ? '+' : '-'}${size}`
}

/** The card as it was written, so that the rules can say what is wrong with it. */
function asWritten(facts: readonly CardFact[]): Outcome<string> {
  const terms = facts.flatMap((fact) =>
    fact.colour ? printChange({ colour: fact.colour, figure: figureOf(fact) }) : figureOf(fact),
  )
  return terms.length > 0 ? ok([...new Set(terms)].join(' ')) : badNotation('no-card')
}

/** Each guess is the middle part of a move, in the notation. */
export function cardsMeant(
  deck: Deck,
  hand: readonly string[],
  { card: facts, isCardFirst }: Parts,
): Guess<Outcome<string>>[] {
  const print = ({ card, choose }: Play): Outcome<string> => ok(printPlay(card, choose))
  const all = facts.length > 0 ? playsOf(deck, hand) : []
  const fitting = all.filter((play) => slipsIn(facts, play).length === 0 && keepsOrder(facts, play))
  if (fitting.length === 0) {
    const near = all.filter((play) => isOneSlipAway(facts, play))
    const repairs = near.map((play) => doubtful(print(play), 'guessed', COST_OF_A_SLIP))
    return [
      { ...doubtful(asWritten(facts), 'guessed'), cost: facts.length > 0 ? 0 : COST_OF_A_SLIP },
      ...repairs,
    ]
  }
  // Two cards may do the same, as `-40y +50b` and `+50b -40y` do.
  const [first = {}] = facts
  const isNamedFirst = ({ card }: Play): boolean => fits(first, card)
  const hasOneNamedFirst = fitting.some(isNamedFirst)
  const namedFirst = fitting.toSorted((a, b) => Number(isNamedFirst(b)) - Number(isNamedFirst(a)))
  return namedFirst.map((play) => {
    const isOtherCard = hasOneNamedFirst && !isNamedFirst(play)
    if (isOtherCard && isCardFirst) return doubtful(print(play), 'guessed', 2)
    if (!isFullyTold(facts, play)) return doubtful(print(play), 'missing-part', Number(isOtherCard))
    return certain(print(play))
  })
}

/** One figure is wrong, or one colour is named for nothing, and the rest names the card. */
function isOneSlipAway(facts: readonly CardFact[], play: Play): boolean {
  const [slip, ...more] = slipsIn(facts, play)
  if (!slip || more.length > 0) return false
  const mended = facts.map((fact) => (fact === slip ? { colour: slip.colour } : fact))
  return isFullyTold(mended, play)
}
