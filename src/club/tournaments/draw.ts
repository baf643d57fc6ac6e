/**
 * Who meets whom. Both methods are a few lines, so no library is used: the one that is kept up is under the GPL,
 * and the others give only a round robin or bring a store of their own.
 */
import type { Kind } from './terms.js'

export interface Drawn {
  readonly round: number
  readonly slot: number
  readonly oneId: number | null
  readonly otherId: number | null
}

/** The circle method. With an odd count, one side sits each round out. */
export function circle<T>(sides: readonly T[]): [T, T][][] {
  const ring: (T | undefined)[] = sides.length % 2 ? [undefined, ...sides] : [...sides]
  return ring.slice(1).map(() => {
    const pairs = ring.slice(0, ring.length / 2).flatMap((one, at): [T, T][] => {
      const other = ring.at(-1 - at)
      return one === undefined || other === undefined ? [] : [[one, other]]
    })
    ring.splice(1, 0, ring.pop())
    return pairs
  })
}

/** Seeds from 0, in the order of a bracket's lines: the best two can meet only in the final. */
const bracket = (size: number): number[] =>
  size === 1 ? [0] : bracket(size / 2).flatMap((seed) => [seed, size - 1 - seed])

/** `seeded` has the best first. In a knock-out the byes go to the best. */
export function drawPairings(
  kind: Kind,
  seeded: readonly { accountId: number; team: string | null }[],
): Drawn[] {
  const ids = seeded.map(({ accountId }) => accountId)
  const numbered = (rounds: readonly (number | undefined)[][][]): Drawn[] =>
    rounds.flatMap((pairs, round) =>
      pairs.map(([oneId = null, otherId = null], slot) => ({
        round: round + 1,
        slot,
        oneId,
        otherId,
      })),
    )
  if (kind === 'round-robin') return numbered(circle(ids))
  if (kind === 'teams') {
    const teams = [...new Set(seeded.map(({ team }) => team))].map((name) =>
      seeded.filter(({ team }) => team === name).map(({ accountId }) => accountId),
    )
    return numbered(
      circle(teams).map((meetings) =>
        meetings.flatMap(([one, other]) => one.flatMap((a) => other.map((b) => [a, b]))),
      ),
    )
  }
  const rounds = Math.ceil(Math.log2(ids.length))
  const lines = bracket(2 ** rounds).map((seed) => ids[seed])
  return numbered(
    Array.from({ length: rounds }, (_, round) =>
      Array.from({ length: 2 ** (rounds - round - 1) }, (_, slot) =>
        round === 0 ? lines.slice(2 * slot, 2 * slot + 2) : [],
      ),
    ),
  )
}
