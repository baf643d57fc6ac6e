/** Swiss pairing, as a maximum-weight matching. */
import { setImmediate } from 'node:timers/promises'
import blossom from 'edmonds-blossom-fixed'

export interface Contender {
  readonly accountId: number
  readonly points: number
}

/** The second is `null` for a bye. */
export type Pair = readonly [number, number | null]

const keyOf = (pair: Pair): string => pair.toSorted().join()

/** It outweighs all that the order within equal scores can add up to, with 64 players. */
const SCORE_WEIGHT = 4096

/**
 * What pairing two players costs. Near scores come first. Among equals the upper half meets the
 * lower, so that the best do not meet at once.
 */
function costOf(players: readonly Contender[], upper: number, lower: number): number {
  const pointsAt = (index: number): number => players[index]?.points ?? 0
  const halfPointsApart = 2 * (pointsAt(upper) - pointsAt(lower))
  const level = players.filter(({ points }) => points === pointsAt(upper))
  const bestDistance = halfPointsApart === 0 ? Math.floor(level.length / 2) : 1
  return SCORE_WEIGHT * halfPointsApart ** 2 + Math.abs(lower - upper - bestDistance)
}

/** Pairs an even number of players. `null` if that cannot be done without a barred pair. */
function matchAll(players: readonly Contender[], barred: ReadonlySet<string>): Pair[] | null {
  const costs = players.flatMap((one, upper) =>
    players.flatMap((other, lower) => {
      const isAllowed = lower > upper && !barred.has(keyOf([one.accountId, other.accountId]))
      return isAllowed ? { upper, lower, cost: costOf(players, upper, lower) } : []
    }),
  )
  const most = 1 + Math.max(0, ...costs.map(({ cost }) => cost))
  const mates = blossom(
    costs.map(({ upper, lower, cost }) => [upper, lower, most - cost]),
    true,
  )
  const pairs = players.flatMap(({ accountId }, index): Pair[] => {
    const mate = mates[index] ?? -1
    const opponent = mate > index ? players[mate] : undefined
    return opponent ? [[accountId, opponent.accountId]] : []
  })
  return 2 * pairs.length === players.length ? pairs : null
}

/** With an odd number, the bye goes to the lowest player who has had none and can be spared. */
async function bestPairs(
  players: readonly Contender[],
  barredPairs: readonly Pair[],
): Promise<Pair[] | null> {
  // A round may take many matchings, and other requests are served between them.
  await setImmediate()
  const barred = new Set(barredPairs.map(keyOf))
  if (players.length % 2 === 0) return matchAll(players, barred)
  for (const resting of players.toReversed()) {
    const bye: Pair = [resting.accountId, null]
    const others = players.filter((player) => player !== resting)
    const pairs = barred.has(keyOf(bye)) ? null : matchAll(others, barred)
    if (pairs) return [...pairs, bye]
  }
  return null
}

/** In a small field the best pairs may leave none for the next time, and then others are taken. */
async function pairOnce(
  players: readonly Contender[],
  earlier: readonly Pair[],
  isLast: boolean,
): Promise<Pair[] | null> {
  const leavesPairs = async (pairs: Pair[]): Promise<boolean> =>
    (await bestPairs(players, [...earlier, ...pairs])) !== null
  const best = await bestPairs(players, earlier)
  if (!best || isLast || (await leavesPairs(best))) return best
  for (const avoided of best.toReversed()) {
    const other = await bestPairs(players, [...earlier, avoided])
    if (other && (await leavesPairs(other))) return other
  }
  return best
}

/**
 * One round's pairs. `players` has the best first, and `earlier` holds all pairs and byes so far.
 * No pair meets twice and nobody has a second bye, so the answer may be short, or empty.
 */
export async function pairSwissRound(
  players: readonly Contender[],
  earlier: readonly Pair[],
  matchesEach: number,
  isLastRound: boolean,
): Promise<Pair[]> {
  const pairs: Pair[] = []
  for (let left = matchesEach; left > 0 && players.length > 1; left--) {
    const more = await pairOnce(players, [...earlier, ...pairs], isLastRound && left === 1)
    pairs.push(...(more ?? []))
  }
  return pairs
}
