/** Takes an action in a game, and then the conditional moves that it sets off. */
import type { NewJob } from '../../db/jobs.js'
import { type Action, act, awaitedSeats, type Game } from '../../rules/game.js'
import type { ConditionalLine } from '../../rules/ruleset.js'
import { accepted } from '../accepted.js'
import { announce } from '../announcements.js'
import type { Decision } from '../store/decision.js'
import { actionEvent, appendEvent, withIncident } from '../store/events.js'
import type { LoadedGame } from '../store/stored-game.js'
import { dropPlans, lapseOffers } from './leftovers.js'
import { conditionsOf, illegalPlan, UNMET_CONDITIONS } from './plans.js'
import { playersStillIn, type SeatedPlayer, seatedPlayers, withPlayer } from './players.js'
import { progress } from './progress.js'
import { tryMove } from './trial.js'

function withAction(
  { stored, game }: LoadedGame,
  action: Action,
  at: Date,
  madeAt?: Date,
): LoadedGame {
  const acted = {
    game: accepted(act(game, action)),
    stored: appendEvent(stored, actionEvent(action, game.turn, at, madeAt)),
  }
  return dropPlans(acted, action, at)
}

/** The first line whose condition the last move meets decides. */
function fittingLine(game: Game, player: SeatedPlayer): ConditionalLine | undefined {
  const last = game.steps.at(-1)?.action
  if (last?.kind !== 'move') return undefined
  return conditionsOf(player).find((line) => game.rules.conditions?.isMet(line.if, last.move))
}

interface Progress {
  readonly after: LoadedGame
  readonly news: readonly NewJob[]
}

/** A line that is not played needs no letter of its own, since the turn's notice tells of it. */
function playLine(loaded: LoadedGame, player: SeatedPlayer, now: Date): Progress {
  const { seat, accountId } = player
  const line = fittingLine(loaded.game, player)
  const cleared = withPlayer(loaded, accountId, { conditions: null })
  if (!line) return { after: withIncident(cleared, seat, UNMET_CONDITIONS, now), news: [] }
  const trial = tryMove(loaded.game, seat, line.play)
  if (!trial.ok) {
    const illegal = illegalPlan(line.play, trial.refusal)
    return { after: withIncident(cleared, seat, illegal, now), news: [] }
  }
  const { move, text } = trial.value
  const noted = withIncident(cleared, seat, { kind: 'plan-played', move: text }, now)
  const action = { kind: 'move', seat, move } as const
  return {
    // A conditional move declines nothing, but it is the next move all the same.
    after: lapseOffers(withAction(noted, action, now), action, now, ['takeback']),
    news: [announce('condition-met', noted, accountId, { move: text.en })],
  }
}

const nextWithConditions = (loaded: LoadedGame): SeatedPlayer | undefined =>
  seatedPlayers(loaded).find(
    ({ seat, conditions }) => conditions && awaitedSeats(loaded.game).includes(seat),
  )

/** A player's lines serve for one turn. */
function playConditions(start: LoadedGame, now: Date): Progress {
  const news: NewJob[] = []
  let after = start
  for (let player = nextWithConditions(after); player; player = nextWithConditions(after)) {
    const played = playLine(after, player, now)
    after = played.after
    news.push(...played.news)
  }
  return { after, news }
}

/** Tells those who went out of a game that goes on. */
function newsOfPlayersOut(before: LoadedGame, after: LoadedGame): NewJob[] {
  if (after.game.status !== 'running') return []
  const stillIn = playersStillIn(after)
  const out = playersStillIn(before).filter(
    ({ seat }) => !stillIn.some((player) => player.seat === seat),
  )
  const farewells = out.map(({ accountId }) => announce('seat-out', after, accountId, {}))
  if (out.length === 0 || after.game.turn !== before.game.turn) return farewells

  // Those who are still thinking have a notice of a position that has just changed.
  const awaited = awaitedSeats(after.game)
  const thinking = stillIn.filter(({ seat, held }) => !held && awaited.includes(seat))
  const occasion = after.stored.events.length
  const notices = thinking.map(({ accountId }) =>
    announce('seat-awaited', after, accountId, {}, occasion),
  )
  return [...notices, ...farewells]
}

/** `madeAt` is when a held move arrived. */
export function takeAction(before: LoadedGame, action: Action, now: Date, madeAt?: Date): Decision {
  const acted = lapseOffers(withAction(before, action, now, madeAt), action, now)
  const isNewTurn = acted.game.turn !== before.game.turn
  const { after, news } = isNewTurn ? playConditions(acted, now) : { after: acted, news: [] }
  return progress(after, now, [...news, ...newsOfPlayersOut(before, after)])
}

export function cancelGame(
  { stored, game }: LoadedGame,
  cancelReason: 'agreed' | 'never-moved' | 'abandoned' | 'superseded' | 'removed',
  now: Date,
): Decision {
  return takeAction({ stored: { ...stored, cancelReason }, game }, { kind: 'cancel' }, now)
}
