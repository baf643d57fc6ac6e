/**
 * Races the mover's likeliest turns on the same guesses at the hidden cards. In each guess the next
 * player replies knowing only their own hand, and the evaluator then gives the mover's chances.
 */
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import type { Effort, Seen } from '../engine.js'
import { Estimate } from '../estimate.js'
import { randomFrom } from '../random.js'
import { Board, NOBODY } from './board.js'
import { allGuesses, type Guess, guessHands, type Likelihoods } from './guesses.js'
import { afterPlaying, type Hands, type Position, positionAfter } from './hands.js'
import { inferCards } from './inference.js'
import { type Knowledge, knowledgeOf, pastTurnsOf } from './knowledge.js'
import { type Candidate, candidateOfPlan } from './moves.js'
import { meritOf, type RankedPlan, WIDE } from './plans.js'
import { calibrated, evaluator, planner } from './value/trained.js'

/** Each stage of the race: how many go into it, and the guesses for each unit of effort. */
const STAGES = [
  { entrants: 12, guesses: 0.2 },
  { entrants: 6, guesses: 0.3 },
  { entrants: 3, guesses: 0.6 },
  { entrants: 2, guesses: 0.9 },
]
/** A turn that looks this much worse than the best at first sight is not raced. */
const WIDEST_GAP = 0.12
/** So many turns with the same play of the same card, which leaves room for others. */
const MOST_OF_A_PLAY = 4
/** Turns whose holdings differ by less than this share of the capital count as one. */
const LEAST_DIFFERENCE = 0.15
/** First sight counts for as much as so many guesses. */
const WEIGHT_OF_FIRST_SIGHT = 30

interface Entrant {
  readonly candidate: Candidate
  readonly firstSight: number
  readonly merit: Estimate
}

function difference(one: Board, other: Board, side: number): number {
  let moved = 0
  for (let colour = 0; colour < 4; colour++) {
    moved += Math.abs(one.held(side, colour) - other.held(side, colour)) * one.price(colour)
  }
  return moved / (1 + one.capital(side))
}

export class Search {
  readonly side: number
  readonly knowledge: Knowledge
  readonly likelihoods: Likelihoods
  /** Every case, where there are few enough to count. */
  readonly allGuesses: readonly Guess[] | null
  readonly #samples: number
  readonly #random: () => number
  readonly #plans: readonly RankedPlan[]

  /** `seen` is the mover's view. Of a hand that is known in part, only that part is played. */
  constructor(seen: Seen<Aktsioner>, effort: Effort) {
    this.knowledge = knowledgeOf(seen.view)
    const { board, known } = this.knowledge
    this.side = board.mover
    this.#samples = effort.samples
    this.#random = randomFrom(effort.seed)
    this.likelihoods = inferCards(this.knowledge, pastTurnsOf(seen), this.side)
    this.allGuesses = allGuesses(this.knowledge, this.likelihoods)
    const plans = planner.tryPlans(board, this.#guess().hands, WIDE, known[this.side])
    this.#plans = plans.toSorted((one, other) => other.merit - one.merit)
  }

  /** Each call gives new guesses, so a move is never measured on those that chose it. */
  freshGuesses(count: number): readonly Guess[] {
    return this.allGuesses ?? Array.from({ length: Math.ceil(count) }, () => this.#guess())
  }

  /** The best move among the plans that pass the test, if any does. */
  best(isAllowed: (plan: RankedPlan) => boolean = () => true): Candidate | undefined {
    let entrants = this.#entrants(this.#plans.filter(isAllowed))
    for (const stage of STAGES) {
      entrants = entrants.slice(0, stage.entrants)
      if (entrants.length <= 1) break
      const guesses = this.freshGuesses(stage.guesses * this.#samples)
      for (const entrant of entrants) this.#run(entrant, guesses)
      entrants.sort((one, other) => this.#standing(other) - this.#standing(one))
      if (this.allGuesses) break
    }
    return entrants[0]?.candidate
  }

  /** Whether, at first sight, every plan that passes the test is well behind the best. */
  looksWorse(isAllowed: (plan: RankedPlan) => boolean): boolean {
    const merit = this.#plans.find(isAllowed)?.merit ?? 0
    return merit < (this.#plans[0]?.merit ?? 0) - WIDEST_GAP / 3
  }

  /** The position after a move and so many more turns of the quick player. */
  followUp({ card, after }: Candidate, hands: Hands, turns: number): Position {
    let position: Position = { board: after, hands: afterPlaying(hands, this.side, card) }
    for (let turn = 0; turn < turns && position.board.mover !== NOBODY; turn++) {
      position = positionAfter(position, planner.best(position.board, position.hands))
    }
    return position
  }

  chancesAt({ board, hands }: Position): number {
    return calibrated.chancesWith(hands, board, this.side)
  }

  #guess(): Guess {
    return { hands: guessHands(this.knowledge, this.likelihoods, this.#random), weight: 1 }
  }

  #entrants(plans: readonly RankedPlan[]): Entrant[] {
    const least = (plans[0]?.merit ?? 0) - WIDEST_GAP
    const chosen: (Entrant & { plan: RankedPlan })[] = []
    for (const plan of plans) {
      if (plan.merit < least || chosen.length === STAGES[0]?.entrants) break
      const alike = chosen.filter((entrant) => entrant.plan.play === plan.play)
      if (alike.length === MOST_OF_A_PLAY) continue
      const after = new Board().copy(this.knowledge.board).make(plan)
      const isRepeat = alike.some(
        ({ candidate }) => difference(after, candidate.after, this.side) < LEAST_DIFFERENCE,
      )
      if (isRepeat) continue
      const candidate = candidateOfPlan(this.knowledge.board, plan)
      chosen.push({ plan, candidate, firstSight: plan.merit, merit: new Estimate() })
    }
    return chosen
  }

  #run({ candidate, merit }: Entrant, guesses: readonly Guess[]): void {
    for (const { hands, weight } of guesses) {
      const end = this.followUp(candidate, hands, 1)
      const chances = evaluator.chancesWith(end.hands, end.board, this.side)
      merit.add(meritOf(chances, end.board, this.side), weight)
    }
  }

  #standing({ firstSight, merit }: Entrant): number {
    if (this.allGuesses) return merit.mean
    const weight = WEIGHT_OF_FIRST_SIGHT / (WEIGHT_OF_FIRST_SIGHT + merit.count)
    return weight * firstSight + (1 - weight) * merit.mean
  }
}
