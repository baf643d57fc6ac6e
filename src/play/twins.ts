/** Whether a protocol from outside is a copy of a game that is still being played here. */
import type { Engine } from '../analysis/engine.js'
import type { Context } from '../db/database.js'
import type { SeenGame } from '../rules/seen-game.js'

/** One move in common is a coincidence. */
const ENOUGH = 2

/**
 * Compares what is public, the cards played, so that the answer tells nobody a hand and changed amounts do not fool it.
 * One move is enough in a game of `ownerId`, who brought the protocol.
 */
export async function matchesRunningGame(
  { db }: Context,
  engine: Engine,
  seen: SeenGame,
  ownerId: number,
): Promise<boolean> {
  const copy = seen.steps.flatMap(({ action }) => (action.kind === 'move' ? [engine.gist(action.move)] : []))
  const running = await db.game.findMany({
    where: { status: 'running', set: { ruleset: seen.ruleset } },
    select: {
      deal: true,
      players: { select: { accountId: true, seat: true } },
      events: { where: { kind: 'move' }, select: { data: true }, orderBy: { index: 'asc' } },
    },
  })
  return running.some(({ deal, players, events }) => {
    const own = players.find(({ accountId }) => accountId === ownerId)?.seat
    const shared = events.slice(0, copy.length).map(({ data }) => engine.gist(data))
    if (players.length !== seen.setup.seatCount || shared.some((gist, at) => gist !== copy[at])) return false
    return shared.length >= (own ? 1 : ENOUGH) || (own ? engine.dealsAlike(deal, seen.setup.deal, own) : false)
  })
}
