/**
 * Reads a rival's cards from their turns. One who passed over a fine chance for some card probably
 * does not hold it, and one who prepared for a card probably does.
 */
import { withoutCards } from '../../rules/stocks/card.js'
import { randomFrom } from '../random.js'
import { CARDS, type EngineCard } from './cards.js'
import { guessHands, type Likelihoods } from './guesses.js'
import { afterPlaying } from './hands.js'
import { type Knowledge, knowledgeOf, type PastTurn } from './knowledge.js'
import { meritOf, type Width } from './plans.js'
import { evaluator, planner } from './value/trained.js'

const ROUGH: Width = { plays: 2, stakes: 1, steps: [] }
/** A turn that would give up this much of the chances is 1/e as likely. */
const TYPICAL_SLIP = 0.03
/** People overlook things, so no one turn makes a card less likely than this. */
const LEAST_LIKELIHOOD = 0.15
/** The latest turns of each side tell the most, and each costs time. */
const TURNS_READ = 4

/** What the turn gave up, if its player held this card besides those shown in `sinceThen`. */
function regretWith(
  card: EngineCard,
  turn: PastTurn,
  then: Knowledge,
  sinceThen: readonly EngineCard[],
): number {
  const { side } = turn
  const held = [...sinceThen, card]
  const unseen = withoutCards(then.unseen, held)
  const counts = (then.unknown[side] ?? []).map(
    (count, size) => count - held.filter((each) => each.size === size).length,
  )
  const supposed = {
    ...then,
    unseen,
    known: then.known.with(side, held),
    unknown: then.unknown.with(side, counts),
  }
  // The rest of the hand is nearly the same for each card, so that it does not blur the comparison.
  const hands = guessHands(supposed, [], randomFrom(then.board.round))
  const plans = planner.tryPlans(then.board, hands, ROUGH, [card, turn.card])
  const chances = evaluator.chancesWith(afterPlaying(hands, side, turn.card), turn.after, side)
  const best = Math.max(...plans.map(({ merit }) => merit))
  return Math.max(0, best - meritOf(chances, turn.after, side))
}

function likelihoodsFor(side: number, now: Knowledge, pastTurns: readonly PastTurn[]): number[] {
  const likelihoods = CARDS.map(() => 1)
  const possible = [...new Set(now.unseen)].filter(({ size }) => now.unknown[side]?.[size])
  const turns = pastTurns.filter((turn) => turn.side === side).slice(-TURNS_READ)
  for (const [at, turn] of turns.entries()) {
    const then = knowledgeOf(turn.before)
    const sinceThen = turns.slice(at).map(({ card }) => card)
    const regrets = possible.map((card) => regretWith(card, turn, then, sinceThen))
    // What was given up whatever the card says nothing of it.
    const least = Math.min(...regrets)
    for (const [place, { index }] of possible.entries()) {
      const fit = Math.exp((least - (regrets[place] ?? 0)) / TYPICAL_SLIP)
      const likelihood = LEAST_LIKELIHOOD + (1 - LEAST_LIKELIHOOD) * fit
      likelihoods[index] = (likelihoods[index] ?? 1) * likelihood
    }
  }
  return likelihoods
}

export function inferCards(
  now: Knowledge,
  pastTurns: readonly PastTurn[],
  reader: number | null,
): Likelihoods {
  return now.known.map((_, side) => (side === reader ? [] : likelihoodsFor(side, now, pastTurns)))
}
