import { describe, expect, test } from 'vitest'
import { LEVELS } from '../../src/analysis/bots/bot.js'
import { botOf, findBot } from '../../src/analysis/bots/catalogue.js'
import { search } from '../../src/analysis/bots/search.js'
import { randomFrom } from '../../src/analysis/random.js'
import { deckOf } from '../../src/rules/business/options.js'
import { RULESETS, rulesetOf } from '../../src/rules/catalogue.js'
import { chanceFor } from '../../src/rules/chance.js'
import { act, awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { seenBy } from '../../src/rules/seen-game.js'
import { ok, unwrap } from '../../src/support/outcome.js'
import { picker, randomHistory } from '../support/random/play.js'
import { runs } from '../support/random/runs.js'

/** A search is slow, so about one move in so many is searched, and the rest are `Bot 1`'s. */
const SEARCH_EVERY = runs(16, 2)

/** Sets of one share make the most ways to sell, and the prices are the highest allowed. */
const LOOSE_DECK = {
  bag: { red: 80, blue: 2, green: 1, violet: 1 },
  cards: Array(12).fill(
    ['red', 'red', 'red', 'blue', 'green', 'violet'].map((colour, index) => ({
      shares: { [colour]: 1 },
      price: 10_000 - index,
    })),
  ),
}
const OPTIONS = {
  aktsioner: [
    { format: '3x5' },
    { format: '3x5', avoidZeroing: true, lastMoveCompensation: false },
  ],
  broker: [{}],
  business: [{}, { payouts: 'designer' }, { deck: LOOSE_DECK }],
  'breaking-black': [{}, { maxRounds: 1 }, { maxRounds: 12 }],
}

function dealt(rules, given, seatCount, seed) {
  const options = rules.schemas.options.parse(given)
  const chance = chanceFor('cards', { seed: String(seed), nonces: [] })
  return startGame(rules, { options, seatCount, deal: rules.deal(options, seatCount, chance) })
}

function choice(game, seat, level, seed = 1) {
  const seen = seenBy(game, seat)
  return botOf(seen).choose(seen, level, seed)
}

/** The move must pass the schema too, as it does on a server. */
const played = (game, seat, move) =>
  unwrap(act(game, { kind: 'move', seat, move: game.rules.schemas.move.parse(move) }))

/** `moveOf` is given the game and an awaited seat. */
function playOut(start, moveOf, pick = (seats) => seats[0]) {
  let game = start
  while (game.status === 'running') {
    const seat = pick(awaitedSeats(game))
    game = played(game, seat, moveOf(game, seat))
  }
  return game
}

const playTexts = (start, moves) =>
  moves.reduce((game, [seat, text]) => unwrap(playText(game, seat, text)), start)

describe.each(RULESETS)('the bots of $id', (rules) => {
  const tables = [2, 3, 4, 5, 6].map((seatCount) => {
    const options = OPTIONS[rules.id]
    return { seatCount, given: options[seatCount % options.length] }
  })

  test.each(tables)('play a whole game for $seatCount', ({ seatCount, given }) => {
    const pick = picker(seatCount)
    const levelNow = () => (pick(seatsUpTo(SEARCH_EVERY)) === 1 ? 2 : 1)
    const moveOf = (game, seat) => choice(game, seat, levelNow(), game.turn)
    const game = playOut(dealt(rules, given, seatCount, seatCount), moveOf, pick)
    expect(game.status).toBe('finished')
  })

  test.each(tables)('have a legal move amid wild play for $seatCount', ({ seatCount, given }) => {
    const short = rules.id === 'breaking-black' ? { maxRounds: 6 } : given
    const history = randomHistory(rules, short, seatCount, `bots ${seatCount}`, 40).slice(0, -1)
    const bot = findBot(rules.id)
    const pick = picker(seatCount)
    for (const game of history) {
      const seat = pick(awaitedSeats(game))
      const moves = [bot.fallback(rules.view(game.state, seat))]
      if (pick(seatsUpTo(SEARCH_EVERY)) === 1) moves.push(choice(game, seat, 2, game.turn))
      if (pick([true, false, false])) moves.push(choice(game, seat, 1, game.turn))
      for (const move of moves) {
        expect(played(game, seat, move).steps).toHaveLength(game.steps.length + 1)
      }
    }
  })
})

describe("no bot's choice changes when only others' secrets do", () => {
  function expectSameChoices(one, other, seat) {
    expect(other.state).not.toEqual(one.state)
    for (const level of LEVELS) expect(choice(other, seat, level)).toEqual(choice(one, seat, level))
  }

  /** The first seat keeps its hand, and the others get theirs from another deal. */
  function withOtherHands(game) {
    const { rules, setup } = game
    const [own, ...others] = setup.deal.hands
    const { hands } = dealt(rules, setup.options, setup.seatCount, 'other').setup.deal
    const changed = others.length > 1 ? others.toReversed() : hands.slice(1)
    return startGame(rules, { ...setup, deal: { hands: [own, ...changed] } })
  }

  test.each([
    ['aktsioner', { format: '3x5' }, 2],
    ['broker', {}, 3],
  ])('the hands of %s', (id, options, seatCount) => {
    const game = dealt(rulesetOf(id), options, seatCount, 1)
    expectSameChoices(game, withOtherHands(game), 1)
  })

  test('a sealed answer of Broker', () => {
    const rules = rulesetOf('broker')
    const { setup } = dealt(rules, {}, 3, 1)
    const hand = (card) => [
      '+100r',
      '+100y',
      'x2r',
      'x2y',
      'x2g',
      card,
      '+60r',
      '+60y',
      '+60g',
      '-50r',
    ]
    const deal = { hands: [hand('-50b'), hand('+60b'), hand('-50b')] }
    const asked = playTexts(startGame(rules, { ...setup, deal }), [
      [1, '- / -50b +40r / 2b'],
      [2, '- / +60y -30b / 5b'],
      [3, '- / -50b +40g / -'],
    ])
    expect(awaitedSeats(asked)).toEqual([1, 2])
    const [one, other] = ['keep 0', 'keep 5b'].map((text) => playTexts(asked, [[2, text]]))
    expectSameChoices(one, other, 1)
  })

  test('a sealed bid, the later cards and the later draws of Business', () => {
    const game = dealt(rulesetOf('business'), {}, 3, 1)
    const { luck } = game.state
    const cards = [...luck.given.cards.slice(0, 3), ...luck.given.cards.slice(3).reverse()]
    const record = { ...luck.record, chance: { key: 'another', used: 0 } }
    const state = { ...game.state, luck: { ...luck, given: { ...luck.given, cards }, record } }
    const one = playTexts(game, [[2, 'bid 10']])
    const other = playTexts({ ...game, state }, [[2, 'bid 100 lots 3']])
    expectSameChoices(one, other, 1)
  })
})

test('the search finds the best move through noise that is far larger than the difference', () => {
  const rules = { apply: (luck, _, move) => ok({ state: luck + move }), awaiting: () => [] }
  const problem = {
    seat: 1,
    candidates: [3, 1, 3, 7, 2, 6],
    guess: (random) => ({ state: 1000 * random() }),
    isFarEnough: () => false,
    judge: (state) => state,
  }
  expect(search(rules, problem, 20, randomFrom(1))).toBe(7)
})

test("Business's strongest bot keeps a set for the month that pays double, and Bot 1 does not", () => {
  const card = (colour) => Array(6).fill({ shares: { [colour]: 4 }, price: 500 })
  const { bag } = deckOf({})
  const game = dealt(
    rulesetOf('business'),
    { deck: { bag, cards: Array(12).fill(card('red')) } },
    2,
    1,
  )
  const { luck, seats } = game.state
  const state = {
    ...game.state,
    month: 2,
    phase: 'sell',
    lots: [],
    seats: seats.with(0, { shares: { red: 4 }, cash: 100 }),
    luck: { ...luck, record: { ...luck.record, cards: [1, 2, 3, 4] } },
  }
  expect(choice({ ...game, state }, 1, 3).sell).toEqual([])
  expect(choice({ ...game, state }, 1, 1).sell).toEqual([{ set: 1, times: 1 }])
})

test('in Breaking Black a bot reaches the winning worth even if nobody trades with it', () => {
  const start = dealt(rulesetOf('breaking-black'), {}, 2, 1)
  const moveOf = (game, seat) => (seat === 1 ? choice(game, seat, 1) : { actions: [] })
  const { result, state } = playOut(start, moveOf)
  expect([result.winners, state.market.reached]).toEqual([[1], true])
})
