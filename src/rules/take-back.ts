/**
 * Undoing a seat's last move, with any that followed it. The record only grows and the turns count
 * on, so whatever was sent for an earlier turn can never be taken for the new one.
 */
import { type Outcome, ok, type Refused, refuse } from '../support/outcome.js'
import type { GameTypes, Ruleset, Setup } from './ruleset.js'
import type { Seat } from './seat.js'
import {
  isStandingMove,
  lastMoveOf,
  type MoveStep,
  type Step,
  stands,
  type UndoneMove,
} from './step.js'

const MOST_TAKEBACKS = 30

const CODE = 'no-takeback'
const NO_MOVE = refuse(CODE, 'takeback.refusal.no-move')
const SEALED = refuse(CODE, 'takeback.refusal.sealed')
const DRAWN = refuse(CODE, 'takeback.refusal.drawn')
const INTERRUPTED = refuse(CODE, 'takeback.refusal.interrupted')
const TOO_MANY = refuse(CODE, 'takeback.refusal.too-many', { count: MOST_TAKEBACKS })

/** How a game has come to its present state. */
export interface History<T extends GameTypes = GameTypes> {
  readonly rules: Ruleset<T>
  readonly setup: Setup<T>
  readonly state: T['state']
  readonly steps: readonly Step<T>[]
  /** The state in which each step was taken. */
  readonly statesBefore: readonly T['state'][]
  /** Numbers the decision being asked. Seats asked at once share it until the last has answered. */
  readonly turn: number
}

const stateBefore = <T extends GameTypes>(history: History<T>, step: Step<T>): T['state'] =>
  history.statesBefore[history.steps.indexOf(step)]

/** Whether another seat has answered in the same turn. Being late stands for an answer. */
function sharesTurn({ steps }: History, move: Step): boolean {
  const answers = steps.filter(({ action }) => action.kind === 'move' || action.kind === 'timeout')
  return answers.some((step) => step !== move && step.turn === move.turn)
}

function countOut({ rules }: History, state: unknown): number {
  return rules.standings(state).filter(({ outOrder }) => outOrder !== null).length
}

function drawsIn({ rules, setup }: History, state: unknown): string {
  return JSON.stringify(rules.recordedDeal(setup.deal, 'all', state))
}

/** `later` are the steps that stand after the move. */
function whyUnfair(history: History, move: Step, later: readonly Step[]): Refused | null {
  const { state, turn } = history
  const earlier = stateBefore(history, move)
  const laterMoves = later.filter(isStandingMove)
  const isAnyLaterSealed = laterMoves.some((step) => step.turn === turn)
  const isAnyShared = [move, ...laterMoves].some((step) => sharesTurn(history, step))
  if (isAnyLaterSealed || isAnyShared) return SEALED
  if (laterMoves.length < later.length) return INTERRUPTED
  if (countOut(history, earlier) !== countOut(history, state)) return INTERRUPTED
  return drawsIn(history, earlier) === drawsIn(history, state) ? null : DRAWN
}

/** The moves that the seat's take-back would undo, its own first. */
export function movesToUndo<T extends GameTypes>(
  history: History<T>,
  seat: Seat,
): Outcome<[MoveStep<T>, ...MoveStep<T>[]]> {
  const { steps } = history
  const move = lastMoveOf(steps, seat)
  if (!move) return NO_MOVE
  const takebacks = steps.filter(({ action }) => action.kind === 'takeback')
  if (takebacks.length >= MOST_TAKEBACKS) return TOO_MANY
  const later = steps.slice(steps.indexOf(move) + 1).filter(stands)
  return whyUnfair(history, move, later) ?? ok([move, ...later.filter(isStandingMove)])
}

function describeUndone<T extends GameTypes>(history: History<T>, step: MoveStep<T>): UndoneMove {
  const { rules } = history
  const { seat, move } = step.action
  const view = rules.view(stateBefore(history, step), seat)
  const text = { en: step.text, ru: rules.printMove(view, move, 'ru') }
  return { turn: step.turn, round: step.round, seat, text }
}

export function takeBack<T extends GameTypes>(
  history: History<T>,
  seat: Seat,
): Outcome<History<T>> {
  const found = movesToUndo(history, seat)
  if (!found.ok) return found
  const { state, steps, statesBefore, turn } = history
  const [own] = found.value
  const secrecy = own.turn === turn ? ({ staysSealed: true } as const) : {}
  const undone = new Set<Step<T>>(found.value)
  const marked = steps.map((step): Step<T> => {
    return undone.has(step) ? { ...step, ...secrecy, consequences: [], isTakenBack: true } : step
  })
  const step: Step<T> = {
    action: { kind: 'takeback', seat },
    turn,
    round: own.round,
    text: 'takeback',
    consequences: [],
    undone: found.value.map((move) => describeUndone(history, move)),
    ...secrecy,
  }
  return ok({
    ...history,
    state: stateBefore(history, own),
    steps: [...marked, step],
    statesBefore: [...statesBefore, state],
    turn: turn + 1,
  })
}
