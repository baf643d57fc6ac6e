/**
 * Races candidate moves over the same guesses at the hidden cards, dropping the weak ones early.
 */

import type { Move, View } from '../../rules/aktsioner/model.js'
import type { Effort } from '../engine.js'
import { randomFrom } from '../random.js'
import { Board, type Terms, termsOf } from './board.js'
import { calibrated } from './calibration.js'
import {
  ALL_COLOURS,
  ASSET_PAIRS,
  blend,
  type Candidate,
  portfolioOf,
  SINGLE_ASSETS,
  Turn,
} from './candidates.js'
import { type Guess, guessesAt, unseenCardsOf } from './guesses.js'
import { chancesOf, isRuined, lastRound, playOut, RUIN } from './playout.js'
import { cardNamed, type EngineCard, HALF } from './plays.js'
import { BOLD_WEIGHTS, Policy } from './policy.js'

const POLICY = new Policy()
const BOLD = new Policy(BOLD_WEIGHTS)
/** Among moves with the same chances, the richer wins. */
const TIE_BREAK = 0.004
const EXACT_TIE_BREAK = 1e-6
/**
 * In multiples of the effort: the longest race, and the fresh guesses on which chances are then
 * measured.
 */
const RACED = 3
const MEASURED = 8

/** What the mover has done: the board that is left, and the cards. */
interface AfterMove {
  readonly board: Board
  readonly rest: readonly EngineCard[]
}

/** Of candidates that spend the same card and leave the same board, the first is kept. */
function withoutRepeats(candidates: readonly Candidate[]): Candidate[] {
  const keyOf = ({ opening, board }: Candidate): string => opening.play.card + board.key()
  const byKey = new Map(candidates.toReversed().map((each) => [keyOf(each), each]))
  return [...byKey.values()].reverse()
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
  /**
   * When the opponent has the game's last trade next, that reply is searched and not left to the
   * quick player.
   */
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
    const guessCount = (RACED + MEASURED) * samples
    const { guesses, areAll } = guessesAt(view, guessCount, randomFrom(effort.seed))
    this.#guesses = areAll ? guesses : guesses.slice(0, RACED * samples)
    this.#fresh = areAll ? guesses : guesses.slice(RACED * samples)
    this.#searchesReply = areAll && this.#turnsLeft === 3 && effort.samples >= 64
  }

  /**
   * Three stages: the card and its stake, then what to hold after it, then small changes to both.
   */
  best(): { move: Move; chances: number } {
    const goodOpenings = this.#race(this.#usualCandidates(), { length: 1 / 8, keep: 20 })
    const bestOpenings = this.#race(goodOpenings, { length: 1 / 2, keep: 8 })

    const varied = bestOpenings.flatMap((each) => [each, ...this.#portfolios(each)])
    const goodMoves = this.#race(varied, { length: 1 / 4, keep: 24 })
    const leaders = this.#race(goodMoves, { length: 1, keep: 3 })

    const neighbours = leaders.flatMap((leader) => this.#neighbours(leader))
    const refined = this.#race([...leaders, ...neighbours], { length: 1, keep: 6 })
    const finalists = this.#race(refined, { length: RACED, keep: this.#searchesReply ? 2 : 1 })

    const measured = finalists.map((candidate) => ({
      move: this.#turn.moveOf(candidate),
      chances: this.chancesAfter({ board: candidate.board, rest: candidate.opening.rest }),
    }))
    return measured.reduce((best, next) => (next.chances > best.chances ? next : best))
  }

  /** Measured on guesses that took no part in the races, since a race's winner is partly lucky. */
  chancesAfter(after: AfterMove): number {
    const chancesIn = (guess: Guess, index: number): number =>
      this.#searchesReply
        ? this.#afterBestReply(after, guess[1])
        : chancesOf(this.#lead(after, guess, index), this.#turnsLeft)
    const fresh = this.#searchesReply ? this.#fresh.slice(0, this.#samples) : this.#fresh
    const total = fresh.reduce((sum, guess, index) => sum + chancesIn(guess, index), 0)
    return calibrated(total / fresh.length, this.#turnsLeft)
  }

  /** Every way to play each card, followed by the trade that the quick player would make. */
  #usualCandidates(): Candidate[] {
    const turn = this.#turn
    return turn.openings(this.#hand, [1, HALF, 0]).map((opening) => {
      const portfolio = POLICY.portfolio(opening.board, turn.side, opening.rest)
      return turn.finish(opening, portfolio)
    })
  }

  /** The mover's lead at the end of one playout. */
  #lead({ board, rest }: AfterMove, [first, second]: Guess, index: number): number {
    // Against a single opponent the race would find that one's blind spots, and not good moves.
    const opponent = index % 3 === 2 ? BOLD : POLICY
    const withRest = (guessed: readonly EngineCard[]): readonly EngineCard[] =>
      guessed.length > 0 ? [...rest, ...guessed] : rest
    return this.#turn.side === 0
      ? playOut(board, [withRest(first), second], this.#terms, [POLICY, opponent])
      : -playOut(board, [first, withRest(second)], this.#terms, [opponent, POLICY])
  }

  /** The best `keep` candidates, on `length` guesses for each unit of effort. */
  #race(
    candidates: readonly Candidate[],
    { length, keep }: { length: number; keep: number },
  ): Candidate[] {
    // The last round is counted exactly, over all the guesses.
    const isExact = this.#turnsLeft <= 2
    const guesses = isExact
      ? this.#guesses
      : this.#guesses.slice(0, Math.ceil(length * this.#samples))
    const tieBreak = isExact ? EXACT_TIE_BREAK : TIE_BREAK
    const scored = withoutRepeats(candidates).map((candidate) => {
      const after = { board: candidate.board, rest: candidate.opening.rest }
      let merit = 0
      for (const [index, guess] of guesses.entries()) {
        const lead = this.#lead(after, guess, index)
        merit += chancesOf(lead, this.#turnsLeft) + tieBreak * lead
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
    const opponents = portfolioOf(opening.board, 1 - turn.side)
    return [...SINGLE_ASSETS, ALL_COLOURS, opponents, ...ASSET_PAIRS].map((portfolio) =>
      turn.finish(opening, portfolio),
    )
  }

  /** A little more of each colour or of cash, or a smaller stake. */
  #neighbours({ opening, portfolio }: Candidate): Candidate[] {
    if (!portfolio) return []
    const turn = this.#turn
    const shares = this.#turnsLeft <= 6 ? [0.1, 0.25, 0.5] : [0.3]
    const blends = SINGLE_ASSETS.flatMap((asset) =>
      shares.map((share) => blend(portfolio, asset, share)),
    )
    const otherStakes = [0.25, 0.75].map((stake) => turn.open(opening.play, stake, opening.rest))
    return [
      ...blends.map((blended) => turn.finish(opening, blended)),
      ...otherStakes.map((other) => turn.finish(other, portfolio)),
    ]
  }

  /**
   * The second seat makes the trade that is best against every last card that it may expect of the
   * first.
   */
  #afterBestReply({ board, rest: [last] }: AfterMove, theirs: readonly EngineCard[]): number {
    if (!last || isRuined(board, 1, this.#terms)) return 1
    const others = theirs.reduce(
      (left, card) => left.toSpliced(left.indexOf(card), 1),
      unseenCardsOf(this.#view),
    )
    const expected = [last, ...new Set(others.filter(({ size }) => size === last.size))]
    const reply = new Turn(board, 1, this.#terms, false)
    const replies = reply
      .openings(theirs, [1])
      .flatMap((opening) => SINGLE_ASSETS.map((asset) => reply.finish(opening, asset)))
    let best = { sum: Number.POSITIVE_INFINITY, own: 0 }
    for (const { board: afterReply, opening } of replies) {
      let sum = 0
      let own = 0
      for (const card of expected) {
        const lead = lastRound(afterReply, card, opening.rest[0], this.#terms)
        if (card === last) own = chancesOf(lead, 0)
        sum += chancesOf(lead, 0) + EXACT_TIE_BREAK * (lead + RUIN)
        if (sum >= best.sum) break
      }
      if (sum < best.sum) best = { sum, own }
    }
    return best.own
  }
}
