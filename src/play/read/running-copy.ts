/** Whether a protocol from outside is a copy of a game that is still being played here. */
import { engineFor } from '../../analysis/engines.js'
import type { Context } from '../../db/database.js'
import type { GameEvent } from '../../db/generated/client.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { sealOf } from '../../rules/chance.js'
import type { Seat } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import { isStandingMove } from '../../rules/step.js'

/** One move in common is a coincidence. */
const FEWEST_SHARED_MOVES = 2

/** The seat's hand as a protocol's header has it, with the cards sorted. */
function handIn(
  { ruleset, rulesVersion, setup }: SeenGame,
  deal: unknown,
  seat: Seat,
): string | undefined {
  const fields = rulesetOf(ruleset, rulesVersion).header.write({ ...setup, deal })
  const hand = fields.find((field) => field.key === 'Hand' && field.seat === seat)
  return hand?.value.split(' ').sort().join(' ')
}

type LoggedMove = Pick<GameEvent, 'kind' | 'seat' | 'data'>

/** It reads the log alone, since replaying every running game would cost too much. */
function standingMovesIn(events: readonly LoggedMove[]): LoggedMove[] {
  const moves: LoggedMove[] = []
  for (const event of events) {
    if (event.kind === 'move') moves.push(event)
    else moves.splice(moves.findLastIndex(({ seat }) => seat === event.seat))
  }
  return moves
}

/**
 * Compares only what the protocol's owner may know, so that the answer gives away nobody's hand:
 * the seal, the owner's own cards, and the cards played. Changing the amounts in a copy does not
 * disguise it. In a game that the owner plays, one shared move is enough.
 */
export async function matchesRunningGame(
  { db }: Context,
  protocol: Protocol,
  ownerId: number,
): Promise<boolean> {
  const { game: seen, facts } = protocol
  const engine = engineFor(seen.ruleset)
  const moves = seen.steps.filter(isStandingMove)
  const copy = engine ? moves.map(({ action }) => engine.withoutAmounts(action.move)) : []
  const running = await db.game.findMany({
    where: { status: 'running', set: { ruleset: seen.ruleset } },
    select: {
      seed: true,
      deal: true,
      players: { select: { accountId: true, seat: true } },
      events: {
        where: { kind: { in: ['move', 'takeback'] } },
        select: { kind: true, seat: true, data: true },
        orderBy: { index: 'asc' },
      },
    },
  })
  return running.some(({ seed, deal, players, events }) => {
    if (facts.Seal?.toLowerCase() === sealOf(seed)) return true
    if (players.length !== seen.setup.seatCount) return false
    const own = players.find(({ accountId }) => accountId === ownerId)?.seat
    const hand = own && handIn(seen, seen.setup.deal, own)
    if (hand && hand === handIn(seen, deal, own)) return true
    const shared = standingMovesIn(events).slice(0, copy.length)
    if (shared.length < (own ? 1 : FEWEST_SHARED_MOVES)) return false
    return shared.every(({ data }, at) => engine?.withoutAmounts(data) === copy[at])
  })
}
