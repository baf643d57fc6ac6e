import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pairSwissRound } from '../../src/club/tournaments/swiss.js'
import { runs } from '../support/random/runs.js'

const fieldOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ accountId: index + 1, points: 0 }))
const byPoints = (players) => players.toSorted((a, b) => b.points - a.points)
const keyOf = (pair) => pair.toSorted().join()

/** Each chance is the first player's points in halves. */
function score(players, pairs, chances) {
  for (const [one, other] of pairs) {
    const share = other === null ? 1 : chances.next().value / 2
    for (const player of players) {
      if (player.accountId === one) player.points += share
      if (player.accountId === other) player.points += 1 - share
    }
  }
}

const chances = fc.infiniteStream(fc.integer({ min: 0, max: 2 }))

test('up to 64 players, with some who come and go, all play each round, and nothing repeats', async () => {
  const arbitraries = [fc.integer({ min: 8, max: 59 }), fc.integer({ min: 1, max: 2 }), chances]
  const property = fc.asyncProperty(...arbitraries, async (count, matchesEach, stream) => {
    let players = fieldOf(count)
    const earlier = []
    // With fewer meetings than half the field, a full pairing always exists.
    const rounds = Math.min(6, Math.floor((count / 2 - 2) / matchesEach))
    for (let round = 1; round <= rounds; round++) {
      const pairs = await pairSwissRound(byPoints(players), earlier, matchesEach, round === rounds)
      const expected = players.flatMap(({ accountId }) => Array(matchesEach).fill(accountId))
      expect(pairs.flat().filter(Boolean).sort()).toEqual(expected.sort())
      earlier.push(...pairs)
      score(players, pairs, stream)
      const event = stream.next().value
      if (event === 0) players = players.slice(1)
      if (event === 1) players.push({ accountId: 100 + round, points: 0 })
    }
    expect(new Set(earlier.map(keyOf)).size).toBe(earlier.length)
  })
  await fc.assert(property, {
    seed: 1990,
    numRuns: runs(40, 1000),
    examples: [[64, 1, fc.sample(chances, { seed: 1 })[0]]],
  })
})

/** The least sum of squared gaps in points, by trying every pairing. */
function leastGap([first, ...rest], met) {
  if (!first) return 0
  const gaps = rest
    .filter(({ accountId }) => !met.has(keyOf([first.accountId, accountId])))
    .map(
      (other) =>
        (first.points - other.points) ** 2 +
        leastGap(
          rest.filter((each) => each !== other),
          met,
        ),
    )
  return Math.min(...gaps)
}

test('no other pairing has nearer scores', async () => {
  const property = fc.asyncProperty(fc.constantFrom(6, 8, 10), chances, async (count, stream) => {
    const players = fieldOf(count)
    const pointsOf = (id) => players[id - 1].points
    const earlier = []
    for (let round = 1; round <= count / 2; round++) {
      const pairs = await pairSwissRound(byPoints(players), earlier, 1, true)
      const gap = pairs.reduce(
        (sum, [one, other]) => sum + (pointsOf(one) - pointsOf(other)) ** 2,
        0,
      )
      expect(gap).toBe(leastGap(players, new Set(earlier.map(keyOf))))
      earlier.push(...pairs)
      score(players, pairs, stream)
    }
  })
  await fc.assert(property, { seed: 1990, numRuns: runs(60, 2000) })
})

test('a small field plays as many rounds as it has pairs for, and then there are none', async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 2, max: 8 }),
    chances,
    async (count, stream) => {
      const players = fieldOf(count)
      const earlier = []
      const rounds = count - 1 + (count % 2)
      for (let round = 1; round <= rounds; round++) {
        const pairs = await pairSwissRound(byPoints(players), earlier, 1, round === rounds)
        expect(pairs).toHaveLength(Math.ceil(count / 2))
        earlier.push(...pairs)
        score(players, pairs, stream)
      }
      expect(await pairSwissRound(players, earlier, 1, true)).toEqual([])
    },
  )
  await fc.assert(property, { seed: 1990, numRuns: runs(100, 3000) })
})

test('at first the upper half meets the lower, and the last has the bye', async () => {
  const pairs = await pairSwissRound(fieldOf(7), [], 1, false)
  expect(pairs.map(keyOf)).toEqual(['1,4', '2,5', '3,6', '7,'])
})
