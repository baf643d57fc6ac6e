import fc from 'fast-check'
import { expect, test } from 'vitest'
import { circle, drawPairings } from '../../src/club/tournaments/draw.js'
import { matchOf } from '../../src/club/tournaments/scoring.js'
import { teamTable } from '../../src/club/tournaments/standings.js'
import { termsSchema } from '../../src/club/tournaments/terms.js'

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1)
const terms = termsSchema.parse({ name: 'Cup', game: 'aktsioner', sets: 1 })

test('in a round robin everyone meets once, and plays at most once a round', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 32 }), (count) => {
      const rounds = circle(upTo(count))
      expect(new Set(rounds.flat().map((pair) => pair.toSorted().join())).size).toBe(
        (count * (count - 1)) / 2,
      )
      expect(rounds.map((pairs) => new Set(pairs.flat()).size)).toEqual(
        Array(count - 1 + (count % 2)).fill(count - (count % 2)),
      )
    }),
    { seed: 1990 },
  )
})

test('a bracket holds everyone once, gives its byes to the best, and keeps the best two apart', () => {
  for (const count of upTo(64).slice(2)) {
    const first = drawPairings(
      { kind: 'knock-out' },
      upTo(count).map((accountId) => ({ accountId })),
    ).filter(({ round }) => round === 1)
    expect(
      first
        .flatMap(({ oneId, otherId }) => [oneId, otherId])
        .filter(Boolean)
        .sort((a, b) => a - b),
    ).toEqual(upTo(count))
    expect(
      first
        .filter(({ otherId }) => !otherId)
        .map(({ oneId }) => oneId)
        .sort((a, b) => a - b),
    ).toEqual(upTo(2 * first.length - count))
    expect([first[0].oneId, first[first.length / 2].oneId]).toEqual([1, 2])
  }
})

/** Each margin is the first player's. */
function match(oneId, otherId, ...margins) {
  const games = margins.map((margin) => ({
    reason: 'played-out',
    endedAt: new Date(0),
    players: [oneId, otherId].map((accountId, side) => ({
      accountId,
      seat: side + 1,
      score: side ? 1e6 : 1e6 + margin,
      place: (side ? margin > 0 : margin < 0) ? 2 : 1,
    })),
  }))
  return matchOf(
    { round: 1, slot: 0, oneId, otherId, setNumber: 1, forfeited: [] },
    games,
    terms,
    [],
  )
}

test('a level match goes to whole capital, the table to capped capital, and a dead heat to the higher seed', () => {
  expect(match(1, 2, 400_000, -500_000)).toMatchObject({
    verdict: 'on-capital',
    winnerId: 2,
    sides: [
      { points: 1, difference: 0 },
      { points: 1, difference: 0 },
    ],
  })
  const seeds = [
    { accountId: 1, seed: 5 },
    { accountId: 2, seed: 4 },
  ]
  const level = match(1, 2, 100, -100)
  const inKnockOut = matchOf(level, level.games, { ...terms, kind: 'knock-out' }, seeds)
  expect([level.verdict, inKnockOut.verdict, inKnockOut.winnerId]).toEqual(['drawn', 'on-seed', 2])
})

test('level teams go by their own meeting before capital', () => {
  const entrants = upTo(4).map((accountId) => ({ accountId, team: 'ABCD'[accountId - 1] }))
  const matches = [
    match(1, 2, 1, 1),
    match(3, 1, 1, 1),
    match(1, 4, 1, 1),
    match(2, 3, 9000, 9000),
    match(2, 4, 9000, 9000),
    match(4, 3, 1, 1),
  ]
  expect(teamTable(entrants, matches, terms).map(({ team, points }) => `${team}${points}`)).toEqual(
    ['A4', 'B4', 'D2', 'C2'],
  )
})
