/** A game of any ruleset: its set-up, the steps taken so far, and where they have led. */

import { type Outcome, ok, type Refused, refuse } from '../support/outcome.js'
import { type Result, resultByScore, resultOfDraw, resultOfRuling } from './result.js'
import type { GameTypes, Ruleset, Setup, Transition } from './ruleset.js'
import { atSeat, type Seat } from './seat.js'
import type { Action, EarlyEnding, MoveAction, Step } from './step.js'
import { type History, takeBack } from './take-back.js'

// These are parts of the game for those who import it.
export type { Action, EarlyEnding, Result, Step }

export interface Game<T extends GameTypes = GameTypes> extends History<T> {
  readonly status: 'running' | 'finished' | 'cancelled'
  readonly result: Result | null
}

const GAME_OVER = refuse('game-over', 'refusal.game-over')
const SEAT_IS_OUT = refuse('not-your-turn', 'refusal.seat-out')

export function startGame<T extends GameTypes>(rules: Ruleset<T>, setup: Setup<T>): Game<T> {
  return {
    rules,
    setup,
    state: rules.setup(setup),
    steps: [],
    statesBefore: [],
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
  if (game.status !== 'running') return GAME_OVER
  return isOut(game, seat) ? SEAT_IS_OUT : null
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
  if (game.status !== 'running') return GAME_OVER
  if (!('seat' in action)) return ok(endEarly(game, action))
  if (action.kind === 'move') return playMove(game, action)
  if (isOut(game, action.seat)) return SEAT_IS_OUT
  if (action.kind === 'resume') return resume(game, action.seat)
  if (action.kind === 'takeback') {
    const undone = takeBack(game, action.seat)
    return undone.ok ? ok({ ...game, ...undone.value }) : undone
  }
  const withdrawn = game.rules.withdraw(game.state, action.seat, action.kind)
  return ok(advance(game, action, action.kind, withdrawn))
}

function playMove<T extends GameTypes>(game: Game<T>, action: MoveAction<T>): Outcome<Game<T>> {
  const { rules, state } = game
  const { seat, move } = action
  const applied = whyCannotMove(game, seat) ?? rules.apply(state, seat, move)
  if (!applied.ok) return applied
  const text = rules.printMove(rules.view(state, seat), move, 'en')
  return ok(advance(game, action, text, applied.value))
}

export function playText<T extends GameTypes>(
  game: Game<T>,
  seat: Seat,
  text: string,
): Outcome<Game<T>> {
  const { rules, state } = game
  const move = whyCannotMove(game, seat) ?? rules.parseMove(rules.view(state, seat), text)
  return move.ok ? act(game, { kind: 'move', seat, move: move.value }) : move
}

function withStep<T extends GameTypes>(
  game: Game<T>,
  step: Omit<Step<T>, 'turn' | 'round'>,
): Game<T> {
  const { rules, state, turn } = game
  const steps = [...game.steps, { ...step, turn, round: rules.round(state) }]
  return { ...game, steps, statesBefore: [...game.statesBefore, state] }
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
    ...withStep(game, { action, text, consequences }),
    state,
    turn: turnCloses ? game.turn + 1 : game.turn,
    status: reason ? 'finished' : 'running',
    result: reason && resultByScore(game.rules.standings(state), reason),
  }
}

function resume<T extends GameTypes>(game: Game<T>, seat: Seat): Outcome<Game<T>> {
  const resumed =
    game.rules.resume?.(game.state, seat) ??
    refuse('no-standing-order', 'refusal.no-standing-order')
  if (!resumed.ok) return resumed
  const { state, consequences } = resumed.value
  const recorded = withStep(game, {
    action: { kind: 'resume', seat },
    text: 'resume',
    consequences,
  })
  return ok({ ...recorded, state })
}

function endEarly<T extends GameTypes>(game: Game<T>, action: EarlyEnding): Game<T> {
  const closed = {
    ...withStep(game, { action, text: action.kind, consequences: [] }),
    turn: game.turn + 1,
  }
  const standings = game.rules.standings(game.state)
  switch (action.kind) {
    case 'cancel':
      return { ...closed, status: 'cancelled' }
    case 'draw':
      return { ...closed, status: 'finished', result: resultOfDraw(standings) }
    case 'ruling':
      return { ...closed, status: 'finished', result: resultOfRuling(standings, action.winners) }
  }
}
