/** The games of a set after A. Each has its own seed, and the seats turn by one each game. */
import { z } from 'zod'
import type { Seat } from '../../rules/seat.js'
import {
  asStoredJson,
  newPlayer,
  type StoredGame,
  type StoredHeading,
} from '../store/stored-game.js'

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** With six players that makes 24 games, so each still has a letter. */
export const MOST_SETS = 4
export const SETS_IN_A_MATCH = 3

/** The database numbers a game's row when it is inserted. */
const NO_ROW = 0

const laterSchema = z.array(z.object({ seed: z.string(), deal: z.unknown().optional() }))

export const laterGamesOf = ({ set }: StoredHeading): z.infer<typeof laterSchema> =>
  laterSchema.parse(set.later)

/** Where the player in `seat` sits so many games later. */
export const seatAfter = (games: number, seat: Seat, seatCount: number): Seat =>
  ((seat - 1 + games * (seatCount - 1)) % seatCount) + 1

/** A further game of the same set, as it is dealt. Its seats follow from its letter. */
export function gameBeside(
  last: StoredGame,
  letter: string,
  planned: { readonly seed: string; readonly deal?: unknown },
  now: Date,
): StoredGame {
  const gamesLater = LETTERS.indexOf(letter) - LETTERS.indexOf(last.letter)
  const players = last.players.map(({ accountId, seat }) => ({
    ...newPlayer(NO_ROW, accountId),
    seat: seatAfter(gamesLater, seat ?? 1, last.players.length),
  }))
  return {
    ...last,
    id: NO_ROW,
    letter,
    status: 'running',
    seed: planned.seed,
    deal: asStoredJson(planned.deal),
    turn: 0,
    result: null,
    cancelReason: null,
    ruling: null,
    startedAt: now,
    endedAt: null,
    players,
    events: [],
  }
}

/** The game after `last`, if the set has one. */
export function nextGameOf(last: StoredGame, now: Date): StoredGame | null {
  const index = LETTERS.indexOf(last.letter)
  const planned = laterGamesOf(last)[index]
  if (!planned || last.set.isStopped) return null
  return gameBeside(last, LETTERS.charAt(index + 1), planned, now)
}
