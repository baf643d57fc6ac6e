import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { FORMAT_NAMES, FORMATS } from '../../src/rules/aktsioner/model.js'
import { chanceFor, roll } from '../../src/rules/chance.js'
import { act, awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { unwrap } from '../../src/rules/outcome.js'
import { seenInFull } from '../../src/rules/seen-game.js'
import { choicesFor } from '../../src/rules/stocks/card.js'
import { COLOURS, LETTERS } from '../../src/rules/stocks/colour.js'
import { referenceDir } from './needs.js'

fc.configureGlobal({ seed: 1990 })

/** Three hands of one 4x6 deck. Seat 1 can open with `OPENING`, and seat 2 answer with `ANSWER`. */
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
export const reference = (name) => (referenceDir ? readLines(join(referenceDir, 'games', `${name}.jsonl`)) : [])

export const newGame = (hands = HANDS.slice(0, 2), options = {}) =>
  startGame(aktsioner, { options: aktsioner.schemas.options.parse(options), seatCount: hands.length, deal: { hands } })

export const afterMoves = (game, ...texts) =>
  texts.reduce((now, text) => unwrap(playText(now, awaitedSeats(now)[0], text)), game)

export const replayRecord = ({ hands, format, options, turns }, count = turns.length) =>
  afterMoves(newGame(hands, { format, ...options }), ...turns.slice(0, count).map(({ text }) => text))

export const protocolOfGame = (game, more = {}) => ({
  game: seenInFull(game),
  names: game.setup.deal.hands.map((_, index) => `Player ${index + 1}`),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
  ...more,
})

/** Every position of a game of random legal moves, with a rare withdrawal. */
function randomGame([seed, format, extraSeats, lastMoveCompensation]) {
  let chance = chanceFor('cards', { seed: String(seed), nonces: [] })
  const pick = (items) => {
    const [index, next] = roll(chance, items.length)
    chance = next
    return items[index]
  }
  const options = { format, lastMoveCompensation }
  const seatCount = 2 + (extraSeats % (FORMATS[format].maxSeats - 1))
  const history = [newGame(aktsioner.deal(options, seatCount, chance).hands, options)]
  const letters = COLOURS.map((colour) => LETTERS.en[colour])
  const trade = () =>
    pick(['-', '0', `*${pick(letters)}`, `*${pick(letters)}`, `-*${pick(letters)}`, `+1${pick(letters)}`])
  for (let game = history[0]; game.status === 'running'; game = history.at(-1)) {
    const [seat] = awaitedSeats(game)
    const card = DECK.named(pick(game.state.hands[seat - 1]))
    const play = [card.name, ...pick(choicesFor(card))].join(' ')
    const tries = [`${trade()} / ${play} / ${trade()}`, play].map((text) => playText(game, seat, text))
    if (pick(Array.from({ length: 60 }).fill(false).fill(true, 59))) {
      tries.unshift(act(game, { kind: pick(['resign', 'timeout']), seat: pick([1, 2, seatCount]) }))
    }
    history.push(tries.find(({ ok }) => ok).value)
  }
  return history
}

export const anyHistory = fc.tuple(fc.nat(), fc.constantFrom(...FORMAT_NAMES), fc.nat(4), fc.boolean()).map(randomGame)
