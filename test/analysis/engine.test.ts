import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dealt, greedy, playMatch, pointsOf } from '../../bench/support/matches.js'
import { Board } from '../../src/analysis/aktsioner/board.js'
import { cardNamed } from '../../src/analysis/aktsioner/cards.js'
import { aktsionerEngine as engine } from '../../src/analysis/aktsioner/index.js'
import { inferCards } from '../../src/analysis/aktsioner/inference.js'
import { knowledgeOf, pastTurnsOf } from '../../src/analysis/aktsioner/knowledge.js'
import { candidateOfPlan } from '../../src/analysis/aktsioner/moves.js'
import { randomFrom } from '../../src/analysis/random.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { seenBy } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { HANDS, newGame, stockPosition } from '../support/games.js'
import { runs } from '../support/random/runs.js'

const LIGHT = { samples: 2, seed: 1 }
const anyOptions = fc.record({
  format: fc.constantFrom('3x5', '4x6', '5x7'),
  lastMoveCompensation: fc.boolean(),
  avoidZeroing: fc.boolean(),
})
const seenByMover = (game) => seenBy(game, game.state.mover)
const lightPlayer = (seen) => engine.choose(seen, LIGHT)

test("the engine's quick board agrees with the rules on every move", () => {
  const property = fc.property(
    fc.nat(),
    anyOptions,
    fc.integer({ min: 2, max: 4 }),
    (seed, options, seats) => {
      const random = randomFrom(seed)
      const pick = (items) => items[Math.floor(random() * items.length)]
      const wild = ({ view }) => {
        const { move, after } = candidateOfPlan(Board.of(view), {
          play: pick(cardNamed(pick(view.hand)).plays),
          stake: pick([0, 0.5, 1]),
          portfolio: [pick([0, random()]), 0.001, pick([0, 1]), pick([0, 1]), pick([0, 0.1, 1])],
        })
        const byRules = Board.of(unwrap(aktsioner.preview(view, move)).view)
        expect([after.key(), after.mover]).toEqual([byRules.key(), byRules.mover])
        return move
      }
      const start = dealt(String(seed), options, seats)
      const orders = start.state.orders.map(() => pick(['cash', 'top-up']))
      playMatch({ ...start, state: { ...start.state, orders } }, Array(seats).fill(wild))
    },
  )
  fc.assert(property, { numRuns: runs(60, 1000) })
})

test.each([
  [2, { format: '5x7', avoidZeroing: true }],
  [3, { lastMoveCompensation: false }],
  [6, { format: '3x5' }],
])('it plays a legal game for %i with %j', (seats, options) => {
  for (let seed = 0; seed < runs(1, 10); seed++) {
    const game = playMatch(dealt(String(seed), options, seats), Array(seats).fill(lightPlayer))
    expect(game.status).toBe('finished')
  }
})

test('it beats the greedy player even at a light effort', () => {
  const deals = Array.from({ length: runs(3, 15) }, (_, deal) => dealt(`test ${deal}`))
  const points = deals.flatMap((start) => [
    pointsOf(playMatch(start, [lightPlayer, greedy]), 1),
    pointsOf(playMatch(start, [greedy, lightPlayer]), 2),
  ])
  expect(points.reduce((sum, each) => sum + each) / points.length).toBeGreaterThan(0.8)
})

test('one who passes over a cheap colour is thought less likely to hold its hundred', () => {
  const { game } = readProtocol(
    [
      'Game: aktsioner\nSeat 1: a\nSeat 2: b',
      '1.1 3r / -40b +50r / 2b 2r 1y',
      '1.2 3g / -50b +40g / 1r 1y 2g',
      '2.1 1r / +30r -60y / 1r 5y',
    ].join('\n'),
  )
  const [first] = inferCards(knowledgeOf(game.view), pastTurnsOf(game), 1)
  expect(first[cardNamed('+100b').index]).toBeLessThan(first[cardNamed('+100r').index] / 2)
})

test('the last move is exact: it zeroes the colour that wins the game', () => {
  const played = [HANDS[0], HANDS[1].filter((card) => card !== '+60g')]
  const game = stockPosition(newGame(), { yellow: 30 }, [{ yellow: 100, blue: 5 }, { green: 4 }], {
    round: 10,
    mover: 2,
    played,
    hands: [[], ['+60g']],
  })
  const seen = seenByMover(game)
  expect(engine.choose(seen, LIGHT)).toMatchObject({ card: '+60g', choose: ['yellow'] })
  expect(engine.outlook(seen, LIGHT)).toEqual({ chances: [0, 1], errors: [0, 0] })
})

test('the last round counts every card that the opponent may hold', () => {
  const last = '+60r'
  const played = [HANDS[0].filter((card) => card !== last), HANDS[1].slice(0, -1)]
  const game = stockPosition(newGame(), {}, [{ red: 10 }, { cash: 1080 }], {
    round: 10,
    mover: 1,
    played,
    hands: [[last], null],
  })
  // Red goes to 160. The first seat falls behind if an unseen card takes 60 off red.
  const unseen = ['b', 'r', 'y', 'g']
    .flatMap((colour) =>
      ['+30', '+40', '+50', '+60', '-60', '-50', '-40', '-30'].map((figure) => figure + colour),
    )
    .filter((card) => ![...played.flat(), last].includes(card))
  const deadly = unseen.filter(
    (card) => card === '-60r' || (card.startsWith('+30') && card !== '+30r'),
  )
  const { chances, errors } = engine.outlook(seenByMover(game), LIGHT)
  expect([chances[0], errors[0]]).toEqual([expect.closeTo(1 - deadly.length / unseen.length, 2), 0])
})
