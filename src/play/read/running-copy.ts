/**
 * Whether a protocol from outside is a copy of a game that is still being played here. Only what
 * the protocol's owner may know is compared, so the answer tells them nothing new.
 */
import { engineFor } from '../../analysis/engines.js'
import type { Context } from '../../db/database.js'
import { type GameEvent, Prisma } from '../../db/generated/client.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { sealOf } from '../../rules/chance.js'
import type { Seat } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import { isStandingMove } from '../../rules/step.js'
import { withoutCards } from '../../rules/stocks/card.js'

/** Fewer in common would often be a coincidence, since openings repeat. */
const FEWEST_SHARED = { cards: 6, ownMoves: 2, moves: 4 }

/** Each hand that a protocol's header would give. */
function handsIn({ ruleset, rulesVersion, setup }: SeenGame, deal: unknown): Map<Seat, string[]> {
  const fields = rulesetOf(ruleset, rulesVersion).header.write({ ...setup, deal })
  const hands = fields.filter(({ key }) => key === 'Hand')
  return new Map(hands.map(({ seat = 0, value }) => [seat, value.split(' ')]))
}

/** A position may give only the cards that are left, and may put them in another seat. */
async function showsOwnHand({ db }: Context, copy: SeenGame, ownerId: number): Promise<boolean> {
  const shown = [...handsIn(copy, copy.setup.deal).values()]
  const telling = shown.filter((hand) => hand.length >= FEWEST_SHARED.cards)
  if (telling.length === 0) return false
  // A game that is played out from a position has the hand of its source, and no stakes.
  const set = { ruleset: copy.ruleset, start: { equals: Prisma.AnyNull } }
  const own = await db.player.findMany({
    where: { accountId: ownerId, game: { status: 'running', set } },
    select: { seat: true, game: { select: { deal: true } } },
  })
  return own.some(({ seat, game }) => {
    const dealt = handsIn(copy, game.deal).get(seat ?? 0) ?? []
    return telling.some((hand) => withoutCards(hand, dealt).length === 0)
  })
}

async function hasRunningSeal({ db }: Context, { facts, game }: Protocol): Promise<boolean> {
  if (!facts.Seal) return false
  const where = { status: 'running', set: { ruleset: game.ruleset } }
  const running = await db.game.findMany({ where, select: { seed: true } })
  return running.some(({ seed }) => sealOf(seed) === facts.Seal?.toLowerCase())
}

/** It is that very game, so publishing it could show a hand. */
export async function isRunningGame(
  context: Context,
  protocol: Protocol,
  ownerId: number,
): Promise<boolean> {
  return (await hasRunningSeal(context, protocol)) || showsOwnHand(context, protocol.game, ownerId)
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

/** Changing the amounts in a copy does not disguise it. Other people's private games do not count. */
async function opensLikeRunningGame(
  { db }: Context,
  seen: SeenGame,
  ownerId: number,
): Promise<boolean> {
  const engine = engineFor(seen.ruleset)
  if (!engine) return false
  const copy = seen.steps
    .filter(isStandingMove)
    .map(({ action }) => engine.withoutAmounts(action.move))
  const running = await db.game.findMany({
    where: {
      status: 'running',
      set: { ruleset: seen.ruleset, start: { equals: Prisma.AnyNull } },
      OR: [{ set: { isPrivate: false } }, { players: { some: { accountId: ownerId } } }],
    },
    select: {
      players: { select: { accountId: true } },
      events: {
        where: { kind: { in: ['move', 'takeback'] } },
        select: { kind: true, seat: true, data: true },
        orderBy: { index: 'asc' },
      },
    },
  })
  return running.some(({ players, events }) => {
    const isOwn = players.some(({ accountId }) => accountId === ownerId)
    const shared = standingMovesIn(events).slice(0, copy.length)
    const isEnough = shared.length >= (isOwn ? FEWEST_SHARED.ownMoves : FEWEST_SHARED.moves)
    const isSame = shared.every(({ data }, at) => engine.withoutAmounts(data) === copy[at])
    return players.length === seen.setup.seatCount && isEnough && isSame
  })
}

/** The engine's word on it could help someone in a running game. */
export async function matchesRunningGame(
  context: Context,
  protocol: Protocol,
  ownerId: number,
): Promise<boolean> {
  if (await isRunningGame(context, protocol, ownerId)) return true
  return opensLikeRunningGame(context, protocol.game, ownerId)
}
