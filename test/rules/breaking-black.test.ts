import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { readProtocol } from '../../src/protocol/text/read.js'
import { nameOf, worthOf } from '../../src/rules/breaking-black/corporation.js'
import { breakingBlack } from '../../src/rules/breaking-black/index.js'
import { act, awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { findMove } from '../../src/rules/plain/find.js'
import { understand } from '../../src/rules/plain/understand.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { afterMoves, leave } from '../support/games.js'

const start = (seatCount, maxRounds = 40) =>
  startGame(breakingBlack, { options: { maxRounds }, seatCount, deal: {} })
const tiers = (given = {}) =>
  [1, 2, 3, 4, 5].map((tier) => ({ factories: 0, raw: 0, refined: 0, price: null, ...given[tier] }))

/** The first of these corporations is to move, in round 1. */
function position(cash, ...corporations) {
  const game = start(cash.length)
  const open = corporations.map((each, index) => ({
    name: nameOf(index),
    runner: each.shares.indexOf(Math.max(...each.shares)) + 1,
    ...each,
    tiers: tiers(each.tiers),
  }))
  const market = { cash, corporations: open, founded: open.length, reached: false }
  return {
    ...game,
    state: {
      ...game.state,
      round: 1,
      phase: 'corporation',
      mover: open[0].runner,
      corporation: 'A',
      queue: open.slice(1).map(({ name }) => name),
      market,
    },
  }
}
const marketAfter = (game, ...texts) => afterMoves(game, ...texts).state.market
const whoIsNext = (game) => [
  game.state.round,
  game.state.phase,
  game.state.corporation,
  ...awaitedSeats(game),
]

test('a whole game replays to its payout', () => {
  const { result } = readProtocol(readFileSync('test/fixtures/breaking-black.txt')).game
  expect(result).toEqual({
    scores: [111, 54, 61],
    places: [1, 3, 2],
    winners: [1],
    reason: 'played-out',
  })
})

describe('shares', () => {
  test('2 at a net worth of 35 are 7, with a factory counted as 5 and goods as nothing', () => {
    const game = position([20, 20], {
      shares: [5, 0],
      cash: 25,
      tiers: { 1: { factories: 2, refined: 9 } },
    })
    expect([marketAfter(game, 'invest 2A'), marketAfter(game, 'sell 2A')]).toMatchObject([
      { cash: [13, 20], corporations: [{ cash: 32 }] },
      { cash: [27, 20], corporations: [{ cash: 18 }] },
    ])
  })

  test('cost at least 1', () =>
    expect(marketAfter(position([20, 20], { shares: [5, 0], cash: 3 }), 'invest 1A').cash[0]).toBe(
      19,
    ))

  test('are paid for by selling factories, the lowest tier first', () => {
    const game = position([0, 0], {
      shares: [6, 4],
      cash: 1,
      tiers: { 2: { factories: 1 }, 4: { factories: 3 } },
    })
    expect(marketAfter(game, 'sell 5A').corporations[0]).toMatchObject({
      cash: 1,
      runner: 2,
      tiers: tiers({ 4: { factories: 2 } }),
    })
  })

  test('that are the last held fetch the whole net worth, and with no corporation left the game ends', () => {
    const game = afterMoves(
      position([0, 0], { shares: [5, 0], cash: 7, tiers: { 3: { factories: 2 } } }),
      'sell 5A',
    )
    expect(game.result).toMatchObject({ scores: [17, 0], winners: [1] })
  })

  test('of a new corporation are five for 10, and up to five more at 1', () => {
    expect(marketAfter(start(2), 'found', 'основать 8')).toMatchObject({
      cash: [10, 7],
      corporations: [
        { cash: 10, shares: [5, 0] },
        { name: 'B', cash: 13, shares: [0, 8] },
      ],
    })
  })

  test.each([
    [[3, 3, 0, 3], 'pass', 1],
    [[3, 0, 3, 3], 'sell 1A', 3],
  ])('held as %j leave control after "%s" with seat %i', (shares, text, runner) => {
    expect(
      marketAfter(position([0, 0, 0, 0], { shares, cash: 10 }), text).corporations[0].runner,
    ).toBe(runner)
  })
})

describe('the chain', () => {
  const game = position(
    [20, 20],
    {
      shares: [10, 0],
      cash: 12,
      tiers: { 5: { factories: 1 }, 4: { refined: 2 }, 2: { factories: 2 } },
    },
    { shares: [0, 5], cash: 0, tiers: { 1: { refined: 9, price: 3 }, 2: { refined: 1 } } },
  )

  test.each([
    'tier 5: buy 1, refine 1; tier 2: buy 3 from B, refine 2, price 6; tier 1: build 1, buy 18; invest 1B',
    'T5 buy 1 refine t2 buy 3b refine * price 6 t1 build buy * invest 1 share in B',
    'Уровень 5: купить 1, переработать 1\nур 2 купить 3 у В, переработать *, цена 6\n' +
      'т1 строить 1 завод, купить *\nвложить 1в',
  ])(
    'moves own goods free, pays posted prices and 1 for crude, and sells tier 5 at 20: %j',
    (text) => {
      const after = afterMoves(game, text)
      expect(after.steps[0].text).toBe(
        'tier 5: buy 1, refine 1; tier 2: buy 3 from B, refine 2, price 6; tier 1: build 1, buy 18; invest 1B',
      )
      expect(after.state.market.corporations.map(({ cash }) => cash)).toEqual([0, 10])
    },
  )

  test.each([
    [
      'tier 2 buy 1 from B tier 5 buy 1',
      'out-of-order',
      'Action 2 (tier 5: buy 1): tiers go from the top down',
    ],
    ['invest 1B tier 1 buy 1', 'out-of-order', 'Action 2'],
    [
      'tier 2 buy 3 from B, build 1',
      'not-enough-cash',
      'Action 2 (tier 2: build 1): this costs 5, and A has 3',
    ],
    ['tier 2 buy 4 from B refine 2 refine 1', 'not-enough-factories', 'Action 3'],
    ['tier 5 refine 1', 'not-enough-goods', 'tier 5 has 0 raw'],
    ['tier 3 buy 1 from B', 'not-for-sale', 'B has posted no price for its goods of tier 2'],
    ['tier 2 buy 1', 'not-enough-goods', 'name the seller'],
    ['tier 2 buy 1 from C', 'no-such-corporation', 'Those open: A, B'],
    ['invest 1B invest 1B', 'one-deal-a-turn', 'Action 2 (invest 1B)'],
    ['found 5 sell 5C', 'one-deal-a-turn', 'Action 2 (sell 5C)'],
    ['invest 6B', 'not-enough-shares', 'B has 5 unsold'],
    ['tier 1 price 0.5', 'bad-notation', 'price 6'],
    ['tier 1 biuld 1', 'bad-notation', '“biuld”'],
    ['buy 2B', 'bad-notation', 'invest'],
  ])('"%s" is refused as %s', (text, code, words) => {
    const { refusal } = playText(game, 1, text)
    expect([refusal.code, wordsIn('en').explain(refusal)]).toEqual([
      code,
      expect.stringContaining(words),
    ])
    expect(wordsIn('ru').explain(refusal)).toMatch(/[а-я]{4}/)
  })

  test('in a letter, a mistyped line spoils the move and does not drop out of it', () => {
    const lines = ['Hello', '', 'tier 5: buy 1', '', 'teir 2: biuld 1', 'invest 1B', '', 'Anna']
    const move = findMove(breakingBlack.plainWords.lexicon, lines)
    const { doubts } = understand(breakingBlack, breakingBlack.view(game.state, 1), move)
    expect([move.lines, doubts]).toEqual([
      [2, 4, 5],
      expect.arrayContaining([expect.objectContaining({ text: 'biuld' })]),
    ])
  })
})

test.each([
  ['Start a company for 12', false, 'found 7'],
  ['Основываю корпорацию, плачу 15.', false, 'found 10'],
  ['Основываю корпорацию за десять', true, 'found 5'],
  ['основываю за 10 и докупаю 3 акции', true, 'found 8'],
])('the sum in "%s" is not passed over', (line, isSure, reading) => {
  const move = findMove(breakingBlack.plainWords.lexicon, [line])
  const { readings, doubts } = understand(
    breakingBlack,
    breakingBlack.view(start(2).state, 1),
    move,
  )
  expect([doubts.length === 0, readings[0]]).toEqual([isSure, reading])
})

describe('the order of play', () => {
  test('opening turns have no managers, and end the game if nothing was founded', () => {
    expect(whoIsNext(afterMoves(start(3), 'pass', 'found', 'pass'))).toEqual([
      1,
      'corporation',
      'A',
      2,
    ])
    expect(afterMoves(start(2), 'pass', 'pass').result.winners).toEqual([1, 2])
  })

  test('managers follow from the left, never the runner, and one with no action is skipped', () => {
    const game = position([10, 0, 0, 10], { shares: [0, 6, 0, 4], cash: 20 })
    const fourth = afterMoves(game, 'pass')
    expect([whoIsNext(fourth), whoIsNext(afterMoves(fourth, 'pass'))]).toEqual([
      [1, 'manager', 'A', 4],
      [1, 'manager', 'A', 1],
    ])
    expect(whoIsNext(afterMoves(game, 'sell 3A', 'pass'))).toEqual([2, 'corporation', 'A', 4])
  })

  test('a new corporation first moves in the next round', () => {
    const game = afterMoves(position([20, 0], { shares: [10, 0], cash: 15 }), 'found')
    expect([whoIsNext(game), whoIsNext(afterMoves(game, 'pass'))]).toEqual([
      [2, 'corporation', 'A', 1],
      [2, 'corporation', 'B', 1],
    ])
  })

  test('empty shells give their runner no extra turns', () => {
    const shell = (runner) => ({ shares: runner === 1 ? [1, 0] : [0, 1], cash: 4 })
    const game = position([0, 0], shell(1), { shares: [5, 0], cash: 5 }, shell(2), shell(2))
    const { state } = afterMoves(game, 'pass', 'pass', 'pass', 'pass')
    expect([state.round, state.corporation, state.queue]).toEqual([2, 'B', ['C']])
  })

  test('a standing pass lasts until its round, or until it is withdrawn out of turn', () => {
    const game = afterMoves(start(2), 'found', 'pass until 3')
    expect([
      whoIsNext(afterMoves(game, 'pass', 'pass')),
      whoIsNext(afterMoves(game, 'pass', 'pass', 'pass')),
    ]).toEqual([
      [3, 'corporation', 'A', 1],
      [3, 'manager', 'A', 2],
    ])
    const resumed = unwrap(act(game, { kind: 'resume', seat: 2 }))
    expect([resumed.turn, whoIsNext(afterMoves(resumed, 'pass'))]).toEqual([
      game.turn,
      [1, 'manager', 'A', 2],
    ])
    expect(act(resumed, { kind: 'resume', seat: 2 }).refusal.code).toBe('no-standing-order')
  })

  test("a leaver's shares become unsold, the next holder runs, and an unheld corporation closes", () => {
    const game = leave(
      position([0, 0, 0], { shares: [6, 0, 1], cash: 20 }, { shares: [5, 0, 0], cash: 30 }),
      1,
    )
    expect([whoIsNext(game), game.state.market]).toMatchObject([
      [1, 'corporation', 'A', 3],
      { cash: [0, 0, 0], corporations: [{ shares: [0, 0, 1] }] },
    ])
  })
})

describe('the end', () => {
  test('comes after the managers of the turn in which 100 was touched, and all are paid on one net worth', () => {
    const game = afterMoves(
      position([0, 0], { shares: [6, 3], cash: 75, tiers: { 5: { factories: 1, raw: 1 } } }),
      'tier 5 refine 1 tier 1 buy 5',
    )
    expect([game.status, worthOf(game.state.market.corporations[0])]).toEqual(['running', 95])
    expect(afterMoves(game, 'pass').result.scores).toEqual([57, 28])
  })

  test('comes after the last round anyway', () => {
    expect(
      afterMoves(start(2, 2), 'found 10', 'found 10', 'pass', 'pass', 'pass', 'pass').result,
    ).toMatchObject({
      scores: [20, 20],
      winners: [1, 2],
    })
  })
})
