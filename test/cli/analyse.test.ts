import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { readProtocol } from '../../src/protocol/text/read.js'
import { gameblank } from '../support/command.js'
import { pdfText } from '../support/pdf.js'
import { scratchFolder } from '../support/scratch.js'

const WHOLE = readFileSync('templates/sample-game.txt', 'utf8')
/** Seat 1 is to make its third move. */
const BEGUN = WHOLE.replace(/^(Result|Scores|Seal|Seed|Invitation).*\n/gm, '').replace(
  /^3\.1[\s\S]*/m,
  '',
)
const run = (command, input, options = [], cwd = scratchFolder()) =>
  gameblank([command, '-', '--samples', '2', ...options], { input, cwd })

describe('analyse', () => {
  test('notes every turn by name, and is certain only at the end', () => {
    const { status, stdout } = run('analyse', WHOLE)
    expect([status, stdout.match(/^\d+\.\d .*\n {4}.*(Анна|Boris)/gm).length]).toEqual([0, 20])
    expect(stdout).toMatch(/^The engine's marks and chances are estimates/)
    expect(stdout).toMatch(/10\.2 \+30y -60b\n.*Анна \(0%\), Boris \(100%\)/)
    expect(stdout.split('\n10.1 ')[0]).not.toMatch(/(\(|to |from )(100|0)%/)
  })

  test('writes every move in Russian letters for a Russian reader', () => {
    const { stdout } = run('analyse', BEGUN, ['--lang', 'ru'])
    expect(stdout).toContain('2.2 10ж / +100ж -10к -20с -30з / 7к 8ж')
    expect(stdout).not.toMatch(/\d[bryg]/)
  })

  test('gives the same JSON each time', () => {
    const [one, other] = [1, 2].map(() => JSON.parse(run('analyse', BEGUN, ['--json']).stdout))
    expect(one).toEqual(other)
    expect([one.samples, one.turns.map(({ round, seat }) => `${round}.${seat}`)]).toEqual([
      2,
      ['1.1', '1.2', '2.1', '2.2'],
    ])
  })

  test('writes the annotated protocol', async () => {
    const cwd = scratchFolder()
    for (const file of ['notes.txt', 'notes.pdf']) run('analyse', BEGUN, ['-o', file], cwd)
    const { game, comments } = readProtocol(readFileSync(join(cwd, 'notes.txt')))
    expect([game.steps.length, comments[0].text]).toEqual([
      4,
      expect.stringContaining('are estimates'),
    ])
    expect(await pdfText(readFileSync(join(cwd, 'notes.pdf')))).toContain('are estimates')
  })
})

test("suggest gives a legal move in canonical text, whatever the opponent's hand", () => {
  const { stdout } = run('suggest', BEGUN, ['--lang', 'ru'])
  expect(readProtocol(`${BEGUN}3.1 ${stdout}`).game.steps[4].text).toBe(stdout.trim())
  for (const other of [BEGUN.replace(/^Hand 2.*\n/m, ''), BEGUN.replace('+100b', '+100g')])
    expect(run('suggest', other).stdout).toBe(stdout)
})

test.each([
  ['suggest', 'The game is over.', WHOLE],
  ['suggest', 'add the line “Hand 1”', BEGUN.replace(/^Hand 1.*\n/m, '')],
  ['analyse', 'only Aktsioner', 'Game: broker\nSeat 1: a\nSeat 2: b'],
  ['analyse', 'turn 1.2: ', BEGUN.replace('1.2 9r', '1.2 99r')],
])('%s refuses with “%s”', (command, reason, input) => {
  const { status, stdout, stderr } = run(command, input)
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(reason)],
  ])
})
