import { describe, expect, test } from 'vitest'
import { CARD_SETUP } from '../../src/rules/broker/constants.js'
import { broker } from '../../src/rules/broker/index.js'
import { awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { seenBy } from '../../src/rules/seen-game.js'
import { afterMoves, leave, stockPosition } from '../support/games.js'

const HAND = ['+100r', 'x2r', '+60b', '-50b']
const start = (seatCount) =>
  startGame(broker, { options: {}, seatCount, deal: { hands: Array(seatCount).fill(HAND) } })
const position = (prices, seats, more = {}) =>
  stockPosition(start(seats.length), prices, seats, more)
const seatsAfter = (game, ...texts) => afterMoves(game, ...texts).state.position.seats
const codeOf = (game, text) => playText(game, awaitedSeats(game)[0], text).refusal?.code

test('there are 68 cards, and a player starts with ten of them, $300 and no shares', () => {
  expect(
    Object.keys(CARD_SETUP.hand).map((pile) => [
      CARD_SETUP.deck.pile(pile).length,
      CARD_SETUP.hand[pile],
    ]),
  ).toEqual([
    [12, 2],
    [24, 3],
    [32, 5],
  ])
  expect(broker.view(start(2).state, 1)).toMatchObject({
    seats: [{ cash: 300, capital: 300 }, {}],
    bank: { blue: 300 },
    prices: { red: 100 },
  })
})

test('a stock at $220 takes +100: it stands at $250, 10 shares earn $700, and the rest fall by $20', () => {
  const game = afterMoves(
    position({ red: 220 }, [{ blue: 1 }, { red: 10 }]),
    '- / +100r -20b -20y -20g / -',
  )
  expect(game.state.position).toMatchObject({
    prices: { red: 250, blue: 80, yellow: 80, green: 80 },
    seats: [{ cash: 0 }, { cash: 700 }],
  })
  expect(game.steps[0].text).toBe('1b / +100r / 1b')
})

describe('a stock at $20 takes −50', () => {
  const sunk = (...others) => afterMoves(position({ blue: 20 }, [{}, ...others]), '-50b r')

  test.each([
    ['keep 100b', 100, 2000],
    ['оставить 40с', 40, 800],
    ['keep *b', 100, 2000],
    ['оставить все', 100, 2000],
    ['keep 40', 40, 800],
    ['keep none', 0, 0],
  ])('it stands at $10, and "%s" keeps %i of 100 for $%i', (answer, blue, cost) => {
    const { state } = afterMoves(sunk({ blue: 100, cash: 2500 }), answer)
    expect(state).toMatchObject({
      mover: 2,
      position: { prices: { blue: 10 }, seats: [{}, { shares: { blue }, cash: 2500 - cost }] },
    })
  })

  test('holders are asked at once, and an answer stays sealed until the last is in', () => {
    const asked = sunk(
      { blue: 5, cash: 100 },
      { blue: 5, cash: 19 },
      { blue: 5, cash: 20 },
      { cash: 50 },
    )
    expect([awaitedSeats(asked), asked.state.position.seats[2].shares.blue]).toEqual([[2, 4], 0])
    const [one, other] = [afterMoves(asked, 'keep 5b'), leave(asked, 2, 'timeout')]
    expect(seenBy(one, 4)).toEqual(seenBy(other, 4))
    expect([codeOf(one, 'keep 2b'), codeOf(one, 'keep 1r'), codeOf(one, '- / x2r b / -')]).toEqual([
      'not-enough-cash',
      'bad-choice',
      'bad-notation',
    ])
    const settled = afterMoves(other, 'keep 1b')
    expect([
      awaitedSeats(settled),
      settled.state.exits,
      settled.state.position.seats[1],
    ]).toMatchObject([[2], [], { shares: { blue: 0 }, cash: 100 }])
  })

  test("the mover's own choice is in the move, and is paid before the second trade", () => {
    const game = position({ blue: 20 }, [{ blue: 50, red: 5, cash: 800 }, {}])
    expect(seatsAfter(game, '- / -50b r / -')[0].shares.blue).toBe(0)
    expect(afterMoves(game, '- / -50b r keep 40b / -').steps[0].text).toBe(
      '50b 5r / -50b +40r keep 40b / 40b 5r',
    )
    expect(codeOf(game, '- / -50b r keep 41b / -5r')).toBe('not-enough-cash')
  })
})

test('half of $10 is below the floor, halves round up, and dividends come before keeping', () => {
  expect(
    awaitedSeats(
      afterMoves(position({ blue: 10, red: 130 }, [{}, {}, { blue: 3, red: 2 }]), 'x2r b'),
    ),
  ).toEqual([3])
  expect(afterMoves(position({ blue: 170 }, [{}, {}]), 'x2r b').state.position.prices.blue).toBe(90)
})

test.each([
  ['+1b / +60b r / -1b', {}, 'shares-locked'],
  ['+1b / +60b r / -1b', { blue: 250 }, 'shares-locked'],
  ['+1r / +60b r / -3r', {}, undefined],
  ['-1r / +60b r / +1r', {}, 'repurchase-barred'],
  ['-1b / +60b r / +1b', {}, undefined],
  ['+11g / +60b r / -', {}, 'bank-short'],
  ['+10g / +60b r / -', {}, undefined],
  ['- / +100r b / -', {}, 'bad-choice'],
  ['keep 1b', {}, 'bad-notation'],
])('%s at %j comes to %s', (text, prices, code) => {
  expect(codeOf(position(prices, [{ blue: 2, red: 2, cash: 5000 }, { green: 290 }]), text)).toBe(
    code,
  )
})

test('a star stops at what the bank has and at what is barred', () => {
  const game = position({}, [{ blue: 2, cash: 5000 }, { green: 290 }])
  expect(
    ['*g / +60b r / -', '+1b / +60b r / *r'].map((text) => afterMoves(game, text).steps[0].text),
  ).toEqual(['10g / +60b -30r / 10g', '3b / +60b -30r / 3b 70r'])
})

test('the very last card, of those that remaining players hold, buys nothing and asks nobody', () => {
  const game = position({ blue: 20 }, [{ cash: 300 }, { blue: 5, cash: 300 }, { cash: 300 }], {
    round: 10,
  })
  expect(codeOf(game, '+1r / +60b r / -')).toBeUndefined()
  const last = leave(afterMoves(game, '+2b / +60b r / -'), 3)
  expect([codeOf(last, '+1r / +60b r / -'), codeOf(last, '- / +60b r / +1r')]).toEqual([
    'no-buying-on-last-card',
    'no-buying-on-last-card',
  ])
  const end = afterMoves(
    stockPosition(last, { blue: 20 }, [{ blue: 2, cash: 300 }, { cash: 300 }, { cash: 900 }]),
    '-50b r',
  )
  expect(end.result).toEqual({
    scores: [300, 300, 900],
    places: [1, 1, 3],
    winners: [1, 2],
    reason: 'played-out',
  })
})
