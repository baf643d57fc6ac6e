/** Races candidate moves over the same guesses at the hidden cards, dropping the weak ones early. */

import type { Move, View } from '../../rules/aktsioner/model.js'
import type { Effort } from '../engine.js'
import { randomFrom } from '../random.js'
import { Board, type Terms, termsOf } from './board.js'
import { calibrated } from './calibration.js'
import { blend, type Candidate, CORNERS, EVEN, PAIRS, portfolioOf, Turn } from './candidates.js'
import { type Guess, guessesAt, unseenCardsOf } from './guesses.js'
import { chancesOf, isRuined, lastRound, playOut, RUIN, signOf } from './playout.js'
import { cardNamed, type EngineCard, HALF } from './plays.js'
import { BOLD_WEIGHTS, Policy } from './policy.js'

const POLICY = new Policy()
const BOLD = new Policy(BOLD_WEIGHTS)
/** Among moves with the same chances, the richer wins. */
const TIE_BREAK = 0.004
/** In multiples of the effort: the longest race, and the fresh guesses on which chances are then measured. */
const RACED = 3
const MEASURED = 8

/** What the mover has done: the board that is left, and the cards. */
interface Outcome {
  readonly board: Board
  readonly rest: readonly EngineCard[]
}

export class Search {
  readonly #view: View
  readonly #terms: Terms
  readonly #turn: Turn
  readonly #hand: EngineCard[]
  readonly #samples: number
  readonly #guesses: readonly Guess[]
  readonly #fresh: readonly Guess[]
  readonly #turnsLeft: number
  /** When the opponent has the game's last trade next, that reply is searched and not left to the quick player. */
  readonly #searchesReply: boolean

  constructor(view: View, effort: Effort) {
    const side = (view.you ?? 1) - 1
    this.#view = view
    this.#terms = termsOf(view)
    this.#turn = new Turn(Board.of(view), side, this.#terms, view.round === view.rounds)
    // Sorted, so that the order in which a protocol lists a hand changes nothing.
    this.#hand = (view.hand ?? []).toSorted().map(cardNamed)
    this.#turnsLeft = 2 * (view.rounds - view.round) + 1 - side
    // Nearer the end a playout is shorter, and the same time buys more of them.
    const samples = Math.ceil((effort.samples * 20) / Math.max(8, this.#turnsLeft))
    this.#samples = samples
    const { guesses, areAll } = guessesAt(
      view,
      (RACED + MEASURED) * samples,
      randomFrom(effort.seed),
    )
    this.#guesses = areAll ? guesses : guesses.slice(0, RACED * samples)
    this.#fresh = areAll ? guesses : guesses.slice(RACED * samples)
    this.#searchesReply = areAll && this.#turnsLeft === 3 && effort.samples >= 64
  }

  best(): { move: Move; chances: number } {
    const turn = this.#turn
    const usual = turn
      .openings(this.#hand, [1, HALF, 0])
      .map((opening) =>
        turn.finish(opening, POLICY.portfolio(opening.board, turn.side, opening.rest)),
      )
    const varied = this.#race(this.#race(usual, 1 / 8, 20), 1 / 2, 8).flatMap((candidate) => [
      candidate,
      ...this.#portfolios(candidate),
    ])
    const leaders = this.#race(this.#race(varied, 1 / 4, 24), 1, 3)
    const refined = this.#race(
      [...leaders, ...leaders.flatMap((leader) => this.#neighbours(leader))],
      1,
      6,
    )
    const finalists = this.#race(refined, RACED, this.#searchesReply ? 2 : 1).map((candidate) => ({
      move: turn.moveOf(candidate),
      chances: this.chancesAfter({ board: candidate.board, rest: candidate.opening.rest }),
    }))
    return finalists.reduce((best, next) => (next.chances > best.chances ? next : best))
  }

  /** On guesses that took no part in the race, whose winner is partly the luckiest. */
  chancesAfter(outcome: Outcome): number {
    const chancesIn = (guess: Guess, index: number): number =>
      this.#searchesReply
        ? this.#afterBestReply(outcome, guess[1])
        : chancesOf(this.#lead(outcome, guess, index), this.#turnsLeft)
    const fresh = this.#searchesReply ? this.#fresh.slice(0, this.#samples) : this.#fresh
    return calibrated(
      fresh.reduce((sum, guess, index) => sum + chancesIn(guess, index), 0) / fresh.length,
      this.#turnsLeft,
    )
  }

  #lead({ board, rest }: Outcome, [first, second]: Guess, index: number): number {
    // Against a single opponent the race would find that one's blind spots, and not good moves.
    const opponent = index % 3 === 2 ? BOLD : POLICY
    const { side } = this.#turn
    const whole = (guessed: readonly EngineCard[]): readonly EngineCard[] =>
      guessed.length > 0 ? [...rest, ...guessed] : rest
    return (
      signOf(side) *
      playOut(
        board,
        side ? [first, whole(second)] : [whole(first), second],
        this.#terms,
        side ? [opponent, POLICY] : [POLICY, opponent],
      )
    )
  }

  /** The best `keep`, on so many guesses for each unit of effort. */
  #race(candidates: readonly Candidate[], length: number, keep: number): Candidate[] {
    const guesses =
      this.#turnsLeft <= 2
        ? this.#guesses
        : this.#guesses.slice(0, Math.ceil(length * this.#samples))
    const distinct = new Map(
      candidates.toReversed().map((each) => [each.opening.play.card + each.board.key(), each]),
    )
    const scored = [...distinct.values()].reverse().map((candidate) => {
      const outcome = { board: candidate.board, rest: candidate.opening.rest }
      let merit = 0
      for (const [index, guess] of guesses.entries()) {
        const lead = this.#lead(outcome, guess, index)
        merit += chancesOf(lead, this.#turnsLeft) + (this.#turnsLeft <= 2 ? 1e-6 : TIE_BREAK) * lead
      }
      return { candidate, merit }
    })
    return scored
      .sort((a, b) => b.merit - a.merit)
      .slice(0, keep)
      .map(({ candidate }) => candidate)
  }

  #portfolios({ opening }: Candidate): Candidate[] {
    const turn = this.#turn
    const copy = portfolioOf(opening.board, 1 - turn.side)
    return [...CORNERS, EVEN, copy, ...PAIRS].map((portfolio) => turn.finish(opening, portfolio))
  }

  /** A little more of each colour or of cash, or a smaller stake. */
  #neighbours({ opening, portfolio }: Candidate): Candidate[] {
    if (!portfolio) return []
    const turn = this.#turn
    const shares = this.#turnsLeft <= 6 ? [0.1, 0.25, 0.5] : [0.3]
    return [
      ...CORNERS.flatMap((corner) =>
        shares.map((share) => turn.finish(opening, blend(portfolio, corner, share))),
      ),
      ...[0.25, 0.75].map((stake) =>
        turn.finish(turn.open(opening.play, stake, opening.rest), portfolio),
      ),
    ]
  }

  /** The second seat makes the trade that is best against every last card that it may expect of the first. */
  #afterBestReply({ board, rest: [last] }: Outcome, theirs: readonly EngineCard[]): number {
    if (!last || isRuined(board, 1, this.#terms)) return 1
    const others = theirs.reduce(
      (left, card) => left.toSpliced(left.indexOf(card), 1),
      unseenCardsOf(this.#view),
    )
    const expected = [last, ...new Set(others.filter(({ size }) => size === last.size))]
    const reply = new Turn(board, 1, this.#terms, false)
    const replies = reply
      .openings(theirs, [1])
      .flatMap((opening) => CORNERS.map((corner) => reply.finish(opening, corner)))
    let best = { sum: Number.POSITIVE_INFINITY, own: 0 }
    for (const { board: after, opening } of replies) {
      let sum = 0
      let own = 0
      for (const card of expected) {
        const lead = lastRound(after, card, opening.rest[0], this.#terms)
        if (card === last) own = chancesOf(lead, 0)
        sum += chancesOf(lead, 0) + 1e-6 * (lead + RUIN)
        if (sum >= best.sum) break
      }
      if (sum < best.sum) best = { sum, own }
    }
    return best.own
  }
}
