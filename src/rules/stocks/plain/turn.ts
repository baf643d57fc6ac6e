/** Puts the three parts of a move together, in each way that the words allow. */
import { type Outcome, ok } from '../../../support/outcome.js'
import { certain, doubtful, type Guess, likeliest, refine } from '../../plain/doubt.js'
import { parse } from '../../plain/grammar.js'
import type { Token } from '../../plain/tokens.js'
import { atSeat } from '../../seat.js'
import type { Deck } from '../card.js'
import type { TableView } from '../model.js'
import { cardsMeant } from './card-facts.js'
import { RULES } from './grammar.js'
import { type Parts, partsIn, type TradePhrase, withStrokes } from './parts.js'
import { tradesMeant } from './trades.js'

/** The middle part of a move in the notation, and the words that are left for the last part. */
export interface Middle {
  readonly text: string
  readonly after: Parts['after']
}

/** What differs between the games that share this move. */
export interface TurnRules {
  readonly deck: Deck
  /** False in a round whose move is a card alone. */
  readonly hasTrades: boolean
  readonly takesOrders: boolean
  /** Tries a move in the notation. */
  preview(text: string): Outcome<{ readonly view: TableView }>
  /** Adds what the game lets a player say between the card and the second trade. */
  middles?(before: string, card: string, parts: Parts): Guess<Middle>[]
}

const MOST_STARTS = 8

function tradesAt(
  phrases: readonly TradePhrase[] | null,
  { seats, you, prices }: TableView,
  { hasTrades }: TurnRules,
): Guess<string>[] {
  if (!phrases) return [hasTrades ? doubtful('-', 'missing-part') : certain('-')]
  return tradesMeant(phrases, { holding: atSeat(seats, you ?? 0), prices })
}

function plainMiddles(_: string, card: string, { after, kept }: Parts): Guess<Middle>[] {
  const middle = { text: card, after }
  return [kept.length > 0 ? doubtful(middle, 'contradiction', 2) : certain(middle)]
}

function movesFrom(parts: Parts, view: TableView, rules: TurnRules): Guess<Outcome<string>>[] {
  const ending = rules.takesOrders && parts.order ? ` ${parts.order}` : ''
  const starts = refine(cardsMeant(rules.deck, view.hand ?? [], parts), (card) =>
    refine(tradesAt(parts.before, view, rules), (before) => [certain({ card, before })]),
  )
  return refine(likeliest(starts, MOST_STARTS), ({ card, before }) => {
    if (!card.ok) return [certain(card)]
    const middles = (rules.middles ?? plainMiddles)(before, card.value, parts)
    return refine(middles, ({ text, after }): Guess<Outcome<string>>[] => {
      const tried = rules.preview(`${before} / ${text} / -${ending}`)
      if (!tried.ok) return [certain(tried)]
      const lasts = tradesAt(after, tried.value.view, rules)
      return refine(lasts, (last) => [certain(ok(`${before} / ${text} / ${last}${ending}`))])
    })
  })
}

export function turnsMeant(
  view: TableView,
  tokens: readonly Token[],
  rules: TurnRules,
): Guess<Outcome<string>>[] {
  const parts = refine(parse(RULES, withStrokes(tokens)), partsIn)
  return refine(parts, (each) => movesFrom(each, view, rules))
}
