import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { FORMAT_NAMES, FORMATS } from '../../src/rules/aktsioner/constants.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { act, awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { seenInFull } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { referenceDir } from './needs.js'
import { randomHistory } from './random/play.js'

fc.configureGlobal({ seed: 1990 })

/** Three hands of one 4x6 deck. Seat 1 can play `OPENING`, and then seat 2 `ANSWER`. */
export const HANDS = [
  '+100r +100b x2b :2g -40y +40r +60r -60b -30g +30y',
  '+100g +100y x2r :2y +60g -50b +50y -60r -40g +30r',
  '+100r +100g x2y :2b +30b +40b +50r -50y -30r +60y',
].map((hand) => hand.split(' '))
export const OPENING = '3b / -40y +50b / 2b 2y 1g'
export const ANSWER = '3g / +60g -30b / 1b 2y 2g'

const readLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

export const fixtureGames = readLines('test/fixtures/games.jsonl')
export const reference = (name) =>
  referenceDir ? readLines(join(referenceDir, 'games', `${name}.jsonl`)) : []

export const newGame = (hands = HANDS.slice(0, 2), options = {}) =>
  startGame(aktsioner, {
    options: aktsioner.schemas.options.parse(options),
    seatCount: hands.length,
    deal: { hands },
  })

export const afterMoves = (game, ...texts) =>
  texts.reduce((now, text) => unwrap(playText(now, awaitedSeats(now)[0], text)), game)

export const replayRecord = ({ hands, format, options, turns }, count = turns.length) =>
  afterMoves(
    newGame(hands, { format, ...options }),
    ...turns.slice(0, count).map(({ text }) => text),
  )

export const protocolOfGame = (game, more = {}) => ({
  game: seenInFull(game),
  names: seatsUpTo(game.setup.seatCount).map((seat) => `Player ${seat}`),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
  ...more,
})

export const anyHistory = fc
  .tuple(fc.nat(), fc.constantFrom(...FORMAT_NAMES), fc.nat(4), fc.boolean(), fc.boolean())
  .map(([seed, format, extraSeats, lastMoveCompensation, avoidZeroing]) =>
    randomHistory(
      aktsioner,
      { format, lastMoveCompensation, avoidZeroing },
      2 + (extraSeats % (FORMATS[format].maxSeats - 1)),
      seed,
      60,
    ),
  )

/** Aktsioner or Broker with these prices and holdings. A seat is `{ cash, blue, red, … }`. */
export function stockPosition(game, prices, seats, more = {}) {
  const holdings = seats.map(({ cash = 0, ...shares }) => ({
    cash,
    shares: { blue: 0, red: 0, yellow: 0, green: 0, ...shares },
  }))
  const position = { prices: { ...game.state.position.prices, ...prices }, seats: holdings }
  return { ...game, state: { ...game.state, ...more, position } }
}

export const leave = (game, seat, kind = 'resign') => unwrap(act(game, { kind, seat }))
