import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeExcerpt } from '../../src/protocol/excerpt.js'
import { libraryOf } from '../../src/protocol/games/libraries.js'
import { positionOf, setupFrom } from '../../src/protocol/position.js'
import { turnLabelsOf } from '../../src/protocol/sheet/lay-out-sheet.js'
import { readSource } from '../../src/protocol/sources/read.js'
import { errorOf, orFault } from '../../src/protocol/text/lines.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { RULESETS } from '../../src/rules/catalogue.js'
import { wordsIn } from '../../src/support/words.js'
import { anyHistory, OPENING, protocolOfGame } from '../support/games.js'
import { randomHistory } from '../support/random/play.js'
import { runs } from '../support/random/runs.js'

const HEAD = 'Игра: Акционер\nИгрок 1: Анна\nИгрок 2: Борис\n'
const POSITION = `${HEAD}Позиция: 5.2\nКурсы: 40с 150к 250ж 10з\nАкции 1: 12с\nДеньги 1: 1 200\nАкции 2: 3к 1ж\n`
const english = wordsIn('en')
const read = (text) => readSource({ name: '', text, firstLine: 1 }, english)
const faultIn = (text) => errorOf(orFault(() => read(text)).fault).explain(english)

function expectSameEnd(history, at, hands) {
  const whole = protocolOfGame(history.at(-1))
  const labels = turnLabelsOf(whole)
  if (labels.length === 0) return
  const text = writeExcerpt(whole, { from: labels[at % labels.length], hands })
  const excerpt = readProtocol(text)
  const figuresOf = ({ result, view, round, awaiting }) => {
    const seats = view.seats?.map(({ played, ...seat }) => seat)
    return { result, round, awaiting, prices: view.prices, seats }
  }
  expect(figuresOf(excerpt.game), text).toEqual(figuresOf(whole.game))
}

test('any excerpt of any game of Aktsioner replays to the same end as the whole', () => {
  const property = fc.property(anyHistory, fc.nat(), fc.constantFrom('show', 'hide'), expectSameEnd)
  fc.assert(property, { numRuns: runs(120, 3000) })
})

test.each(RULESETS.slice(1))('so does one of $id, which keeps its earlier turns', (rules) => {
  for (let seed = 1; seed <= runs(2, 30); seed++) {
    expectSameEnd(randomHistory(rules, {}, 2 + (seed % 3), seed), 7 * seed, 'show')
  }
})

test('the form for a position gives back any position that it was filled in with', () => {
  const form = libraryOf('aktsioner').positionForm
  const property = fc.property(anyHistory, fc.nat(), (history, at) => {
    const position = positionOf(history[at % history.length])
    fc.pre(position !== null)
    const { setup } = position
    const again = setupFrom(aktsioner, form.headerOf(setup, form.valuesOf(setup)), setup.seatCount)
    const sorted = ({ deal: { hands, start } }) => ({
      hands: hands.map((hand) => hand ?? []),
      ...start,
      played: start.played.map((cards) => cards.toSorted()),
    })
    expect(sorted(again)).toEqual(sorted(setup))
  })
  fc.assert(property, { numRuns: runs(60, 1000) })
})

test('a position is read in Russian, played on from, and written back', () => {
  const { protocol, warnings } = read(`${POSITION}5.2 3к 1ж / +100с -10к -20ж -30з / -`)
  const { view } = protocol.game
  expect([warnings, view.round, view.prices]).toEqual([
    [],
    6,
    { blue: 140, red: 140, yellow: 230, green: 10 },
  ])
  expect(view.seats[0]).toMatchObject({ shares: { blue: 12 }, cash: 1200 })
  expect(readProtocol(writeProtocol(protocol)).game).toEqual(protocol.game)
})

test.each([
  ['40с 150к', '45с 150к', 'Line 5: The price of blue cannot be 45'],
  ['250ж 10з', '250ж', 'Line 5: The price of green is missing'],
  ['5.2', '11.1', 'Line 4: A position needs its turn, from 1.1 to 10.2'],
  ['Акции 2: 3к 1ж', '', 'Add a line such as “Shares 2'],
  ['3к 1ж', '0', 'Line 8: Player 2 has no shares'],
  ['1 200', 'много', 'Line 7: “много” is not a sum of money'],
  ['Деньги 1: 1 200', 'Карты 1: +60с', 'has 5 cards left, and 1 are given'],
  ['Деньги 1: 1 200', 'Вышли 2: +60с +60к +60ж +60з +50с', 'has played 4 cards, and 5 are given'],
  ['Деньги 1: 1 200', 'Вышли 1: +60с\nВышли 2: +60с', 'Line 8: '],
])('a position with %j changed to %j is refused', (from, to, cause) => {
  expect(faultIn(POSITION.replace(from, to))).toContain(cause)
})

test('prices with no turn count from the first one', () => {
  const { view } = read(POSITION.replace('Позиция: 5.2\n', '')).protocol.game
  expect([view.round, view.prices.blue]).toEqual([1, 40])
})

test('a note among the moves is a comment on its turn', () => {
  const { comments, extras } = read(`${HEAD}1.1 ${OPENING}\nПримечание: рискованно`).protocol
  expect([comments, extras]).toEqual([[{ after: 1, text: 'рискованно' }], []])
})

test('a misspelt key is named with the one that was meant', () => {
  expect(read(`${HEAD}Hnad 2: +60b\n1.1 ${OPENING}`).warnings).toEqual([
    expect.stringContaining('Did you mean “Hand 2”?'),
  ])
})

test("a round's number with no seat is read as the next turn of that round, or refused on its line", () => {
  expect(read(`${HEAD}1. 3с / -40ж +50с / 2с 2ж 1з`).protocol.game.steps[0].text).toBe(OPENING)
  expect(faultIn(`${HEAD}2. 3с / -40ж +50с / 2с 2ж 1з\n1.2 - / +60g -30b / -`)).toMatch(
    /^Line 4.*should be 1\.1/,
  )
})
