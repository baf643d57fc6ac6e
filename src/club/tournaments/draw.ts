/**
 * Who meets whom, where that is known from the start. Both methods are a few lines, so no library
 * is used: the maintained one is under the GPL, and the others give only a round robin.
 */
import type { Terms } from './terms.js'

type DrawTerms = Pick<Terms, 'kind' | 'matchesPerRound'>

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
    const pairs = ring.slice(0, ring.length / 2).flatMap((one, index): [T, T][] => {
      const other = ring.at(-1 - index)
      return one === undefined || other === undefined ? [] : [[one, other]]
    })
    ring.splice(1, 0, ring.pop())
    return pairs
  })
}

/** Seeds from 0, in the order of a bracket's lines: the best two can meet only in the final. */
const bracket = (size: number): number[] =>
  size === 1 ? [0] : bracket(size / 2).flatMap((seed) => [seed, size - 1 - seed])

/** Two accounts, or fewer for a bye and for a match whose players are not known yet. */
type Pair = readonly (number | undefined)[]
type Round = readonly Pair[]

interface Entrant {
  readonly accountId: number
  readonly team: string | null
}

const idsOf = (entrants: readonly Entrant[]): number[] => entrants.map(({ accountId }) => accountId)

/** When two teams meet, each player of one plays each player of the other. */
function teamRounds(seeded: readonly Entrant[]): Round[] {
  const names = [...new Set(seeded.map(({ team }) => team))]
  const teams = names.map((name) => idsOf(seeded.filter(({ team }) => team === name)))
  const pairsIn = ([one, other]: [number[], number[]]): Pair[] =>
    one.flatMap((player) => other.map((opponent) => [player, opponent]))
  return circle(teams).map((meetings) => meetings.flatMap(pairsIn))
}

function knockOutRounds(ids: readonly number[]): Round[] {
  const size = 2 ** Math.ceil(Math.log2(ids.length))
  const lines = bracket(size).map((seed) => ids[seed])
  const rounds: Round[] = []
  for (let length = size / 2; length >= 1; length /= 2) {
    const isFirst = rounds.length === 0
    const pairAt = (slot: number): Pair => (isFirst ? lines.slice(2 * slot, 2 * slot + 2) : [])
    rounds.push(Array.from({ length }, (_, slot) => pairAt(slot)))
  }
  return rounds
}

/** Each of the new rounds holds `count` of the given ones. */
function merged(rounds: readonly Round[], count: number): Round[] {
  const length = Math.ceil(rounds.length / count)
  return Array.from({ length }, (_, index) =>
    rounds.slice(index * count, (index + 1) * count).flat(),
  )
}

function roundsFor({ kind, matchesPerRound }: DrawTerms, seeded: readonly Entrant[]): Round[] {
  if (kind === 'swiss') return []
  if (kind === 'knock-out') return knockOutRounds(idsOf(seeded))
  return merged(kind === 'teams' ? teamRounds(seeded) : circle(idsOf(seeded)), matchesPerRound)
}

/** `seeded` has the best first. In a knock-out the byes go to the best. A Swiss is paired later. */
export function drawPairings(terms: DrawTerms, seeded: readonly Entrant[]): Drawn[] {
  return roundsFor(terms, seeded).flatMap((pairs, index) => {
    const round = index + 1
    return pairs.map(([oneId = null, otherId = null], slot) => ({ round, slot, oneId, otherId }))
  })
}
