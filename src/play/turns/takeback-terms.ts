/** Which move a player may ask to take back. The rules say what is fair; this adds what is allowed. */
import { whyCannotAct } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { isStandingMove, type MoveStep } from '../../rules/step.js'
import { movesToUndo } from '../../rules/take-back.js'
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import type { LoadedGame } from '../store/stored-game.js'
import { isBot, seatedPlayers } from './players.js'

const GAME_OVER = refuse('game-over', 'takeback.refusal.over')
const TOURNAMENT = refuse('no-takeback', 'takeback.refusal.tournament')
const ANSWERED = refuse('no-takeback', 'takeback.refusal.answered')

/** The move that is to be taken back. */
export interface TakebackTarget {
  readonly seat: Seat
  readonly turn: number
  readonly round: number
}

const targetOf = ({ action, turn, round }: MoveStep): Outcome<TakebackTarget> =>
  ok({ seat: action.seat, turn, round })

/** The move that is being asked about, or else the seat's own if it may ask for it. */
export function takebackFor(loaded: LoadedGame, seat: Seat): Outcome<TakebackTarget> {
  const { stored, game } = loaded
  if (stored.set.tournamentId !== null) return TOURNAMENT
  if (game.status !== 'running') return GAME_OVER
  const refused = whyCannotAct(game, seat)
  if (refused) return refused

  const players = seatedPlayers(loaded)
  // A bot answers at once, so its move does not count as the next one.
  const isByPerson = ({ action }: MoveStep): boolean =>
    players.some((player) => player.seat === action.seat && !isBot(stored, player.accountId))
  const last = game.steps.filter(isStandingMove).findLast(isByPerson)
  if (last && players.some(({ offer }) => offer === 'takeback')) return targetOf(last)

  const moves = movesToUndo(game, seat)
  if (!moves.ok) return moves
  const [own] = moves.value
  return own === last ? targetOf(own) : ANSWERED
}
