/** Takes an action in a game, and then the conditional moves that it sets off. */
import type { Tx } from '../../db/database.js'
import type { GameEvent } from '../../db/generated/client.js'
import type { NewJob } from '../../db/outbox.js'
import { type Action, act, awaitedSeats, playText } from '../../rules/game.js'
import { announce, type Dropped } from '../announcements.js'
import { type LoadedGame, packAction } from '../store/stored-game.js'
import { conditionsOf } from './plans.js'
import {
  accepted,
  playersStillIn,
  type SeatedPlayer,
  seatedPlayers,
  withPlayers,
} from './players.js'
import { saveProgress } from './progress.js'

type NewEvent = Pick<GameEvent, 'kind' | 'seat' | 'at'> &
  Partial<Pick<GameEvent, 'turn' | 'madeAt'>> & { data: unknown }

/** In memory; `saveProgress` writes it. */
export function appendEvent({ stored, game }: LoadedGame, event: NewEvent): LoadedGame {
  const { turn = null, madeAt = null } = event
  // The contract makes every value of the rules plain JSON.
  const data = (event.data ?? null) as GameEvent['data']
  const place = { gameId: stored.id, index: stored.events.length }
  const events = stored.events.concat({ ...event, ...place, turn, madeAt, data, isUnsaved: true })
  return { stored: { ...stored, events }, game }
}

function appendAction(
  at: Date,
  { stored, game }: LoadedGame,
  action: Action,
  madeAt?: Date,
): LoadedGame {
  const turn = action.kind === 'move' ? game.turn : null
  return appendEvent(
    { stored, game: accepted(act(game, action)) },
    { ...packAction(action), turn, at, madeAt },
  )
}

/** The first line whose condition the last step meets decides. */
function conditionalMove(
  { game }: LoadedGame,
  player: SeatedPlayer,
): { action: Action; move: string } | { dropped: Dropped } {
  const last = game.steps.at(-1)?.action
  const line =
    last?.kind === 'move' &&
    conditionsOf(player).find((each) => game.rules.conditions?.isMet(each.if, last.move))
  if (!line) return { dropped: 'unmet' }
  const played = playText(game, player.seat, line.play)
  if (!played.ok) return { dropped: { play: line.play, refusal: played.refusal } }
  const step = played.value.steps.at(-1)
  if (!step) throw new Error('A move left no step')
  return { action: step.action, move: step.text }
}

/** Adds to `news` what became of each player's lines. They serve for one turn. */
function playConditions(now: Date, sitting: LoadedGame, news: NewJob[]): LoadedGame {
  const player = seatedPlayers(sitting).find(
    ({ seat, conditions }) => conditions && awaitedSeats(sitting.game).includes(seat),
  )
  if (!player) return sitting
  const { accountId } = player
  const spent = withPlayers(sitting, { conditions: null }, accountId)
  const found = conditionalMove(sitting, player)
  if ('dropped' in found) {
    news.push(announce('seat-awaited', sitting, accountId, found))
    return playConditions(now, spent, news)
  }
  news.push(announce('condition-met', sitting, accountId, { move: found.move }))
  return playConditions(now, appendAction(now, spent, found.action), news)
}

/** Moving on without agreeing declines an offer, and one made before somebody left no longer stands. */
function endsOffers(sitting: LoadedGame, action: Action): boolean {
  if (action.kind === 'resume') return false
  return (
    action.kind !== 'move' ||
    !seatedPlayers(sitting).find(({ seat }) => seat === action.seat)?.offer
  )
}

/** `madeAt` is when a held move arrived. */
export async function takeAction(
  tx: Tx,
  now: Date,
  before: LoadedGame,
  action: Action,
  madeAt?: Date,
): Promise<LoadedGame> {
  const news: NewJob[] = []
  let after = appendAction(now, before, action, madeAt)
  if (endsOffers(before, action)) after = withPlayers(after, { offer: null })
  if (after.game.turn !== before.game.turn) after = playConditions(now, after, news)
  if (after.game.status === 'running') {
    const stillIn = playersStillIn(after).map(({ accountId }) => accountId)
    const out = playersStillIn(before).filter(({ accountId }) => !stillIn.includes(accountId))
    // Those who are thinking have a notice of a position that has just changed.
    const isSameTurn = out.length > 0 && after.game.turn === before.game.turn
    const thinking = playersStillIn(after).filter(
      ({ seat, held }) => isSameTurn && !held && awaitedSeats(after.game).includes(seat),
    )
    news.push(
      ...thinking.map(({ accountId }) =>
        announce('seat-awaited', after, accountId, {}, after.stored.events.length),
      ),
    )
    news.push(...out.map(({ accountId }) => announce('seat-out', after, accountId, {})))
  }
  return saveProgress(tx, now, after, news)
}

export const cancelGame = (
  tx: Tx,
  now: Date,
  { stored, game }: LoadedGame,
  cancelReason: 'agreed' | 'never-moved',
): Promise<LoadedGame> =>
  takeAction(tx, now, { stored: { ...stored, cancelReason }, game }, { kind: 'cancel' })
