import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gameblank } from '../support/command.js'
import { reference } from '../support/games.js'
import { referenceDir } from '../support/needs.js'
import { pdfText } from '../support/pdf.js'
import { scratchFolder } from '../support/scratch.js'

const DEMO = resolve('templates/sample-game.txt')
const BROKEN = readFileSync(DEMO, 'utf8').replace('1.2 9r', '1.2 99r')

describe('check', () => {
  test('gives the result, and says that the deal holds', () => {
    const { status, stdout } = gameblank(['check', DEMO])
    expect(status).toBe(0)
    expect(stdout).toMatch(/All 20 turns are legal.*Анна: 225,900.*Boris wins.*seal matches/s)
  })

  test("names the line, turn and cause in the system's language", () => {
    const { status, stderr } = gameblank(['check', '-'], {
      input: BROKEN,
      env: { LANG: 'ru_RU.UTF-8' },
    })
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^Строка 20, ход 1\.2: До карты не хватает/),
    ])
  })

  test('gives a fault as JSON too', () => {
    const { status, stdout } = gameblank(['check', '-', '--json'], { input: BROKEN })
    expect([status, JSON.parse(stdout).error]).toMatchObject([
      1,
      { code: 'not-enough-cash', line: 20, turn: '1.2' },
    ])
  })

  test.skipIf(!referenceDir)('replays the real protocols to their records', () => {
    expect.assertions(2)
    for (const { id, turns, capitals, bankrupt } of reference('real')) {
      const { stdout } = gameblank(['check', resolve(referenceDir, 'games', `${id}.txt`), '--json'])
      expect(JSON.parse(stdout)).toMatchObject({ turns, capitals, bankrupt, finished: true })
    }
  })
})

test('render and blank write what the ending asks for', async () => {
  const cwd = scratchFolder()
  gameblank(['render', DEMO, '-o', 'партия.PDF', '--lang', 'ru'], { cwd })
  gameblank(['render', DEMO, '-o', 'copy.txt'], { cwd })
  gameblank(['blank', '--format', '3x5', '--players', '6', '-o', 'empty.pdf'], { cwd })
  expect(await pdfText(readFileSync(join(cwd, 'партия.PDF')))).toContain('257 850')
  expect(readFileSync(join(cwd, 'copy.txt'))).toEqual(readFileSync(DEMO))
  expect(await pdfText(readFileSync(join(cwd, 'empty.pdf')))).toContain('3 × 5, 8 rounds')
})

test.each([
  [['check', 'nothing.txt'], 'Cannot read nothing.txt: no such file or folder.'],
  [['check', '.'], 'it is a folder'],
  [['render', DEMO, '-o', 'blank.doc'], 'must end in .pdf'],
  [['render', DEMO, '-o', DEMO], 'is the protocol itself'],
  [['render', DEMO, '-o', 'no/where.pdf'], 'Cannot write no/where.pdf'],
  [['blank', '--players', '6', '-o', 'x.pdf'], 'for 2 to 5 players, not 6'],
  [['blank', '--format', '9x9', '-o', 'x.pdf'], 'is not a format'],
])('%j fails with a plain reason', (args, reason) => {
  const { status, stderr } = gameblank(args)
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(reason)]])
})

test.each(['serve', 'check', 'render', 'blank'])('%s has --help', (command) => {
  expect(gameblank([command, '--help']).stdout).toContain(`Usage: gameblank ${command}`)
})
