import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { ProtocolError } from '../../src/protocol/text/lines.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { LANGUAGES } from '../../src/support/language.js'
import { wordsIn } from '../../src/support/words.js'
import { anyHistory, protocolOfGame } from '../support/games.js'

const DEMO = readFileSync('templates/sample-game.txt', 'utf8')
const SHORT =
  'Game: aktsioner\nSeat 1: Анна\nSeat 2: Борис\n\n1.1 3с / -40ж +50с / 2с 2ж 1з {Хорошее начало}\n'

/** Gives the protocol, or the line, turn and cause of a fault that both languages can explain. */
function tryReading(text) {
  try {
    return { protocol: readProtocol(text) }
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error
    for (const language of LANGUAGES) expect(wordsIn(language).explain(error.refusal)).not.toBe('')
    return { fault: [error.line, error.turn, error.refusal.code] }
  }
}

test('a stored protocol is written back as it came', () => {
  expect(writeProtocol(readProtocol(DEMO))).toBe(DEMO)
})

test('any game, at any moment, survives being written and read', () => {
  const comment = fc
    .stringMatching(/^[a-zя{}\\:]([a-zя{}\\: ]{0,8}[a-z])?$/)
    .filter((text) => !text.includes('  '))
  fc.assert(
    fc.property(anyHistory, fc.nat(), comment, (history, at, text) => {
      const game = history[at % history.length]
      const protocol = protocolOfGame(game, {
        comments: [{ after: game.steps.length, text }],
        extras: [['Клуб', 'Пермь']],
      })
      expect(readProtocol(writeProtocol(protocol))).toEqual(protocol)
    }),
    { numRuns: 60 },
  )
})

describe('a file reads as a clean one does', () => {
  test.each(
    Object.entries({
      CRLF: SHORT.replaceAll('\n', '\r\n'),
      'a byte order mark': `\ufeff${SHORT}`,
      'colours from a terminal': SHORT.replace('Seat 2: Борис', '\x1b[1;32mSeat 2: Борис\x1b[0m'),
      'UTF-16': iconv.encode(SHORT, 'utf-16le', { addBOM: true }),
      'UTF-16 with no mark': iconv.encode(SHORT, 'utf-16be'),
      'Windows-1251': iconv.encode(SHORT, 'windows-1251'),
      'KOI8-R': iconv.encode(SHORT, 'koi8-r'),
      'a title and blank lines': `Финал: вторая партия\n\n${SHORT.replaceAll('\n', ' \n\n')}`,
      'Russian keys in any case': SHORT.replace('Game: aktsioner', 'ИГРА: Акционер').replaceAll(
        'Seat',
        'игрок',
      ),
    }),
  )('with %s', (_, saved) => {
    expect(readProtocol(Buffer.from(saved))).toEqual(readProtocol(SHORT))
  })
})

test('a name keeps its emoji whole, and loses other invisible characters', () => {
  expect(readProtocol(SHORT.replace('Анна', 'Ан\u200dна\u202e 👩\u200d🔬')).names[0]).toBe(
    'Анна 👩\u200d🔬',
  )
})

test.each(['koi8-r', 'windows-1251', 'cp866'])(
  'in %s, two names are enough to tell the encoding',
  (encoding) => {
    for (const names of [
      ['Юля', 'Егор'],
      ['Егор', 'Ольга'],
      ['Василий', 'Bob'],
      ['анна', 'борис'],
    ]) {
      const text = `Game: aktsioner\nSeat 1: ${names[0]}\nSeat 2: ${names[1]}\n1.1 3b / -40y +50b / -`
      expect(readProtocol(iconv.encode(text, encoding)).names).toEqual(names)
    }
  },
)

test.each(LANGUAGES)(
  'in %s, the lines that a text with no header is told to have make a header',
  (language) => {
    const advice = wordsIn(language).say('protocol.no-game')
    const lines = advice.match(/(?<=[«“])[^»”]+:[^»”]+/g)
    expect(readProtocol(lines.join('\n')).game.ruleset).toBe('aktsioner')
    expect(advice).toContain('docs/protocol.md')
  },
)

test.each([
  [
    'a move that cannot be paid for',
    DEMO.replace('1.2 9r', '1.2 99r'),
    [20, '1.2', 'not-enough-cash'],
  ],
  ['a turn left out', DEMO.replace(/1\.2 .*\n/, ''), [20, '2.1', 'not-your-turn']],
  ['a turn after the end', `${DEMO}11.1 -60g b`, [39, '11.1', 'game-over']],
  ['a card that the deck has once, twice', `${SHORT}1.2 -40y b`, [6, '1.2', 'card-not-in-hand']],
  ['other scores', DEMO.replace('Scores: 225900', 'Scores: 225901'), [14, null, 'bad-header']],
  ['another winner', DEMO.replace(/seat . wins/, 'seats 1, 2 draw'), [13, null, 'bad-header']],
  ['another seed', DEMO.replace('Seed: a', 'Seed: b'), [15, null, 'bad-deal']],
  [
    'a hand that the seed did not deal',
    DEMO.replace('Hand 1: x2b', 'Hand 1: x2g'),
    [16, null, 'bad-deal'],
  ],
  ['an open comment', SHORT.replace('}', ''), [5, null, 'bad-protocol']],
  ['no header', 'Dear Boris,', [1, null, 'bad-header']],
  ['more than 1 MB', SHORT + ' '.repeat(1e6), [null, null, 'too-large']],
])('%s is reported with its line, turn and cause', (_, text, fault) => {
  expect(tryReading(text).fault).toEqual(fault)
})

test.each([
  ['1.2 сдаюсь', 'finished', { winners: [1], reason: 'resignation' }],
  ['1.2 timeout', 'finished', { winners: [1], reason: 'timeout' }],
  ['draw', 'finished', { winners: [1, 2], reason: 'agreed-draw' }],
  ['ruling 2', 'finished', { winners: [2], reason: 'ruling' }],
  ['cancel', 'cancelled', null],
])('the line "%s" ends a game', (line, status, result) => {
  const protocol = readProtocol(SHORT + line)
  expect(protocol.game).toMatchObject({ status, result })
  expect(readProtocol(writeProtocol(protocol))).toEqual(protocol)
})

test('random bytes and damaged protocols are read or refused, and never crash the reader', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom(...'\n{}:0179', '\nSeat 3: x\n', '\nNonce 1: %\n'),
  )
  const damaged = fc
    .tuple(fc.nat(DEMO.length), fc.nat(30), scrap)
    .map(([at, cut, text]) => DEMO.slice(0, at) + text + DEMO.slice(at + cut))
  fc.assert(
    fc.property(fc.oneof(damaged, damaged, fc.uint8Array()), (source) => {
      const { protocol } = tryReading(source)
      if (protocol) expect(readProtocol(writeProtocol(protocol)).game).toEqual(protocol.game)
    }),
    { numRuns: 1500 },
  )
})
