/** Replays stored games, and compares each with all that is stored beside its events. */

import { isDeepStrictEqual } from 'node:util'
import type { Context } from '../../db/database.js'
import type { Db } from '../../db/transaction.js'
import type { Game } from '../../rules/game.js'
import { fairDealer } from '../context.js'
import { FIRST_LETTER, type GameKey, printGameId } from '../game-id.js'
import { headingOf } from '../read/report.js'
import { LETTERS, seatAfter } from '../setup/sets.js'
import { urgencyOf } from '../turns/progress.js'
import { dealFrom } from './deal.js'
import { actionEvents } from './events.js'
import { fetchGame } from './load.js'
import { replay } from './replay.js'
import { type StoredGame, seatOf, timeControlOf } from './stored-game.js'

const GAMES_AT_ONCE = 100

/** Compares a worked-out value as it would be after a trip through the database. */
const isSame = (stored: unknown, worked: unknown): boolean =>
  isDeepStrictEqual(stored, JSON.parse(JSON.stringify(worked)))

/**
 * Each fault's description, and whether the game is free of it. No description quotes a value,
 * which may be a hidden card.
 */
function claimsAbout(stored: StoredGame, game: Game, firstSeed: string): Record<string, boolean> {
  // A set's seats are drawn once, and then turn by one with each game.
  const seats = dealFrom(firstSeed, stored, fairDealer).seats.map((seat) =>
    seatAfter(LETTERS.indexOf(stored.letter), seat, stored.players.length),
  )
  const isRunning = game.status === 'running'
  return {
    'the deal does not follow from the seed': isSame(
      stored.deal,
      dealFrom(stored.seed, stored, fairDealer).deal,
    ),
    'the seats do not follow from the seed': stored.set.invitations.every(
      ({ accountId }, at) => seatOf(stored, accountId) === seats[at],
    ),
    'an event is missing': stored.events.every(({ index }, at) => index === at),
    'a move is filed under another turn': actionEvents(stored.events).every(
      ({ kind, turn }, at) => kind !== 'move' || turn === game.steps[at]?.turn,
    ),
    'the stored status differs':
      stored.status === game.status && isRunning === (stored.endedAt === null),
    'the stored turn differs': stored.turn === game.turn,
    'the stored result differs': isSame(stored.result, game.result),
    'the wrong player is awaited': stored.players.every(
      ({ seat, urgency }) => seat !== null && urgency === urgencyOf(game, seat),
    ),
    'its clock is not running': !isRunning || !timeControlOf(stored) || stored.checkAt !== null,
  }
}

function faultsOf(stored: StoredGame, firstSeed: string): string[] {
  try {
    for (const { accountId } of stored.players) headingOf(stored, accountId)
    const game = replay(stored)
    if (!game) {
      const hasBegun = stored.startedAt !== null || stored.events.length > 0
      return hasBegun ? ['it has begun, but has no deal'] : []
    }
    const claims = Object.entries(claimsAbout(stored, game, firstSeed))
    return claims.filter(([, holds]) => !holds).map(([fault]) => fault)
  } catch {
    return ['it does not replay']
  }
}

async function firstSeedOf(db: Db, { setNumber, letter, seed }: StoredGame): Promise<string> {
  if (letter === FIRST_LETTER) return seed
  const where = { setNumber, letter: FIRST_LETTER }
  const first = await db.game.findFirst({ where, select: { seed: true } })
  return first?.seed ?? ''
}

/**
 * Every game, with what is wrong in it. Each is read in one statement, so the server may be
 * running.
 */
export async function* verifyGames({
  db,
}: Context): AsyncGenerator<{ id: string; faults: string[] }> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const games: (GameKey & { id: number })[] = await db.game.findMany({
      where: { id: { gt: after } },
      orderBy: { id: 'asc' },
      take: GAMES_AT_ONCE,
      select: { id: true, setNumber: true, letter: true },
    })
    for (const id of games.map(printGameId)) {
      const stored = await fetchGame(db, id)
      if (stored) yield { id, faults: faultsOf(stored, await firstSeedOf(db, stored)) }
    }
    after = games.at(-1)?.id
  }
}
