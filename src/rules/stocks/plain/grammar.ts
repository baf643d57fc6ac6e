/** The grammar of a move in Aktsioner and Broker: its kinds of phrase, and what each costs. */

import {
  clauseEnd,
  guessRule,
  map,
  oneOf,
  type Pattern,
  type Rule,
  rule,
  sequence,
} from '../../plain/grammar.js'
import { COLOURS } from '../colour.js'
import { fact, loneFact, pairedLists, term, vagueFact } from './card-grammar.js'
import { type CardFact, FIGURE_SIZES, type Phrase, trade } from './phrases.js'
import { amount, countedShares, moreShares, named, shares } from './shares-grammar.js'
import { dealing, tradePhrases } from './trade-grammar.js'
import { gap, token } from './words.js'

const stage = map(token('before', 'first', 'after'), ({ kind }): Phrase => {
  return { type: 'stage', stage: kind === 'after' ? 'after' : 'before' }
})

const mark = oneOf<Phrase>(
  map(token('stroke'), () => ({ type: 'mark', mark: 'stroke' })),
  map(token('card'), () => ({ type: 'mark', mark: 'card' })),
  map(token('proceeds'), () => ({ type: 'mark', mark: 'proceeds' })),
  map(token('order'), ({ value }) => ({ type: 'order', order: String(value) })),
  stage,
)

const alone = (pattern: Pattern<Phrase>): Pattern<Phrase[]> => map(pattern, (phrase) => [phrase])
const asCard = (pattern: Pattern<CardFact>): Pattern<Phrase[]> =>
  map(pattern, (fact) => [{ type: 'card', ...fact }])

const STAGE_ENDS: Phrase = { type: 'mark', mark: 'stage-ends' }
const CARD_FIRST: Phrase = { type: 'mark', mark: 'card-first' }
const cardPhrase = oneOf<Phrase>(
  map(term, (each) =>
    each.type === 'term' && each.rises !== undefined && FIGURE_SIZES.includes(each.size)
      ? each
      : undefined,
  ),
  map(fact, (each) => ({ type: 'card', ...each })),
)

export const RULES: readonly Rule<Phrase>[] = [
  // A dash that may be a minus is more often only a dash, so that reading comes first.
  rule(sequence([token('dash'), term], ([, each]) => [each])),
  rule(tradePhrases),
  // A stage that ends a clause belongs to the trade before it.
  rule(
    sequence([tradePhrases, stage, clauseEnd], ([trades, stage]) => [stage, ...trades, STAGE_ENDS]),
    0.5,
  ),
  rule(
    map(moreShares, (each) => [trade('buy', [each])]),
    1.5,
  ),
  rule(alone(term)),
  rule(asCard(fact)),
  rule(pairedLists, 2),
  rule(asCard(vagueFact), 2),
  rule(asCard(loneFact), 3),
  rule(alone(mark), 0),
  // "First the card" and "blue +50 first" say that nothing is traded before it.
  rule(
    sequence([token('first'), gap, token('card')], () => [CARD_FIRST]),
    -0.25,
  ),
  rule(
    sequence([cardPhrase, token('first'), clauseEnd], ([card]) => [card, CARD_FIRST]),
    0.75,
  ),
  rule(
    sequence([token('first'), cardPhrase], ([, card]) => [CARD_FIRST, card]),
    0.75,
  ),
  // Shares with a verb that we do not know, or with none.
  guessRule(
    map(countedShares, (shares) => [trade('buy', [shares])]),
    3,
  ),
  guessRule(
    map(shares, (each) => [trade('sell', [each])]),
    3.5,
  ),
  guessRule(
    map(named, (each) => [trade('buy', [each])]),
    3.5,
  ),
  ...COLOURS.map((colour) =>
    guessRule(
      sequence([dealing, gap, amount], ([verb, , amount]) => [trade(verb, [{ colour, amount }])]),
      2,
    ),
  ),
  // These words say nothing by themselves.
  rule(
    map(token('have', 'each', 'more'), () => []),
    1,
  ),
  rule(
    sequence([token('all'), clauseEnd], () => []),
    2,
  ),
]
