import { describe, expect, test } from 'vitest'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { awaitedSeats, playText } from '../../src/rules/game.js'
import { wordsIn } from '../../src/support/words.js'
import { afterMoves, HANDS, leave, newGame, OPENING, stockPosition } from '../support/games.js'

/** Seat 1 to move, holding `card`. A seat is `{ cash, blue, red, … }`. */
function position(card, prices, seats, { round = 1, ...options } = {}) {
  const game = newGame(
    seats.map((_, index) => (index ? ['+60y'] : [card])),
    options,
  )
  return stockPosition(game, prices, seats, { round })
}
const seatsAfter = (game, text) => afterMoves(game, text).state.position.seats

describe('a card', () => {
  test('compensates the mover for a fall, and makes the others buy zeroed shares back', () => {
    const game = position('-60b', { blue: 30 }, [{ blue: 2 }, { blue: 25, cash: 420 }])
    expect(seatsAfter(game, '-60b r')).toMatchObject([
      { cash: 40, shares: { blue: 2 } },
      { cash: 20, shares: { blue: 10 } },
    ])
  })

  test('pays everyone what overflows 250, in time for a buy-back', () => {
    const game = position('x2b', { blue: 200, red: 10 }, [{ blue: 1 }, { blue: 1, red: 40 }])
    expect(seatsAfter(game, 'x2b r')).toMatchObject([
      { cash: 150 },
      { cash: 0, shares: { red: 30 } },
    ])
  })

  test('halves upwards', () => {
    expect(
      afterMoves(position(':2b', { blue: 170 }, [{ red: 1 }, { red: 1 }]), ':2b r').state.position
        .prices.blue,
    ).toBe(90)
  })

  test('has the cheapest buy-back made first', () => {
    const game = position('+100g', { blue: 10, red: 10 }, [
      { green: 1 },
      { blue: 3, red: 3, cash: 50 },
    ])
    expect(seatsAfter(game, '+100g -20b -10r -30y')[1]).toMatchObject({
      cash: 0,
      shares: { blue: 1, red: 3 },
    })
  })

  test.each([
    [true, 60],
    [false, 0],
  ])('with lastMoveCompensation %s pays %i in the last round', (lastMoveCompensation, cash) => {
    const game = position('-60b', {}, [{ blue: 1 }, { red: 1 }], {
      round: 10,
      lastMoveCompensation,
    })
    expect(seatsAfter(game, '-60b r')[0].cash).toBe(cash)
  })
})

describe('a move', () => {
  test.each([
    '3с / -40ж +50с / 2с 2ж 1з',
    '3C|−40Ж +50C|2c,2ж,1з.',
    '3 синих; –40 жёлтые +50 синие; 2 синие 2 желтых 1 зелёная',
    '+2b -1r -1y -1g / -40y b / -1b +2y +1g',
    '3 blue / -40 yellow +50 blue / 1g 2y 2b',
  ])('may be typed as %s', (typed) => {
    expect(afterMoves(newGame(), typed).steps[0].text).toBe(OPENING)
  })

  test('with a star buys all that the money allows, and sells down to the lock', () => {
    expect(afterMoves(newGame(), '*b / -40y b / *y').steps[0].text).toBe('4b / -40y +50b / 3b 2y')
  })

  test.each([
    ['3b / -40y +50b', 'bad-notation', 'three parts'],
    ['3b -40y +50b 2b 2y 1g', 'bad-notation', 'three parts'],
    ['resign', 'bad-notation', 'is not a move'],
    ['1.1 3b / -40y b / -', 'bad-notation', 'without its number'],
    ['- / -40y +60b / -', 'bad-choice', 'as in -40y +50b'],
    ['3b +1r / -40y b / -', 'bad-notation', 'mixes'],
    ['- / 40y b / -', 'bad-notation', 'needs its sign'],
    ['- / +50b -40y / -', 'card-not-in-hand', 'Write the card first: -40y +50b'],
    ['- / -40y y / -', 'bad-choice', 'one of the three other colours'],
    ['- / +100r b y / -', 'bad-choice', 'three other colours'],
    [
      '5b / -40y b / -',
      'not-enough-cash',
      '4 more blue at 100 cost 400; with your sales you have 300',
    ],
    ['-2b / -40y b / -', 'not-enough-shares', 'you sell 2 blue, but hold 1'],
    ['3b / -40y b / 1b', 'shares-locked', 'You bought 2 blue'],
  ])('%s is refused as %s', (typed, code, words) => {
    const { refusal } = playText(newGame(), 1, typed)
    expect(refusal.code).toBe(code)
    expect(wordsIn('en').explain(refusal)).toContain(words)
    expect(wordsIn('ru').explain(refusal)).toMatch(/[а-я]{4}/)
  })

  test('has no trades in the last round, though unchanged holdings may be written', () => {
    const game = position('-60b', {}, [{ blue: 1 }, { red: 1 }], { round: 10 })
    expect(playText(game, 1, '0 / -60b r / 0').refusal.code).toBe('no-trading-in-last-round')
    expect(afterMoves(game, '1b / -60b r / 1b').steps[0].text).toBe('-60b +30r')
  })

  test('may not take a holding past a thousand million', () => {
    const game = position('-60r', { blue: 10 }, [{ cash: 2e10 }, { red: 1 }])
    expect(playText(game, 1, '1000000001b / -60r y / -').refusal.code).toBe('holding-limit')
    expect(seatsAfter(game, '*b / -60r y / -')[0].shares.blue).toBe(1e9)
  })
})

describe('the end', () => {
  test('comes when the only opponent is bankrupt', () => {
    const { result } = afterMoves(
      position('-60b', { blue: 30 }, [{ red: 1 }, { blue: 5 }]),
      '-60b r',
    )
    expect(result).toEqual({ scores: [130, 0], places: [1, 2], winners: [1], reason: 'bankruptcy' })
  })

  test('is a draw on equal capital', () => {
    const game = position('-60b', {}, [{ cash: 500 }, { cash: 500 }], { round: 10 })
    expect(afterMoves(game, '-60b r', '+60y b').result).toMatchObject({
      places: [1, 1],
      winners: [1, 2],
    })
  })

  test('goes against one who resigns, however rich', () => {
    const { result } = leave(position('-60b', {}, [{ cash: 9000, blue: 1 }, { red: 1 }]), 1)
    expect(result).toEqual({
      scores: [9000, 100],
      places: [2, 1],
      winners: [2],
      reason: 'resignation',
    })
  })

  test('does not come when one of three resigns, and leaving out of turn keeps the turn open', () => {
    const game = leave(newGame(HANDS), 2)
    expect([game.status, game.turn, awaitedSeats(game)]).toEqual(['running', 1, [1]])
    expect(awaitedSeats(afterMoves(game, OPENING))).toEqual([3])
    expect(leave(game, 1, 'timeout').result).toMatchObject({ places: [2, 3, 1], reason: 'timeout' })
  })
})

test.each([
  ['3x5', 6],
  ['4x6', 5],
  ['5x7', 4],
])('%s seats up to %i', (format, max) => {
  expect(aktsioner.seatRange({ format })).toEqual({ min: 2, max })
})
