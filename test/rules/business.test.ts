import { execFileSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { readProtocol } from '../../src/protocol/text/read.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { readBundle, sizeOf } from '../../src/rules/business/bundle.js'
import { business } from '../../src/rules/business/index.js'
import { deckOf, multiplierOf } from '../../src/rules/business/options.js'
import { chanceFor } from '../../src/rules/chance.js'
import { awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { seenBy, seenInFull } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { afterMoves, leave } from '../support/games.js'

/** The one real card that a review quotes, for every month. */
const REAL_CARD = Object.entries({
  '5g': 175,
  '2y 1g 1v': 90,
  '3b 1g': 85,
  '3r': 60,
  '2r 1g': 50,
  '2g': 50,
}).map(([shares, price]) => ({ shares: readBundle(shares), price }))
const DECK = { bag: readBundle('17r 17b 17g 17y 16v'), cards: Array(15).fill(REAL_CARD) }

function start(seatCount, more = {}) {
  const options = business.schemas.options.parse({ deck: DECK })
  const deal = business.deal(options, seatCount, chanceFor('cards', { seed: 'test', nonces: [] }))
  const game = startGame(business, { options, seatCount, deal })
  return { ...game, state: { ...game.state, ...more } }
}
const holding = (shares, cash = 105) => ({ shares: readBundle(shares), cash })
const selling = (shares, month = 1) => {
  const game = start(2, {
    month,
    phase: 'sell',
    lots: [],
    waiting: [1],
    seats: [holding(shares), holding('1v')],
  })
  const { luck } = game.state
  return {
    ...game,
    state: {
      ...game.state,
      luck: {
        ...luck,
        record: { ...luck.record, cards: luck.given.cards, rolls: Array(month + 1).fill([]) },
      },
    },
  }
}
const codeOf = (game, text) => playText(game, awaitedSeats(game)[0], text).refusal?.code
const auctionOf = (game) =>
  game.steps.flatMap(({ consequences }) => consequences).find(({ type }) => type === 'auction').won

test.each([[[3, 5]], [[3, 4, 5]], [[3, 4, 4, 5]], [[3, 3, 4, 4, 5]], [[3, 3, 4, 4, 5, 5]]])(
  'the lots are %j, after 105 and four shares each',
  (sizes) => {
    const view = business.view(start(sizes.length).state, 1)
    expect([view.lots.map(sizeOf), view.cards.map(({ month }) => month)]).toEqual([
      sizes,
      [1, 2, 3],
    ])
    expect(view.seats.map(({ shares, cash }) => [sizeOf(shares), cash])).toEqual(
      sizes.map((_, index) => [4, index ? null : 105]),
    )
  },
)

test('the quarters pay double, or by the designer October and November double and December triple', () => {
  const year = (payouts) =>
    seatsUpTo(12)
      .map((month) => multiplierOf({ payouts }, month))
      .join('')
  expect([year('standard'), year('designer')]).toEqual(['112112112112', '111111111223'])
})

describe('an auction', () => {
  test('gives each their best free lot, from the highest bid down, and everyone pays', () => {
    const game = afterMoves(start(3), 'bid 10 lots 3 2', 'Ставка 35, лоты 3, 1, 2', 'bid 20 lots 3')
    expect(auctionOf(game).map(({ seat, lot }) => [seat, lot])).toEqual([
      [2, 3],
      [3, 1],
      [1, 2],
    ])
    expect([game.state.seats.map(({ cash }) => cash), game.steps[2].text]).toEqual([
      [95, 70, 85],
      'bid 20 lots 3 1 2',
    ])
  })

  test('parts equal bids by the die, rolled again on a tie, and the protocol has the rolls', () => {
    const text = [
      'Game: business',
      'Seat 1: a',
      'Seat 2: b',
      'Seat 3: c',
      'Months: 1 2 3',
      'Start: 4r / 4b / 4g',
      'Lots 1: 3r / 4b / 5g',
      'Rolls 1: 5 2 5 1 6',
      '1.1 bid 10',
      '1.2 bid 10',
      '1.3 bid 10',
    ].join('\n')
    expect(auctionOf(readProtocol(text).game).map(({ seat, rolls }) => [seat, rolls])).toEqual([
      [3, [5, 6]],
      [1, [5, 1]],
      [2, [2]],
    ])
    for (const wrong of [
      text.replace(' 1 6', ''),
      text.replace('3r /', '4r /'),
      text.replace('4g', '4v').replace('5g', '5v').replace('3r', '3v'),
      text.replace('1 2 3', '1 2'),
    ]) {
      expect(() => readProtocol(wrong)).toThrow('bad-deal')
    }
  })

  test('is sat out by one with less than 10, whose lot goes back in the bag', () => {
    const game = afterMoves(start(3), 'bid 105', 'bid 10', 'bid 15')
    const poor = {
      ...game,
      state: {
        ...game.state,
        waiting: [2],
        seats: [holding('1r', 5), holding('3r'), holding('1b')],
      },
    }
    const february = afterMoves(poor, 'pass')
    expect([awaitedSeats(february), february.state.lots.length]).toEqual([[2, 3], 3])
    expect(
      afterMoves(february, 'bid 10', 'bid 15')
        .steps.at(-1)
        .consequences[1].won.map(({ lot }) => lot),
    ).toEqual([1, 2])
  })

  test("voids a leaver's bid, and from the next month the lots follow the players left", () => {
    let game = leave(afterMoves(start(3), 'bid 50 lots 3'), 1)
    game = afterMoves(game, 'bid 10 lots 3', 'bid 15 lots 2')
    expect([auctionOf(game).map(({ lot }) => lot), game.state.seats[0]]).toEqual([
      [2, 3],
      { shares: {}, cash: 105 },
    ])
    while (game.state.month === 1) game = afterMoves(game, 'pass')
    expect(game.state.lots.map(sizeOf)).toEqual([3, 5])
  })

  test('shows who has answered, but not what', () => {
    const [low, high] = ['bid 10', 'bid 100 lots 2'].map((bid) => afterMoves(start(2), bid))
    expect([seenBy(low, 2), seenBy(low, 2).awaiting]).toEqual([seenBy(high, 2), [2]])
  })

  test.each([
    ['bid 5', 'bad-bid'],
    ['bid 12', 'bad-bid'],
    ['bid 110', 'not-enough-cash'],
    ['bid 10 lots 3', 'bad-lots'],
    ['bid 10 lots 1 1', 'bad-lots'],
    ['bid 10 1 2', 'bad-notation'],
    ['bid 10 bid 15', 'bad-notation'],
    ['pass', 'bad-notation'],
  ])('refuses "%s" as %s', (text, code) => expect(codeOf(start(2), text)).toBe(code))
})

describe('selling', () => {
  test.each([
    ['5g', 'sell 1', 1, 175],
    ['2y 1g 1v', 'продать 1х2', 3, 180],
    ['6b 3g 3r', 'sell 2x3 1x5', 1, 220],
    ['3r 4g', 'sell 4 2 × 6', 12, 320],
  ])('%s by "%s" in month %i brings %i', (shares, text, month, sum) => {
    expect(afterMoves(selling(shares, month), text).state.seats[0].cash).toBe(105 + sum)
  })

  test.each([
    ['sell 2x4', 'not-enough-shares'],
    ['sell 7', 'bad-set'],
    ['pass', 'bad-drop'],
    ['drop 5y', 'bad-drop'],
    ['sell 4 drop 1r', 'not-enough-shares'],
    ['sell 4 drop 1y', undefined],
    ['drop 1r 3 жёлтых', undefined],
    ['sell 3r', 'bad-notation'],
  ])('from 14 shares, "%s" comes to %s', (text, code) =>
    expect(codeOf(selling('3r 11y'), text)).toBe(code),
  )

  test('in December nothing is dropped, shares are worth nothing, and equal cash is a draw', () => {
    const december = selling('3r 11y', 12)
    expect([codeOf(december, 'drop 4y'), afterMoves(december, 'pass').result.winners]).toEqual([
      'bad-drop',
      [1, 2],
    ])
  })
})

describe('a deck', () => {
  test("of the project's own has 85 shares and 15 cards of six sets, as its script makes them", () => {
    const deck = deckOf({})
    expect(business.schemas.options.parse({ deck }).deck).toEqual(deck)
    expect([sizeOf(deck.bag), deck.cards.map((card) => card.length)]).toEqual([
      85,
      Array(15).fill(6),
    ])
    expect(
      JSON.parse(
        execFileSync(process.execPath, ['--import', 'tsx', 'scripts/business-deck.ts', '--json']),
      ),
    ).toEqual(deck)
  })

  test('from elsewhere is checked, and travels in the protocol', () => {
    const wrong = [
      { bag: readBundle('17r 17b 17g 17y 15v') },
      { bag: readBundle('50r 50b') },
      { cards: DECK.cards.slice(4) },
      { cards: Array(15).fill(REAL_CARD.slice(1)) },
    ]
    expect(
      wrong.map(
        (change) => business.schemas.options.safeParse({ deck: { ...DECK, ...change } }).success,
      ),
    ).toEqual(wrong.map(() => false))
    const game = seenInFull(unwrap(playText(start(2), 2, 'bid 10')))
    const text = writeProtocol({
      game,
      names: ['a', 'b'],
      facts: {},
      extras: [],
      reveal: null,
      comments: [],
    })
    expect([text, readProtocol(text).game.setup.options.deck]).toEqual([
      expect.stringContaining('Card 15: 5g = 175 / 1g 2y 1v = 90'),
      DECK,
    ])
  })
})

test.each([
  [(text) => text.replace('Мешок: 23к', 'Мешок: 2к'), 'bag', {}],
  [(text) => text.split('\n').slice(0, 12).join('\n'), 'cards', { count: 11 }],
  [(text) => text.replace('Карта 2:', 'Карта 2: 1к = 5 /'), 'sets', { card: 2 }],
  [(text) => text.replace(/(Карта 3:[^=]*= )\d+/, '$1 1 = 2'), 'set', { card: 3, set: 1 }],
  [(text) => text.replace(/Мешок.*/, '100к'), 'colours', {}],
])('a deck written wrong is refused with its cause: %#', (spoil, cause, figures) => {
  const { write, read } = business.textOptions.deck
  const usual = (language) => write(undefined, language)
  expect(read(usual('ru').replaceAll('\n', '\r\n\r\n'))).toEqual({ ok: true, value: undefined })
  const { refusal } = read(spoil(usual('ru')))
  expect(refusal).toMatchObject({ sentence: `business.deck-text.${cause}`, figures })
})
