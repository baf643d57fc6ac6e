// A model wrote these letters from 40 notices alone, as new players would, and labelled each with
// the move it meant. The reader was not tuned to them. Whoever tunes it to them needs a new set.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rulesetOf } from '../../src/rules/catalogue.js'
import { readingOf } from '../support/reader.js'

const NOTICES = readFileSync('test/fixtures/written-letters.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

async function verdictOn({ text, means }, position) {
  const { rules, view } = position
  const meant = means && rules.printMove(view, rules.parseMove(view, means).value, 'en')
  const { outcome, readings } = await readingOf(text, position)
  if (outcome === 'played') return readings[0] === meant ? 'played' : 'misplayed'
  if (!meant) return 'heldBack'
  return readings.includes(meant) ? 'offered' : 'missed'
}

test('95% of the letters of new players are played or offered rightly, and none is misplayed', async () => {
  const found = { played: [], offered: [], heldBack: [], missed: [], misplayed: [] }
  for (const { game, view, letters } of NOTICES) {
    const position = { rules: rulesetOf(game), view }
    for (const letter of letters) found[await verdictOn(letter, position)].push(letter.text)
  }
  expect(Object.values(found).flat()).toHaveLength(200)
  expect(found.misplayed).toEqual([])
  expect(found.missed.length, found.missed.join('\n\n')).toBeLessThanOrEqual(9)
  expect(found.played.length).toBeGreaterThanOrEqual(57)
})
