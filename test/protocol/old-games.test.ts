import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { readSource } from '../../src/protocol/sources/read.js'
import { splitGames } from '../../src/protocol/sources/split.js'
import { errorOf, orFault } from '../../src/protocol/text/lines.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { wordsIn } from '../../src/support/words.js'
import {
  ANSWER,
  anyHistory,
  fixtureGames,
  OPENING,
  protocolOfGame,
  reference,
  replayRecord,
} from '../support/games.js'
import { referenceDir } from '../support/needs.js'
import { runs } from '../support/random/runs.js'

const english = wordsIn('en')
const explain = ({ fault }) => errorOf(fault).explain(english)
const readAll = (file) =>
  splitGames(Buffer.from(file)).map((source) => orFault(() => readSource(source, english)))
const readOne = (text) => {
  const [read] = readAll(text)
  if (read.fault) throw new Error(`${explain(read)}\n${text}`)
  return read
}
const turnsOf = ({ steps }) =>
  steps.flatMap(({ consequences }) => consequences.filter(({ type }) => type === 'turn'))
const positionsOf = (game) => turnsOf(game).map(({ position }) => position)
const COLOURS = ['blue', 'red', 'yellow', 'green']

describe('a paper blank', () => {
  const figures = (byColour) => COLOURS.map((colour) => byColour[colour])
  const partsOf = ({ seat, afterTrade, position }) =>
    [afterTrade.shares, position.prices, position.seats[seat - 1].shares].map(figures)
  const STYLES = {
    typed: (turn) =>
      `${turn.round}.${turn.seat} ${partsOf(turn)
        .map((part) => part.join(' '))
        .join(' / ')}`,
    spreadsheet: (turn) =>
      [
        `${turn.round}.${turn.seat}`,
        ...partsOf(turn)
          .flat()
          .map((figure) => figure || ''),
      ].join('\t'),
  }

  test('a game written as rows reads back to the same positions', () => {
    const property = fc.property(
      anyHistory,
      fc.constantFrom(...Object.values(STYLES)),
      (history, style) => {
        const game = history.at(-1)
        const moves = game.steps.findIndex(({ action }) => action.kind !== 'move')
        const played = { steps: moves < 0 ? game.steps : game.steps.slice(0, moves) }
        fc.pre(played.steps.length > 0 && !game.setup.options.avoidZeroing)
        const head = writeProtocol(protocolOfGame(history[0])).match(
          /^(?:Game|Format|Options|Seat).*$/gm,
        )
        const text = [...head, ...turnsOf(played).map(style)].join('\n')
        const { protocol, warnings } = readOne(text)
        // At a price of 10 or 250, cards that pay differently may leave the same row.
        const isGuessed = warnings.some((warning) => warning.includes('is a guess'))
        const sureOf = (each) => (isGuessed ? turnsOf(each).map(partsOf) : positionsOf(each))
        expect(sureOf(protocol.game), text).toEqual(sureOf(played))
      },
    )
    fc.assert(property, { numRuns: runs(20, 1000) })
  })

  test('needs no header, and says where two cards fit', () => {
    const { protocol, warnings } = readOne(
      '1.1 3с / 150с 60ж / 2с 2ж 1з\n1.2 3з / 120с 160з / 1с 2ж 2з',
    )
    expect(protocol.game.view.prices).toEqual({ blue: 120, red: 100, yellow: 60, green: 160 })
    expect(warnings).toEqual([expect.stringMatching(/one was chosen in turns 1.1, 1.2/)])
    expect(protocol.comments.map(({ text }) => text)).toEqual(warnings)
  })

  test('is refused at the row that no card fits', () => {
    const [read] = readAll('1.1 3с / 150с 60ж / 2с 2ж 1з\n1.2 3з / 130с 170з / 1с 2ж 2з')
    expect(explain(read)).toMatch(/^Line 2, turn 1.2: No card takes the prices of/)
  })
})

describe('many games', () => {
  const texts = fixtureGames
    .slice(0, 2)
    .map((record) => writeProtocol(protocolOfGame(replayRecord(record))))
  const bad = `Game: aktsioner\nSeat 1: a\nSeat 2: b\n1.1 ${OPENING}\n1.2 9${ANSWER}\n`

  test('in one text are read apart, and a fault names its line in the file', () => {
    const [first, second, third] = readAll([texts[0], bad, texts[1]].join('\n'))
    expect([first, third].map(({ protocol }) => writeProtocol(protocol))).toEqual(texts)
    expect(second.fault.line).toBe(texts[0].split('\n').length + 5)
  })

  test('in a ZIP are named by their files, and what is no text is said to be skipped', () => {
    const zip = zipSync({
      'папка/10.txt': Buffer.from(texts[0]),
      'папка/2.txt': Buffer.from(texts.join('\n')),
      'scan.jpg': Buffer.from('x'),
      '__MACOSX/._2.txt': Buffer.from('x'),
    })
    expect(splitGames(zip).map(({ name }) => name)).toEqual([
      'scan.jpg',
      'папка/2.txt, 1',
      'папка/2.txt, 2',
      'папка/10.txt',
    ])
    expect(readAll(zip).map((read) => read.fault && explain(read))).toEqual([
      expect.stringContaining('not text'),
      undefined,
      undefined,
      undefined,
    ])
  })

  test.each([
    ['at most 50 MB', () => zipSync({ 'a.txt': new Uint8Array(50_000_001) }, { level: 1 })],
    ['at most 10 MB', () => new Uint8Array(10_000_001)],
    ['at most 5,000 games', () => Buffer.from('Game: aktsioner\n'.repeat(5001))],
    ['damaged', () => zipSync({ 'a.txt': Buffer.from(bad) }).subarray(0, 40)],
    ["spreadsheet's", () => zipSync({ '[Content_Types].xml': Buffer.from('x') })],
  ])('a file is refused with “%s”', (cause, make) => {
    expect(explain(orFault(() => splitGames(make())))).toContain(cause)
  })
})

test("a report in the site's form gives its move", () => {
  const { protocol, warnings } = readOne(readFileSync('test/fixtures/site-report.json', 'utf8'))
  expect(protocol.game.steps.map(({ text }) => text)).toEqual(['2b 1r 1g / -40y +50b / 2b 1r 1g'])
  expect([protocol.names, warnings]).toEqual([['Анна', 'Борис'], []])
})

test("a line break in a report's name parts its words", () => {
  const text = readFileSync('test/fixtures/site-report.json', 'utf8').replace('Анна', 'Анна\\nП.')
  expect(readOne(text).protocol.names[0]).toBe('Анна П.')
})

describe.skipIf(!referenceDir)("the site's report", () => {
  const report = () =>
    JSON.parse(readFileSync(join(referenceDir, 'games', 'real-site.json'), 'utf8'))

  test('gives the real games, figure for figure', () => {
    const games = readAll(JSON.stringify(report()))
    expect(games.map(({ warnings }) => warnings)).toEqual([[], []])
    for (const [at, { turns, capitals, hands }] of reference('real').entries()) {
      const { game } = games[at].protocol
      expect(game.steps.map(({ text }) => text)).toEqual(turns.map(({ text }) => text))
      expect(positionsOf(game)).toEqual(turns.map(({ position }) => position))
      expect([game.result.scores, game.setup.deal.hands.map((hand) => hand.toSorted())]).toEqual([
        capitals,
        hands.map((hand) => hand.toSorted()),
      ])
    }
  })

  test('a wrong figure is reported, a game that breaks off is kept, and one with no report is named', () => {
    const changed = report()
    const { games } = changed.result
    const { rounds } = games[0].report
    const turnAt = (round) =>
      rounds.find((each) => each.round === round).turns.find(({ turn }) => turn === 1)
    turnAt(2).steps.find(({ stepType }) => stepType === 'LAST_BUY_SELL_STEP').cashValue += 10
    turnAt(4).steps = turnAt(4).steps.filter(({ stepType }) => stepType !== 'LAST_BUY_SELL_STEP')
    delete games[1].report
    const read = readAll(JSON.stringify(changed))
    const [kept, refused] = read[0].fault ? read.toReversed() : read
    expect(kept.protocol.game.steps).toHaveLength(6)
    expect(kept.warnings).toEqual([
      expect.stringMatching(/^Turn 2.1, after the card: the site has .*, and the rules give/),
      expect.stringContaining('taken up to turn 4.1'),
      expect.stringContaining('the moves stop before the end'),
    ])
    expect(explain(refused)).toContain('no moves of this game')
  })
})
