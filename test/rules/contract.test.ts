import assert from 'node:assert/strict'
import { describe, expect, test } from 'vitest'
import { presenterOf } from '../../src/protocol/games/presenters.js'
import { layOutSheet } from '../../src/protocol/sheet/lay-out-sheet.js'
import { columnsOf, placeCells } from '../../src/protocol/sheet/sheet.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { worthOf } from '../../src/rules/breaking-black/corporation.js'
import { sizeOf } from '../../src/rules/business/bundle.js'
import { RULESETS } from '../../src/rules/catalogue.js'
import { act, awaitedSeats, isOut, playText } from '../../src/rules/game.js'
import { findMove } from '../../src/rules/plain/find.js'
import { sureMove, understand } from '../../src/rules/plain/understand.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { seenBy, seenInFull } from '../../src/rules/seen-game.js'
import { capitalsIn } from '../../src/rules/stocks/market.js'
import { LANGUAGES } from '../../src/support/language.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { picker, randomHistory, triesFor } from '../support/random/play.js'
import { checkExplained, runs } from '../support/random/runs.js'

/** Whatever this is, each set of options is played once at each number of players. */
const GAMES = runs(1, 1000)
/** Every step of a game is checked, and about so many of its positions are read and drawn too. */
const POSITIONS = runs(1, 6)
/** The reader of plain words is far slower than the rules, so it gets only every so many moves. */
const READ_EVERY = runs(7, 1)
const MORE_OPTIONS = {
  aktsioner: [
    { format: '3x5', avoidZeroing: true },
    { avoidZeroing: true, lastMoveCompensation: false },
  ],
  business: [{ payouts: 'designer' }],
  'breaking-black': [{ maxRounds: 5 }],
}

const sum = (numbers) => numbers.reduce((all, each) => all + each, 0)
const consequencesOf = (game) => game.steps.at(-1).consequences
const figuresIn = (value) =>
  typeof value === 'number'
    ? [value]
    : Object.values(value instanceof Object ? value : {}).flatMap(figuresIn)

/** Capital changes only as prices move, and by what the rules pay or take. */
function stocksAddUp(before, after) {
  const [from, to] = [before, after].map(({ state }) => state.position)
  assert.ok(figuresIn(to).every((figure) => Number.isSafeInteger(figure) && figure >= 0))
  const consequences = consequencesOf(after)
  const turn = consequences.find(({ type }) => type === 'turn')
  for (const seat of seatsUpTo(from.seats.length).filter((each) => !isOut(after, each))) {
    const { shares } = turn?.seat === seat ? turn.afterTrade : from.seats[seat - 1]
    const effects = consequences
      .flatMap((consequence) => consequence.effects ?? [])
      .filter((effect) => effect.seat === seat)
    const heldOf = (colour) =>
      effects.find((effect) => effect.kind === 'consolidation' && effect.colour === colour)?.kept ??
      shares[colour]
    const moved = sum(
      (turn?.shifts ?? []).map((shift) => (shift.to - shift.from) * heldOf(shift.colour)),
    )
    const paid = sum(
      effects.map(({ kind, sum: money, held, kept }) =>
        kind === 'consolidation' ? 0 : held ? -money - 10 * (held - kept) : money,
      ),
    )
    assert.equal(capitalsIn(to)[seat - 1] - capitalsIn(from)[seat - 1], moved + paid)
  }
}

const CONSERVES = {
  aktsioner: stocksAddUp,
  broker(before, after) {
    stocksAddUp(before, after)
    expect(
      Math.min(...Object.values(after.rules.view(after.state, null).bank)),
    ).toBeGreaterThanOrEqual(0)
  },
  business(before, after) {
    const { bag, seats, lots } = after.rules.view(after.state, null)
    expect(Math.min(0, ...figuresIn([bag, after.state.seats]))).toBe(0)
    expect(sum([bag, ...lots, ...seats.map(({ shares }) => shares)].map(sizeOf))).toBe(85)
    if (after.state.phase === 'bid') {
      expect(Math.max(...seats.map(({ shares }) => sizeOf(shares)))).toBeLessThanOrEqual(10)
    }
    const cash = ({ state }) => sum(state.seats.map((seat) => seat.cash))
    const flows = consequencesOf(after).flatMap(({ won = [], sold = [] }) => [
      ...won.map(({ bid }) => -bid),
      ...sold.map((each) => each.sum),
    ])
    expect(cash(after) - cash(before)).toBe(sum(flows))
  },
  /**
   * Money comes only from the public, and goes only to the bank for crude, or with a corporation
   * that nobody holds.
   */
  'breaking-black'(before, after) {
    const money = ({ state: { market } }) =>
      sum([...market.cash, ...market.corporations.map(worthOf)])
    const [{ type, deeds = [] }] = consequencesOf(after)
    const flows = deeds.map(({ action, sum: each }) =>
      action.do === 'refine' ? each : action.do === 'buy' && action.tier === 1 ? -each : 0,
    )
    if (type === 'out') expect(money(after)).toBeLessThanOrEqual(money(before))
    else expect(money(after) - money(before)).toBe(sum(flows))
    const { market } = after.state
    expect(Math.min(0, ...figuresIn(market))).toBe(0)
    for (const { shares, runner } of market.corporations) {
      assert.deepEqual([sum(shares) <= 10, shares[runner - 1]], [true, Math.max(1, ...shares)])
    }
  },
}

const otherHands = (hands, reader) =>
  hands.map((hand, index) => (index + 1 === reader ? hand : ['secret']))
const hideCards = ({ state, setup }, reader) => ({
  state: {
    ...state,
    hands: otherHands(state.hands, reader),
    ...(state.question && { question: { ...state.question, answers: [] } }),
  },
  setup: { ...setup, deal: { hands: otherHands(setup.deal.hands, reader) } },
})

/** The same game with everything changed that this reader may not know, if it has secrets. */
const DISGUISES = {
  aktsioner: hideCards,
  broker: hideCards,
  business: ({ state, setup }, reader) => ({
    setup: { ...setup, deal: 'secret' },
    state: {
      ...state,
      seats: state.seats.map((seat, index) =>
        index + 1 === reader ? seat : { ...seat, cash: -1 },
      ),
      answers: state.answers.filter(({ seat }) => seat === reader),
      luck: { ...state.luck, given: 'secret', record: { ...state.luck.record, chance: 'secret' } },
    },
  }),
}

const protocolOf = (game) => ({
  game,
  names: seatsUpTo(game.setup.seatCount).map((seat) => `Player ${seat}`),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
})

function checkPlainReading(rules, view, printed, text) {
  const found = findMove(rules.plainWords.lexicon, ['Hello,', printed, '', 'Anna'])
  const understood = understand(rules, view, found)
  assert.equal(sureMove(understood), text, JSON.stringify([printed, understood]))
}

// What runs at every step uses `assert`, which costs a fraction of `expect`.
function checkMove(before, after) {
  const { rules } = before
  const { action, text } = after.steps.at(-1)
  if (action.kind !== 'move') return
  const view = rules.view(before.state, action.seat)
  for (const language of LANGUAGES) {
    const printed = rules.printMove(view, action.move, language)
    if (after.steps.length % READ_EVERY === 0) checkPlainReading(rules, view, printed, text)
    assert.equal(unwrap(playText(before, action.seat, printed)).steps.at(-1).text, text)
  }
  assert.deepEqual(rules.schemas.move.parse(action.move), action.move)
}

function checkPosition(game, pick) {
  const { rules } = game
  const words = wordsIn(pick(LANGUAGES))
  const seat = pick(awaitedSeats(game))
  const frozen = JSON.stringify(game.state)
  for (const text of [...triesFor(game, seat, pick), 'nonsense', '']) {
    const played = playText(game, seat, text)
    if (!played.ok) checkExplained(played.refusal)
  }
  expect(JSON.stringify(game.state)).toBe(frozen)

  for (const reader of [seat, pick(seatsUpTo(game.setup.seatCount)), null]) {
    const seen = seenBy(game, reader)
    const disguise = DISGUISES[rules.id]
    if (disguise) expect(seenBy({ ...game, ...disguise(game, reader) }, reader)).toEqual(seen)
    else expect(seen.view).toEqual({ ...game.state, you: reader })
    expect(
      seen.steps.filter(
        ({ turn, action }) =>
          turn === game.turn && action.kind === 'move' && action.seat !== reader,
      ),
    ).toEqual([])
    expect(rules.schemas.view.parse(seen.view)).toEqual(seen.view)
    expect(readProtocol(writeProtocol(protocolOf(seen))).game.steps).toHaveLength(seen.steps.length)
  }

  // The example in a notice is a legal move, and its receipt can be written.
  const protocol = protocolOf(seenBy(game, seat))
  const presenter = presenterOf(rules.id)
  const { view } = protocol.game
  const preview = unwrap(
    rules.preview(
      view,
      unwrap(rules.parseMove(view, presenter.briefing(protocol, words).example.text)),
    ),
  )
  expect(presenter.describePreview(preview, protocol.names, words)).not.toEqual([])
  checkSheet(protocol, words)
}

function checkSheet(protocol, words) {
  const sheet = layOutSheet(protocol, words)
  for (const grid of [sheet, sheet.annex ?? sheet]) {
    const ends = grid.rounds
      .flatMap(({ rows }) => rows.map((row) => placeCells(row).at(-1)))
      .map(({ column, span }) => column + span)
    expect(new Set(ends)).toEqual(new Set([columnsOf(grid).length]))
  }
}

function checkWithdrawals(game) {
  for (const seat of seatsUpTo(game.setup.seatCount).filter((each) => !isOut(game, each))) {
    const next = unwrap(act(game, { kind: 'resign', seat }))
    const awaited = awaitedSeats(next)
    assert.equal(awaited.length > 0, next.status === 'running')
    assert.ok(!awaited.some((each) => isOut(next, each)))
    if (next.result) assert.ok(!next.result.winners.includes(seat))
    // Someone newly awaited is told only when the turn's number changes.
    else if (next.turn === game.turn) {
      assert.ok(awaited.every((each) => awaitedSeats(game).includes(each)))
    }
  }
}

describe.each(RULESETS)('$id', (rules) => {
  const optionSets = [...rules.presets, ...(MORE_OPTIONS[rules.id] ?? [])].map((given) =>
    rules.schemas.options.parse(given),
  )
  const tables = optionSets.flatMap((options) =>
    seatsUpTo(rules.seatRange(options).max)
      .slice(1)
      .map((seatCount) => [options, seatCount]),
  )

  test('keeps the contract through random games at every player count', {
    timeout: 3_600_000,
  }, () => {
    for (let seed = 0; seed < Math.max(GAMES, tables.length); seed++) {
      const history = randomHistory(rules, ...tables[seed % tables.length], seed)
      const pick = picker(-seed)
      for (const [index, game] of history.slice(0, -1).entries()) {
        CONSERVES[rules.id](game, history[index + 1])
        checkMove(game, history[index + 1])
        checkWithdrawals(game)
        if (index === 0 || pick(seatsUpTo(Math.ceil(history.length / POSITIONS))) === 1) {
          checkPosition(game, pick)
        }
      }
      const end = history.at(-1)
      const protocol = protocolOf(seenInFull(end))
      const again = readProtocol(writeProtocol(protocol)).game
      expect([again.result, again.view, end.result.winners.length > 0]).toEqual([
        end.result,
        protocol.game.view,
        true,
      ])
      for (const language of LANGUAGES) {
        checkSheet(protocol, wordsIn(language))
        expect(
          presenterOf(rules.id).briefing(protocolOf(seenBy(end, 1)), wordsIn(language)).example,
        ).toBeNull()
      }
    }
  })

  test('reads any text as a move or a refusal that can be explained', () => {
    const pick = picker(7)
    const history = randomHistory(rules, {}, 3, 7).slice(0, -1)
    const pieces = history
      .flatMap((game) => triesFor(game, awaitedSeats(game)[0], pick))
      .flatMap((text) => text.split(' '))
    for (let count = 0; count < runs(600, 5000); count++) {
      const game = pick(history)
      const text = seatsUpTo(pick([1, 2, 4, 7]))
        .map(() => pick([pick(pieces), pick(pieces), pick([...'0*-:/ф😀', '9'.repeat(20)])]))
        .join(pick([' ', ' ', '']))
      const played = playText(game, awaitedSeats(game)[0], text)
      if (played.ok) checkMove(game, played.value)
      else checkExplained(played.refusal)
    }
  })
})
