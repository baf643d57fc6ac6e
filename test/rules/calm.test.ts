import { expect, test } from 'vitest'
import { playText } from '../../src/rules/game.js'
import { afterMoves, newGame, stockPosition } from '../support/games.js'

const calm = (card, prices, seats, more = {}) =>
  stockPosition(
    newGame(
      seats.map((_, index) => (index ? ['+60y'] : [card, '-60r'])),
      { avoidZeroing: true },
    ),
    prices,
    seats,
    more,
  )
const after = (game, ...texts) => afterMoves(game, ...texts).state.position

test.each([
  [10, '-60b r', 7, 70, 10],
  [20, '-60b r', 4, 80, 20],
  [10, ':2b r', 2, 20, 10],
])(
  'a price of %i taking %s is consolidated by %i, to %i and then %i',
  (blue, move, factor, from, to) => {
    const [turn] = afterMoves(calm(move.split(' ')[0], { blue }, [{ red: 1 }, { blue: 28 }]), move)
      .steps[0].consequences
    expect(turn).toMatchObject({
      consolidated: [{ factor }],
      shifts: [{ from, to }, {}],
      position: { seats: [{}, { shares: { blue: 28 / factor }, cash: 0 }] },
    })
  },
)

test('shares left over are paid at the old price, and compensation at the new', () => {
  expect(
    after(calm('-60b', { blue: 20 }, [{ blue: 9 }, { blue: 7 }]), '-60b r').seats,
  ).toMatchObject([
    { shares: { blue: 2 }, cash: 20 + 2 * 60 },
    { shares: { blue: 1 }, cash: 60 },
  ])
})

test.each([
  [{ blue: 9, cash: 60 }, 3, 3 * 60],
  [{ blue: 9, cash: 50 }, 2, 50 + 20 + 2 * 60],
  [{ blue: 8, cash: 60 }, 2, 60 + 2 * 60],
])(
  'a top-up from %j leaves %i shares and %i, since it is settled before compensation',
  (holding, blue, cash) => {
    expect(
      after(calm('-60b', { blue: 20 }, [holding, { red: 1 }]), '- / -60b r / - доплата').seats[0],
    ).toMatchObject({
      shares: { blue },
      cash,
    })
  },
)

test('an order stands until it is changed', () => {
  const game = afterMoves(
    calm('+30g', { red: 10 }, [{ green: 1 }, { red: 8, cash: 100 }]),
    '+30g b',
    '- / +60y b / - top-up',
  )
  expect([game.steps[1].text, after(game, '-60r b').seats[1]]).toMatchObject([
    '8r / +60y -30b / 8r top-up',
    { shares: { red: 2 }, cash: 40 },
  ])
  expect(playText(newGame(), 1, '- / -40y b / - cash').refusal.code).toBe('bad-notation')
})

test('the lock is divided too, and the third part counts consolidated shares', () => {
  const game = calm('-60b', { blue: 20 }, [{ cash: 220 }, { red: 1 }])
  expect(playText(game, 1, '11b / -60b r / 1b').refusal).toMatchObject({
    code: 'shares-locked',
    figures: { locked: 2 },
  })
  expect(afterMoves(game, '11b / -60b r / -*b').steps[0].text).toBe('11b / -60b +30r / 2b')
})

test('it acts in the last round too, and nobody goes bankrupt', () => {
  const game = afterMoves(calm('-60b', { blue: 10 }, [{ red: 1 }, {}], { round: 10 }), '-60b r')
  expect([game.status, game.steps[0].consequences[0].consolidated.length]).toEqual(['running', 1])
})
