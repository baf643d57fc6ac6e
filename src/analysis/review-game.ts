/** Goes through a game with the engine. */
import { rulesetOf } from '../rules/catalogue.js'
import { act, awaitedSeats, type Game, startGame } from '../rules/game.js'
import { numbersUpTo, sumOf } from '../rules/numbers.js'
import { atSeat, type Seat } from '../rules/seat.js'
import { replayGame, type SeenGame } from '../rules/seen-game.js'
import { isStandingMove, type MoveStep, stands } from '../rules/step.js'
import { unwrap } from '../support/outcome.js'
import type { Effort, Engine, EngineCalls, Outlook, Seen } from './engine.js'
import { markFor } from './marks.js'
import type { Advice, Point, Review, TurnNote } from './review.js'
import { storyOf } from './story.js'

/** The best move, a reply and the next. Its later moves are only likely, and get less effort. */
const LINE_LENGTH = 3
const LINE_EFFORT = 1 / 8

const THOUSANDTHS = 1000
const rounded = (value: number): number => Math.round(value * THOUSANDTHS) / THOUSANDTHS || 0

/** Rounding leaves the sum at 1, and does not turn an estimate into a certainty. */
function toPoint({ chances, errors }: Outlook): Point {
  const parts = chances.map((each) => (each > 0 ? Math.max(1, Math.round(each * THOUSANDTHS)) : 0))
  const greatest = parts.indexOf(Math.max(...parts))
  const others = sumOf(parts.toSpliced(greatest, 1), (each) => each)
  return {
    chances: parts.with(greatest, THOUSANDTHS - others).map((each) => each / THOUSANDTHS),
    errors: errors.map(rounded),
  }
}

export interface ReviewOptions {
  readonly effort: Effort
  /** Where the slow work is done, if not in this thread. */
  readonly calls?: EngineCalls
  onProgress?(movesDone: number, moves: number): unknown
}

class Reviewer {
  readonly #engine: Engine
  readonly #calls: EngineCalls
  readonly #effort: Effort
  readonly #whole: Game

  constructor(engine: Engine, whole: Game, { effort, calls = engine }: ReviewOptions) {
    this.#engine = engine
    this.#calls = calls
    this.#effort = effort
    this.#whole = whole
  }

  async pointAt(game: Game, reader: Seat | null = null): Promise<Point> {
    return toPoint(await this.#calls.outlook(this.#seenBy(reader, game), this.#effort))
  }

  /** Each hand is looked at by itself, and what it changes for everyone is added up. */
  async dealLuck(game: Game, start: Point): Promise<number[]> {
    const seats = numbersUpTo(game.setup.seatCount)
    const points: Point[] = []
    for (const seat of seats) points.push(await this.pointAt(game, seat))
    const shiftFor = (seat: Seat, { chances }: Point): number =>
      atSeat(chances, seat) - atSeat(start.chances, seat)
    return seats.map((seat) => rounded(sumOf(points, (point) => shiftFor(seat, point))))
  }

  async note(step: MoveStep, game: Game, afterLastMove: Point): Promise<TurnNote> {
    const { turn, round, text, action } = step
    const { seat } = action
    // What a player's leaving did to the curve is neither this mover's luck nor their skill.
    const lastKind = game.steps.findLast((each) => stands(each) && each.action.kind !== 'takeback')
      ?.action.kind
    const before = lastKind && lastKind !== 'move' ? await this.pointAt(game) : undefined
    const seen = this.#seenBy(seat, game)
    const judgement = await this.#calls.judge(seen, this.#effort, action.move)
    const after = await this.pointAt(unwrap(act(game, action)))
    const chances = atSeat((before ?? afterLastMove).chances, seat)
    const cost = rounded(judgement.cost)
    const mark = markFor(judgement.cost, judgement.error)
    return {
      turn,
      round,
      seat,
      text,
      chances,
      best: printInBoth(game, seen.view, judgement.best),
      cost,
      mark,
      balance: atSeat(after.chances, 1),
      ...(before && { before }),
      after,
      costError: rounded(judgement.error),
      luck: rounded(atSeat(after.chances, seat) - chances + cost),
      reason: judgement.reason,
      line: mark && (await this.#lineFrom(game, judgement.best)),
      isOnlyGood: judgement.runnerUp !== null,
    }
  }

  async bestMove(game: Game): Promise<TurnNote['best'] | null> {
    const [seat] = awaitedSeats(game)
    const seen = seat && this.#seenBy(seat, game)
    if (!seen || !this.#engine.canChoose(seen.view)) return null
    return printInBoth(game, seen.view, await this.#calls.choose(seen, this.#effort))
  }

  #seenBy(reader: Seat | null, game: Game): Seen {
    const { rules, state, setup, steps } = game
    const view = reader ? this.#engine.knownTo(reader, game, this.#whole) : rules.view(state, null)
    return { setup, steps, view }
  }

  /** Each seat plays the cards that it really held, so the line can be opened as a variation. */
  async #lineFrom(start: Game, best: unknown): Promise<TurnNote['line']> {
    const effort = { ...this.#effort, samples: Math.ceil(this.#effort.samples * LINE_EFFORT) }
    const moves: TurnNote['best'][] = []
    let game = start
    for (let [seat] = awaitedSeats(game); seat; [seat] = awaitedSeats(game)) {
      const seen = this.#seenBy(seat, game)
      if (moves.length === LINE_LENGTH || !this.#engine.canChoose(seen.view)) break
      const move = game === start ? best : await this.#calls.choose(seen, effort)
      moves.push(printInBoth(game, seen.view, move))
      game = unwrap(act(game, { kind: 'move', seat, move }))
    }
    return { en: moves.map(({ en }) => en), ru: moves.map(({ ru }) => ru) }
  }
}

export const printInBoth = ({ rules }: Game, view: unknown, move: unknown): TurnNote['best'] => ({
  en: rules.printMove(view, move, 'en'),
  ru: rules.printMove(view, move, 'ru'),
})

/** `whole` is the game as it was played, and `game` any position that can be reached from it. */
export async function adviseOn(
  engine: Engine,
  game: Game,
  whole: Game,
  options: ReviewOptions,
): Promise<Advice> {
  const reviewer = new Reviewer(engine, whole, options)
  return { point: await reviewer.pointAt(game), best: await reviewer.bestMove(game) }
}

const UNMARKED = { mark: null, reason: null, line: null, isOnlyGood: false }

export async function reviewGame(
  engine: Engine,
  seen: SeenGame,
  options: ReviewOptions,
): Promise<Review> {
  const rules = rulesetOf(seen.ruleset, seen.rulesVersion)
  const reviewer = new Reviewer(engine, replayGame(rules, seen), options)
  const moves = seen.steps.filter(isStandingMove).length
  let game = startGame(rules, seen.setup)
  const start = await reviewer.pointAt(game)
  const dealLuck = await reviewer.dealLuck(game, start)
  const notes: TurnNote[] = []
  for (const step of seen.steps) {
    if (isStandingMove(step)) {
      notes.push(await reviewer.note(step, game, notes.at(-1)?.after ?? start))
      await options.onProgress?.(notes.length, moves)
    }
    game = unwrap(act(game, step.action))
  }

  const story = storyOf({ start, turns: notes }, seen.result)
  const lastMarked = story.decidedAt ?? Number.POSITIVE_INFINITY
  const turns = notes.map((note) => (note.turn > lastMarked ? { ...note, ...UNMARKED } : note))
  const lossOf = (seat: Seat): number =>
    rounded(sumOf(turns, (note) => (note.seat === seat ? note.cost : 0)))
  const losses = numbersUpTo(seen.setup.seatCount).map(lossOf)
  const { samples } = options.effort
  return { samples, turns, start, dealLuck, losses, ...story, isOutdated: false }
}
