import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../src/protocol/lists.js'
import { chinesePartFor } from '../../src/protocol/render/drawing/chinese.js'
import { wrapParagraph } from '../../src/protocol/render/drawing/comments.js'
import { drawSheet } from '../../src/protocol/render/drawing/draw-sheet.js'
import { fontOf } from '../../src/protocol/render/drawing/fonts.js'
import { PAGE } from '../../src/protocol/render/drawing/page.js'
import { paginate } from '../../src/protocol/render/drawing/paginate.js'
import { measureText } from '../../src/protocol/render/drawing/text-runs.js'
import { renderPdf } from '../../src/protocol/render/pdf/render.js'
import { renderSvg } from '../../src/protocol/render/svg/image.js'
import { layOutEmptySheet, layOutSheet } from '../../src/protocol/sheet/lay-out-sheet.js'
import { rowsIn } from '../../src/protocol/sheet/sheet.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { rulesetOf } from '../../src/rules/catalogue.js'
import { seenBy } from '../../src/rules/seen-game.js'
import { wordsIn } from '../../src/support/words.js'
import { gameblank } from '../support/command.js'
import {
  afterMoves,
  fixtureGames,
  newGame,
  OPENING,
  protocolOfGame,
  replayRecord,
} from '../support/games.js'
import { pdfText, readPdf } from '../support/pdf.js'
import { randomHistory } from '../support/random/play.js'
import { runs } from '../support/random/runs.js'
import { scratchFolder } from '../support/scratch.js'

const anyCharacter = fc
  .oneof(fc.integer({ min: 0, max: 0x3400 }), fc.integer({ min: 0, max: 0x20000 }))
  .map((code) => String.fromCodePoint(code))

const DEMO = resolve('templates/sample-game.txt')
const demo = readProtocol(readFileSync(DEMO))
const draw = (protocol, language = 'en') => renderPdf(layOutSheet(protocol, wordsIn(language)))

test('a row of the blank reads back figure by figure', async () => {
  const [blank, charts, ...more] = await readPdf(await draw(demo))
  const { y } = blank.find(({ text }) => text.includes('28,270'))
  const row = blank.filter((piece) => Math.abs(piece.y - y) < 2).sort((a, b) => a.x - b.x)
  expect(row.map(({ text }) => text).join(' ')).toBe(
    '2 941 40 +100b 250 120 90 50 28,270 941 565 20 225,900 263,520',
  )
  expect(charts.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Prices', 'Capital, on a log scale']),
  )
  expect(more).toEqual([])
})

test('the head, the asides and the foot are in Russian when asked', async () => {
  const text = await pdfText(await draw(demo, 'ru'))
  for (const words of [
    'Акционер',
    'Анна',
    '257 850',
    'победа, отрыв 31 950',
    'дивиденды по 30, выкуп по 20',
    demo.facts.Seal,
  ]) {
    expect(text).toContain(words)
  }
})

test.each(fixtureGames)('every holding and sum of $id is in its PDF', async (record) => {
  const figures = new Set(
    (await pdfText(await draw(protocolOfGame(replayRecord(record))))).split(' '),
  )
  const recorded = record.turns.flatMap(({ seat, position: { seats } }) => [
    seats[seat - 1].cash,
    ...Object.values(seats[seat - 1].shares),
  ])
  const wanted = [...recorded.filter(Boolean), ...record.capitals].map((sum) =>
    sum.toLocaleString('en'),
  )
  expect(wanted.filter((figure) => !figures.has(figure))).toEqual([])
})

test.each(fixtureGames)(
  'no text of $id overlaps or leaves the page, with 40-letter names',
  (record) => {
    const names = record.hands.map((_, index) => `${index}${'Щ'.repeat(39)}`)
    for (const { shapes } of drawSheet(
      layOutSheet(protocolOfGame(replayRecord(record), { names }), wordsIn('ru')),
    )) {
      const boxes = shapes
        .filter(({ kind }) => kind === 'text')
        .map(({ text, at: [x, y], width, size }) => ({
          text,
          x,
          y,
          right: x + width,
          top: y - 0.7 * size,
        }))
      const touch = (a, b) =>
        a !== b && a.x < b.right - 0.01 && b.x < a.right - 0.01 && a.top < b.y && b.top < a.y
      expect(boxes.length).toBeGreaterThan(0)
      expect(boxes.filter((box) => boxes.some((other) => touch(box, other)))).toEqual([])
      expect(
        boxes.filter(
          ({ x, y, right, top }) => x < 0 || top < 0 || right > PAGE.width || y > PAGE.height,
        ),
      ).toEqual([])
    }
  },
)

test('text is as wide in the PDF as it was measured, with no kerning or ligature', async () => {
  const name = 'AVATAR To office'
  const [page] = await readPdf(await draw({ ...demo, names: [name, 'Boris'] }))
  const { width, height: size } = page.find(({ text }) => text === name)
  expect(width).toBeCloseTo(measureText(name, 'bold').width * size, 1)
})

test.each([
  ['李明 たろう', '李明 たろう'],
  ['Аня 👨‍👩‍👧', 'Аня 👨‍👩‍👧'],
  ['דוד כהן (2)', ['(2) ', 'כהן', ' ', 'דוד'].join('')],
  ['ход محمد علي, 120 акций', ['ход 120 ,', 'علي', ' ', 'محمد', ' акций'].join('')],
  ['김민준 \ue000\ufffd\u200b', 'GimMinJun [U+E000]?'],
])('%s is cut into runs from left to right', (text, wanted) => {
  const drawn = measureText(text, 'regular').runs.map((run) => run.text)
  expect(drawn.join('')).toBe(wanted)
})

test('the Chinese font has each character that is given to it', () => {
  const codes = range(0x3000, 0xffff).filter((code) => code % runs(7, 1) === 0)
  const fonts = new Map()
  const faulty = codes.filter((code) => {
    const part = chinesePartFor(String.fromCodePoint(code))
    if (!part) return false
    if (!fonts.has(part)) fonts.set(part, fontOf(part))
    const font = fonts.get(part)
    return !font.hasGlyphForCodePoint(code)
  })
  expect([faulty, fonts.size > 80]).toEqual([[], true])
})

test('a comment spells out its rare Chinese characters, and a name does not', () => {
  expect(wrapParagraph('好棋龘')).toEqual(['好棋Da'])
  expect(measureText('龘', 'bold').runs).toMatchObject([{ text: '龘', width: 1 }])
})

test('very long comments go on in Latin letters', () => {
  const comments = Array(6).fill({ after: 1, text: '好'.repeat(2000) })
  const pages = drawSheet(layOutSheet({ ...demo, comments }, wordsIn('en')))
  const text = pages.flatMap(({ shapes }) => shapes.map((shape) => shape.text ?? '')).join('')
  expect(text.match(/好/g)).toHaveLength(10_000)
  expect(text.match(/Hao/g)).toHaveLength(2000)
})

test('no text has a glyph that is missing or the replacement character', () => {
  const text = fc.string({
    unit: fc.oneof(anyCharacter, fc.constantFrom(...'א ب\u200d\ufe0f😀(1')),
  })
  const check = (source, face) => {
    for (const run of measureText(source, face).runs) {
      const ids = fontOf(run.font)
        .layout(run.text)
        .glyphs.map(({ id }) => id)
      expect(ids, run.text).not.toContain(0)
      expect(run.text).not.toContain('\ufffd')
    }
  }
  const faces = fc.constantFrom('regular', 'bold', 'italic', 'title')
  fc.assert(fc.property(text, faces, check), { seed: 1, numRuns: runs(150, 20_000) })
})

test('names and comments in other scripts are text in the PDF, and shapes in a picture', async () => {
  const protocol = { ...demo, names: ['李 😀', 'שלום'], comments: [{ after: 1, text: '好棋' }] }
  const pdf = await draw(protocol)
  const text = (await pdfText(pdf)).replaceAll(' ', '')
  for (const part of ['李😀', 'שלום', '好棋']) expect(text).toContain(part)
  expect((await draw(protocol)).equals(pdf)).toBe(true)
  const svg = renderSvg({ sheet: layOutSheet(protocol, wordsIn('en')) })
  for (const part of ['李', '😀', 'שלום'])
    expect(svg).toMatch(new RegExp(`d="M[^"]+"><title>${part}<`))
})

test.each([
  ['aktsioner', {}, 5, 2],
  ['aktsioner', { format: '3x5' }, 6, 3],
  ['broker', {}, 6, 3],
  ['business', {}, 6, 3],
  ['breaking-black', { maxRounds: 10 }, 4, 2],
])('%s %j for %i fits on %i pages, with every row', (id, options, seatCount, pages) => {
  const game = randomHistory(rulesetOf(id), options, seatCount, 1, 3000).at(-1)
  const sheet = layOutSheet(protocolOfGame(game), wordsIn('ru'))
  const texts = drawSheet(sheet).map(({ shapes }) => shapes.filter(({ kind }) => kind === 'text'))
  expect(texts).toHaveLength(pages)
  expect(texts.flat().filter(({ at }) => at[1] > PAGE.height - 15)).toEqual([])
  expect(rowsIn(paginate(sheet).tables.flat())).toEqual(rowsIn(sheet.rounds))
})

test("a running game shows only the reader's hand", async () => {
  const game = afterMoves(newGame(), OPENING)
  const [own, outsider] = await Promise.all(
    [2, null].map(async (reader) =>
      pdfText(await draw(protocolOfGame(game, { game: seenBy(game, reader) }))),
    ),
  )
  expect(own).toContain('−50b')
  expect(own).not.toContain('−60b')
  expect(outsider).toContain('−40y')
  expect(outsider).not.toMatch(/−50b|−60b/)
})

test('the same game gives the same bytes, whatever was drawn before, and in another process', async () => {
  // Cyrillic letters are built from Latin ones, and the reverse, so one drawing could taint the next.
  const names = ['АВЕКМНОРСТХ аеорсух Ёй', 'Ἀθηνᾶ שלום 李']
  await draw({ ...demo, names, comments: [{ after: 1, text: names.join() }] }, 'ru')
  const output = join(scratchFolder(), 'blank.pdf')
  gameblank(['render', DEMO, '-o', output], { env: { TZ: 'Asia/Vladivostok' } })
  expect((await draw(demo)).equals(readFileSync(output))).toBe(true)
  const latin = ['ABEKMHOPCTX aeopcyx', 'Ëé']
  expect(await pdfText(await draw({ ...demo, names: latin }))).toContain(latin[0])
})

test('an empty blank has every round and no card', async () => {
  const text = await pdfText(
    await renderPdf(
      layOutEmptySheet(aktsioner, { format: '5x7', lastMoveCompensation: true }, 2, wordsIn('en')),
    ),
  )
  const rounds = Array.from({ length: 12 }, (_, index) => `${index + 1} 1 2`)
  expect(text).toContain('Game blank')
  expect(rounds.filter((round) => !text.includes(` ${round} `))).toEqual([])
  expect(text).not.toMatch(/\d[bryg]\b/)
})
