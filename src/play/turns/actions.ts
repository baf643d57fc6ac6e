/** Takes an action in a game, and then the conditional moves that it sets off. */
import type { DroppedMove, NewJob } from '../../db/jobs.js'
import { type Action, act, awaitedSeats, type Game, playText } from '../../rules/game.js'
import { accepted } from '../accepted.js'
import { announce } from '../announcements.js'
import type { Decision } from '../store/decision.js'
import { actionEvent, appendEvent } from '../store/events.js'
import type { LoadedGame } from '../store/stored-game.js'
import { conditionsOf } from './plans.js'
import {
  playersStillIn,
  type SeatedPlayer,
  seatedPlayers,
  withoutOffers,
  withPlayer,
} from './players.js'
import { progress } from './progress.js'

function withAction(
  { stored, game }: LoadedGame,
  action: Action,
  at: Date,
  madeAt?: Date,
): LoadedGame {
  return {
    game: accepted(act(game, action)),
    stored: appendEvent(stored, actionEvent(action, game.turn, at, madeAt)),
  }
}

type ConditionalMove = { action: Action; text: string } | { dropped: DroppedMove }

/** The first line whose condition the last move meets decides. */
function conditionalMove(game: Game, player: SeatedPlayer): ConditionalMove {
  const last = game.steps.at(-1)?.action
  if (last?.kind !== 'move') return { dropped: 'unmet' }
  const line = conditionsOf(player).find((each) => game.rules.conditions?.isMet(each.if, last.move))
  if (!line) return { dropped: 'unmet' }
  const played = playText(game, player.seat, line.play)
  if (!played.ok) return { dropped: { play: line.play, refusal: played.refusal } }
  const step = played.value.steps.at(-1)
  if (!step) throw new Error('A move left no step')
  return step
}

const nextWithConditions = (loaded: LoadedGame): SeatedPlayer | undefined =>
  seatedPlayers(loaded).find(
    ({ seat, conditions }) => conditions && awaitedSeats(loaded.game).includes(seat),
  )

/** A player's lines serve for one turn. `news` tells each player what became of theirs. */
function playConditions(start: LoadedGame, now: Date): { after: LoadedGame; news: NewJob[] } {
  const news: NewJob[] = []
  let after = start
  for (let player = nextWithConditions(after); player; player = nextWithConditions(after)) {
    const { accountId } = player
    const move = conditionalMove(after.game, player)
    after = withPlayer(after, accountId, { conditions: null })
    if ('dropped' in move) {
      news.push(announce('seat-awaited', after, accountId, move))
    } else {
      news.push(announce('condition-met', after, accountId, { move: move.text }))
      after = withAction(after, move.action, now)
    }
  }
  return { after, news }
}

/** Moving without agreeing declines an offer. An offer also lapses when a player goes out. */
function endsOffers(loaded: LoadedGame, action: Action): boolean {
  if (action.kind === 'resume') return false
  if (action.kind !== 'move') return true
  const mover = seatedPlayers(loaded).find(({ seat }) => seat === action.seat)
  return !mover?.offer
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
  let acted = withAction(before, action, now, madeAt)
  if (endsOffers(before, action)) acted = withoutOffers(acted)
  const isNewTurn = acted.game.turn !== before.game.turn
  const { after, news } = isNewTurn ? playConditions(acted, now) : { after: acted, news: [] }
  return progress(after, now, [...news, ...newsOfPlayersOut(before, after)])
}

export function cancelGame(
  { stored, game }: LoadedGame,
  cancelReason: 'agreed' | 'never-moved',
  now: Date,
): Decision {
  return takeAction({ stored: { ...stored, cancelReason }, game }, { kind: 'cancel' }, now)
}
