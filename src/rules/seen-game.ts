/**
 * A game as one reader may see it. Every answer, letter and export is made from a `SeenGame`,
 * so this is the only place that must keep secrets.
 */

import { unwrap } from '../support/outcome.js'
import { act, awaitedSeats, type Game, isOut, type Result, type Step, startGame } from './game.js'
import type { GameTypes, Ruleset, RulesetId, Setup } from './ruleset.js'
import type { Reader, Seat } from './seat.js'

export interface SeenGame<T extends GameTypes = GameTypes> {
  readonly ruleset: RulesetId
  readonly rulesVersion: number
  readonly reader: Reader
  /** Its deal holds only what the reader may know. */
  readonly setup: Setup<T>
  readonly view: T['view']
  readonly steps: readonly Step<T>[]
  readonly turn: number
  readonly round: number
  readonly awaiting: readonly Seat[]
  readonly status: Game['status']
  readonly result: Result | null
}

/** A time-out that leaves its seat in the game stands for an answer. */
const isAnswer = <T extends GameTypes>(
  game: Game<T>,
  { kind, seat }: { kind: string; seat: Seat },
): boolean => kind === 'move' || (kind === 'timeout' && !isOut(game, seat))

export function seenBy<T extends GameTypes>(game: Game<T>, reader: Reader): SeenGame<T> {
  const { rules, setup } = game
  // An answer to the turn still open is sealed: others are yet to give theirs.
  const isSealed = ({ action, turn, staysSealed }: Step<T>): boolean => {
    if (!('seat' in action) || action.seat === reader) return false
    return staysSealed ? game.status === 'running' : turn === game.turn && isAnswer(game, action)
  }
  const dealReader = game.status === 'running' ? reader : 'all'
  return {
    ruleset: rules.id,
    rulesVersion: rules.version,
    reader,
    setup: {
      options: setup.options,
      seatCount: setup.seatCount,
      deal: rules.recordedDeal(setup.deal, dealReader, game.state),
    },
    view: rules.view(game.state, reader),
    steps: game.steps.filter((step) => !isSealed(step)),
    turn: game.turn,
    round: rules.round(game.state),
    awaiting: awaitedSeats(game),
    status: game.status,
    result: game.result,
  }
}

/** For a game read from a protocol file, which hides nothing from the one who holds it. */
export function seenInFull<T extends GameTypes>(game: Game<T>): SeenGame<T> {
  const deal = game.rules.recordedDeal(game.setup.deal, 'all', game.state)
  return { ...seenBy(game, null), setup: { ...game.setup, deal }, steps: game.steps }
}

/** Plays a record again, to its end or through `lastTurn`. It must hide none of those steps. */
export function replayGame<T extends GameTypes>(
  rules: Ruleset<T>,
  { setup, steps }: SeenGame<T>,
  lastTurn = Number.POSITIVE_INFINITY,
): Game<T> {
  let game = startGame(rules, setup)
  for (const { action, turn } of steps) {
    if (turn <= lastTurn) game = unwrap(act(game, action))
  }
  return game
}

/** The position that a game starts from, or `null` if it has the usual start. */
export const startOf = (rules: Ruleset, { setup }: Pick<SeenGame, 'setup'>): object | null =>
  rules.positions?.startOf(setup) ?? null
