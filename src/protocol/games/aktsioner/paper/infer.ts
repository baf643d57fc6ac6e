/** Finds cards for all the rows of a blank that fit its figures, the hands' sizes and the deck. */
import { DECK } from '../../../../rules/aktsioner/deck.js'
import { type Aktsioner, cardSetupOf } from '../../../../rules/aktsioner/state.js'
import { awaitedSeats, type Game, whyCannotMove } from '../../../../rules/game.js'
import { atSeat, type Seat } from '../../../../rules/seat.js'
import { spell } from '../../../../rules/stocks/card.js'
import { type Outcome, ok, type Refusal, refuse } from '../../../../support/outcome.js'
import type { Words } from '../../../../support/words.js'
import type { Comment } from '../../../protocol.js'
import type { StepLine } from '../../../text/lines.js'
import { faultInStep, seatInTurn, takeStep } from '../../../text/steps.js'
import { Copies } from './copies.js'
import { forgettingCards, lastTurnOf, type Reading, readingOf, readingsOf } from './readings.js'
import type { PaperRow } from './row.js'

/** A row with no label is for whoever is next. A step with no row names its card, or is no move. */
export type PaperStep = StepLine & { readonly row?: PaperRow | null }

/** An honest blank needs about as many tries as it has rows. */
const MOST_TRIES = 2000

interface Chosen {
  /** Its place among the steps. */
  readonly at: number
  readonly seat: Seat
  readonly round: number
  readonly reading: Reading
  readonly others: readonly Reading[]
}

interface Solution {
  readonly turns: readonly Chosen[]
  readonly copies: Copies
}

const playsOf = ({ moves }: Reading): string[] => [...moves.values()].map(({ play }) => play)

class Search {
  readonly #start: Game<Aktsioner>
  readonly #steps: readonly PaperStep[]
  readonly #isAllowed: (at: number, reading: Reading) => boolean
  #tries = 0
  /** The fault that was met furthest down the blank, which is the likeliest to be the real one. */
  fault: { at: number; refusal: Refusal } | null = null

  constructor(
    start: Game<Aktsioner>,
    steps: readonly PaperStep[],
    isAllowed: (at: number, reading: Reading) => boolean = () => true,
  ) {
    this.#start = start
    this.#steps = steps
    this.#isAllowed = isAllowed
  }

  solve(): Solution | null {
    const nothing = { turns: [], copies: Copies.at(this.#start.state) }
    return this.#from(0, forgettingCards(this.#start), nothing)
  }

  #from(at: number, game: Game<Aktsioner>, sofar: Solution): Solution | null {
    const step = this.#steps[at]
    if (!step) return sofar
    if (++this.#tries > MOST_TRIES) return null
    const [seat = 1] = awaitedSeats(game)
    if (step.row) return this.#choose(at, game, seat, this.#readRow(game, step, step.row), sofar)
    const next = takeStep(game, step)
    if (!next.ok) return this.#fail(at, next.refusal)
    const turn = next.value.steps.at(-1)?.action.kind === 'move' && lastTurnOf(next.value)
    if (!turn) return this.#from(at + 1, next.value, sofar)
    return this.#choose(at, game, seat, ok([readingOf(next.value, turn, step.text)]), sofar)
  }

  #readRow(game: Game<Aktsioner>, { label }: PaperStep, row: PaperRow): Outcome<Reading[]> {
    const seat = seatInTurn(game, label ?? { round: game.state.round, seat: null })
    if (!seat.ok) return seat
    return whyCannotMove(game, seat.value) ?? readingsOf(game, seat.value, row)
  }

  #choose(
    at: number,
    { state }: Game<Aktsioner>,
    seat: Seat,
    readings: Outcome<Reading[]>,
    { turns, copies }: Solution,
  ): Solution | null {
    if (!readings.ok) return this.#fail(at, readings.refusal)
    for (const reading of readings.value.filter((each) => this.#isAllowed(at, each))) {
      const given =
        this.#hasRoom(turns, seat, reading) && copies.with(seat, [...reading.moves.keys()])
      const others = readings.value.filter((other) => other !== reading)
      const chosen = { at, seat, round: state.round, reading, others }
      const solution =
        given && this.#from(at + 1, reading.game, { turns: [...turns, chosen], copies: given })
      if (solution) return solution
    }
    const cards = spell(...readings.value.flatMap(({ moves }) => [...moves.keys()]))
    return this.#fail(at, refuse('card-not-in-hand', 'old.paper.used-up', { cards }).refusal)
  }

  #hasRoom(turns: readonly Chosen[], seat: Seat, { size }: Reading): boolean {
    const { played, options } = this.#start.state
    const since = turns.filter((turn) => turn.seat === seat && turn.reading.size === size)
    const count = DECK.countOfSize(atSeat(played, seat), size) + since.length
    return count < (cardSetupOf(options).hand[size] ?? 0)
  }

  #fail(at: number, refusal: Refusal): null {
    if (at > (this.fault?.at ?? -1)) this.fault = { at, refusal }
    return null
  }
}

/** The other plays with which the whole blank holds too. */
function alternativesTo(
  start: Game<Aktsioner>,
  steps: readonly PaperStep[],
  turn: Chosen,
): string[] {
  return turn.others.flatMap((other) => {
    const [play = ''] = playsOf(other)
    const isAllowed = (at: number, each: Reading): boolean =>
      at !== turn.at || playsOf(each).includes(play)
    return new Search(start, steps, isAllowed).solve() ? play : []
  })
}

export interface Inferred {
  /** Each with its card. */
  readonly steps: StepLine[]
  /** They say where another card fits too. */
  readonly doubts: Comment[]
}

export function inferCards(
  start: Game<Aktsioner>,
  steps: readonly PaperStep[],
  words: Words,
): Inferred {
  const search = new Search(start, steps)
  const solution = search.solve()
  if (!solution) {
    const { at = 0, refusal = refuse('bad-protocol', 'old.paper.too-hard').refusal } =
      search.fault ?? {}
    throw faultInStep(steps[at] ?? { line: 1, label: null, text: '' }, refusal)
  }
  const named: StepLine[] = [...steps]
  const doubts: Comment[] = []
  const mirrored: string[] = []
  for (const [index, turn] of solution.turns.entries()) {
    const { at, round, seat, reading } = turn
    const card = solution.copies.cardOf(index) ?? ''
    const label = `${round}.${seat}`
    named[at] = {
      line: steps[at]?.line ?? 1,
      label: { round, seat },
      text: reading.moves.get(card)?.text ?? '',
    }
    const twins = [...reading.moves.keys()].filter((name) => name !== card)
    if (twins.some((name) => solution.copies.allows(index, name))) mirrored.push(label)
    const plays = alternativesTo(start, steps, turn).map(
      (play) => spell(...play.split(' '))[words.language],
    )
    if (plays.length === 0) continue
    doubts.push({
      after: at + 1,
      text: words.say('old.paper.also-fits', { label, plays: plays.join('; ') }),
    })
  }
  const text = words.say('old.paper.inferred', {
    count: mirrored.length,
    turns: mirrored.join(', '),
  })
  return { steps: named, doubts: [{ after: 0, text }, ...doubts] }
}
