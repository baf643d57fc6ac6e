/** Places and winners at the end of a game. */
import type { EndReason, Standing } from './ruleset.js'
import { type Seat, seatsUpTo } from './seat.js'

export interface Result {
  readonly scores: number[]
  readonly places: number[]
  readonly winners: Seat[]
  readonly reason: EndReason
}

interface Claim {
  /** Higher for a seat that stayed in the game longer. */
  readonly stayed: number
  readonly merit: number
}

const beats = (one: Claim, other: Claim): boolean =>
  one.stayed === other.stayed ? one.merit > other.merit : one.stayed > other.stayed

/** Seats still in are placed by merit. The rest come after them, the last to go out first. */
const claimOf = ({ outOrder }: Standing, merit: number): Claim => ({
  stayed: outOrder ?? Number.POSITIVE_INFINITY,
  merit,
})

function rank(standings: readonly Standing[], claims: readonly Claim[], reason: EndReason): Result {
  const places = claims.map((own) => 1 + claims.filter((other) => beats(other, own)).length)
  const winners = seatsUpTo(places.length).filter((seat) => places[seat - 1] === 1)
  return { scores: standings.map(({ score }) => score), places, winners, reason }
}

export function resultByScore(standings: readonly Standing[], reason: EndReason): Result {
  const claims = standings.map((standing) => claimOf(standing, standing.score))
  return rank(standings, claims, reason)
}

export function resultOfDraw(standings: readonly Standing[]): Result {
  const claims = standings.map((standing) => claimOf(standing, 0))
  return rank(standings, claims, 'agreed-draw')
}

const UNBEATEN: Claim = { stayed: Number.POSITIVE_INFINITY, merit: Number.POSITIVE_INFINITY }

/** The seats that an arbiter names share the first place, even if they had gone out. */
export function resultOfRuling(standings: readonly Standing[], winners: readonly Seat[]): Result {
  const claims = standings.map((standing, index) =>
    winners.includes(index + 1) ? UNBEATEN : claimOf(standing, standing.score),
  )
  return rank(standings, claims, 'ruling')
}

/** The winner's lead in a game of two; `null` if there is none, as when the richer one resigned. */
export function marginOf({ scores, winners }: Result): number | null {
  const [first = 0, second = 0] = scores
  if (scores.length !== 2 || winners.length !== 1) return null
  const lead = winners.includes(1) ? first - second : second - first
  return lead > 0 ? lead : null
}
