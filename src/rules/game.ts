/** A game of any ruleset: its set-up, the steps taken so far, and where they have led. */
import { type Outcome, ok, type Refused, refuse } from '../support/outcome.js'
import type {
  EndReason,
  GameTypes,
  Ruleset,
  Setup,
  Standing,
  Transition,
  Withdrawal,
} from './ruleset.js'
import { atSeat, type Seat } from './seat.js'

export type EarlyEnding =
  | { readonly kind: 'draw' }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'ruling'; readonly winners: readonly Seat[] }

export type Action<T extends GameTypes = GameTypes> =
  | { readonly kind: 'move'; readonly seat: Seat; readonly move: T['move'] }
  | { readonly kind: Withdrawal | 'resume'; readonly seat: Seat }
  | EarlyEnding

export interface Step<T extends GameTypes = GameTypes> {
  readonly action: Action<T>
  readonly turn: number
  readonly round: number
  /** A move's canonical text; for any other step, its kind. */
  readonly text: string
  readonly consequences: readonly T['consequence'][]
}

export interface Result {
  readonly scores: number[]
  readonly places: number[]
  readonly winners: Seat[]
  readonly reason: EndReason
}

export interface Game<T extends GameTypes = GameTypes> {
  readonly rules: Ruleset<T>
  readonly setup: Setup<T>
  readonly state: T['state']
  readonly steps: readonly Step<T>[]
  /** Numbers the decision being asked. Seats asked at once share it until the last has answered. */
  readonly turn: number
  readonly status: 'running' | 'finished' | 'cancelled'
  readonly result: Result | null
}

export function startGame<T extends GameTypes>(rules: Ruleset<T>, setup: Setup<T>): Game<T> {
  return {
    rules,
    setup,
    state: rules.setup(setup),
    steps: [],
    turn: 1,
    status: 'running',
    result: null,
  }
}

export function awaitedSeats<T extends GameTypes>(game: Game<T>): readonly Seat[] {
  return game.status === 'running' ? game.rules.awaiting(game.state) : []
}

export function isOut<T extends GameTypes>(game: Game<T>, seat: Seat): boolean {
  return atSeat(game.rules.standings(game.state), seat).outOrder !== null
}

/** Why this seat can do nothing more in the game, or `null` if it can. */
export function whyCannotAct<T extends GameTypes>(game: Game<T>, seat: Seat): Refused | null {
  if (game.status !== 'running') return gameOver
  return isOut(game, seat) ? seatIsOut : null
}

/** Why this seat cannot move now, or `null` if it can. */
export function whyCannotMove<T extends GameTypes>(game: Game<T>, seat: Seat): Refused | null {
  const awaited = awaitedSeats(game)
  if (awaited.includes(seat)) return null
  return (
    whyCannotAct(game, seat) ??
    refuse('not-your-turn', 'refusal.not-your-turn', { seats: awaited.join(', ') })
  )
}

export function act<T extends GameTypes>(game: Game<T>, action: Action<T>): Outcome<Game<T>> {
  const { rules, state } = game
  if (game.status !== 'running') return gameOver
  if (!('seat' in action)) return ok(close(game, action))
  if (action.kind !== 'move') {
    if (isOut(game, action.seat)) return seatIsOut
    if (action.kind === 'resume') return resume(game, action.seat)
    return ok(advance(game, action, action.kind, rules.withdraw(state, action.seat, action.kind)))
  }
  const bar = whyCannotMove(game, action.seat)
  if (bar) return bar
  const applied = rules.apply(state, action.seat, action.move)
  if (!applied.ok) return applied
  return ok(
    advance(
      game,
      action,
      rules.printMove(rules.view(state, action.seat), action.move, 'en'),
      applied.value,
    ),
  )
}

export function playText<T extends GameTypes>(
  game: Game<T>,
  seat: Seat,
  text: string,
): Outcome<Game<T>> {
  const move =
    whyCannotMove(game, seat) ?? game.rules.parseMove(game.rules.view(game.state, seat), text)
  return move.ok ? act(game, { kind: 'move', seat, move: move.value }) : move
}

const gameOver = refuse('game-over', 'refusal.game-over')
const seatIsOut = refuse('not-your-turn', 'refusal.seat-out')

function withStep<T extends GameTypes>(
  game: Game<T>,
  step: Omit<Step<T>, 'turn' | 'round'>,
): Step<T>[] {
  return [...game.steps, { ...step, turn: game.turn, round: game.rules.round(game.state) }]
}

function advance<T extends GameTypes>(
  game: Game<T>,
  action: Action<T> & { seat: Seat },
  text: string,
  { state, consequences }: Transition<T>,
): Game<T> {
  const reason = game.rules.ending(state)
  const turnCloses = reason !== null || awaitedSeats(game).every((seat) => seat === action.seat)
  return {
    ...game,
    state,
    steps: withStep(game, { action, text, consequences }),
    turn: turnCloses ? game.turn + 1 : game.turn,
    status: reason ? 'finished' : 'running',
    result: reason && rank(game.rules.standings(state), reason, ({ score }) => score),
  }
}

function resume<T extends GameTypes>(game: Game<T>, seat: Seat): Outcome<Game<T>> {
  const resumed =
    game.rules.resume?.(game.state, seat) ??
    refuse('no-standing-order', 'refusal.no-standing-order')
  if (!resumed.ok) return resumed
  const { state, consequences } = resumed.value
  return ok({
    ...game,
    state,
    steps: withStep(game, { action: { kind: 'resume', seat }, text: 'resume', consequences }),
  })
}

function close<T extends GameTypes>(game: Game<T>, action: EarlyEnding): Game<T> {
  const closed = {
    ...game,
    steps: withStep(game, { action, text: action.kind, consequences: [] }),
    turn: game.turn + 1,
  }
  const standings = game.rules.standings(game.state)
  switch (action.kind) {
    case 'cancel':
      return { ...closed, status: 'cancelled' }
    case 'draw':
      return { ...closed, status: 'finished', result: rank(standings, 'agreed-draw', () => 0) }
    case 'ruling': {
      const named = (seat: Seat): boolean => action.winners.includes(seat)
      const ruled = standings.map((standing, index) =>
        named(index + 1) ? { ...standing, outOrder: null } : standing,
      )
      const result = rank(ruled, 'ruling', ({ score }, seat) =>
        named(seat) ? Number.POSITIVE_INFINITY : score,
      )
      return { ...closed, status: 'finished', result }
    }
  }
}

/** Seats still in are placed by merit; the rest come after them, the last to go out first. */
function rank(
  standings: readonly Standing[],
  reason: EndReason,
  merit: (of: Standing, seat: Seat) => number,
): Result {
  const keys = standings.map((standing, index) => ({
    stayed: standing.outOrder ?? Number.POSITIVE_INFINITY,
    merit: merit(standing, index + 1),
  }))
  const places = keys.map(
    (own) =>
      1 +
      keys.filter(
        (other) =>
          other.stayed > own.stayed || (other.stayed === own.stayed && other.merit > own.merit),
      ).length,
  )
  const winners = places.flatMap((place, index) => (place === 1 ? [index + 1] : []))
  return { scores: standings.map(({ score }) => score), places, winners, reason }
}
