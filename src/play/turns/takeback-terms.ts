/** Which move a player may ask to take back. The rules say what is fair; this adds what is allowed. */
import { whyCannotAct } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { isStandingMove, type MoveStep } from '../../rules/step.js'
import { movesToUndo } from '../../rules/take-back.js'
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import type { LoadedGame } from '../store/stored-game.js'
import { isBot, playersStillIn, type SeatedPlayer, seatedPlayers } from './players.js'

const GAME_OVER = refuse('game-over', 'takeback.refusal.over')
const TOURNAMENT = refuse('no-takeback', 'takeback.refusal.tournament')
const ANSWERED = refuse('no-takeback', 'takeback.refusal.answered')

/** The move that is to be taken back. */
export interface TakebackTarget {
  readonly seat: Seat
  readonly turn: number
  readonly round: number
  /** False if all the opponents are bots. */
  readonly needsConsent: boolean
}

const peopleStillIn = (loaded: LoadedGame): SeatedPlayer[] =>
  playersStillIn(loaded).filter(({ accountId }) => !isBot(loaded.stored, accountId))

/** A bot answers at once, so its move does not count as the next one. */
function lastMoveByPerson(loaded: LoadedGame): MoveStep | undefined {
  const bots = seatedPlayers(loaded).filter(({ accountId }) => isBot(loaded.stored, accountId))
  const moves = loaded.game.steps.filter(isStandingMove)
  return moves.findLast(({ action }) => bots.every(({ seat }) => seat !== action.seat))
}

/** `loaded` ends with a step just taken. A request outlives a bot's move that can be undone too. */
export function requestStands(loaded: LoadedGame): boolean {
  const { game } = loaded
  const asked = lastMoveByPerson(loaded)
  if (!asked || asked === game.steps.at(-1) || game.status !== 'running') return false
  return movesToUndo(game, asked.action.seat).ok
}

function targetOf(loaded: LoadedGame, { action, turn, round }: MoveStep): Outcome<TakebackTarget> {
  return ok({ seat: action.seat, turn, round, needsConsent: peopleStillIn(loaded).length > 1 })
}

/** The move that is being asked about, or else the seat's own if it may ask for it. */
export function takebackFor(loaded: LoadedGame, seat: Seat): Outcome<TakebackTarget> {
  const { stored, game } = loaded
  if (stored.set.tournamentId !== null) return TOURNAMENT
  if (game.status !== 'running') return GAME_OVER
  const refused = whyCannotAct(game, seat)
  if (refused) return refused

  const last = lastMoveByPerson(loaded)
  const isAsked = stored.players.some(({ offer }) => offer === 'takeback')
  if (last && isAsked) return targetOf(loaded, last)

  const moves = movesToUndo(game, seat)
  if (!moves.ok) return moves
  const [own] = moves.value
  return own === last ? targetOf(loaded, own) : ANSWERED
}
