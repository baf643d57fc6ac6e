import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { dealt, playMatch } from '../../bench/support/matches.js'
import { aktsionerEngine as engine } from '../../src/analysis/aktsioner/index.js'
import { reviewSchema, storedReviewSchema } from '../../src/analysis/review.js'
import { reviewGame } from '../../src/analysis/review-game.js'
import { pointBefore, storyOf } from '../../src/analysis/story.js'
import { engineComments, withComments } from '../../src/protocol/engine-notes.js'
import { EXPORTS } from '../../src/protocol/exports.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { playVariation } from '../../src/protocol/variation.js'
import { act } from '../../src/rules/game.js'
import { seenBy, seenInFull } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { afterMoves, HANDS, leave, newGame, OPENING } from '../support/games.js'
import { referenceDir } from '../support/needs.js'

const reviewOf = (game, samples = 4) => reviewGame(engine, game, { effort: { samples, seed: 1 } })
const sumOf = (figures) => figures.reduce((sum, each) => sum + each, 0)
const HEAD = 'Game: aktsioner\nSeat 1: a\nSeat 2: b\n'

function expectOneStory(review) {
  expect(reviewSchema.parse(review)).toEqual(review)
  expect(sumOf(review.dealLuck)).toBeCloseTo(0, 2)
  for (const { turn, seat, chances, after, luck, cost, balance } of review.turns) {
    expect(sumOf(after.chances)).toBeCloseTo(1, 9)
    expect([chances, balance]).toEqual([
      pointBefore(review, turn).chances[seat - 1],
      after.chances[0],
    ])
    expect(chances + luck - cost).toBeCloseTo(after.chances[seat - 1], 9)
  }
}

describe('the sample game', () => {
  const protocol = readProtocol(readFileSync('templates/sample-game.txt'))
  let review = null
  beforeAll(async () => {
    review = await reviewOf(protocol.game)
  })

  test('has one curve, whose every change is luck less cost', () => {
    expectOneStory(review)
    expect(review.turns.at(-1).after).toEqual({ chances: [0, 1], errors: [0, 0] })
  })

  test('marks only clear costs, each with a reason and a line that can be played', () => {
    const marked = review.turns.filter(({ mark }) => mark)
    expect(marked.length).toBeGreaterThan(0)
    for (const { turn, cost, costError, reason, best, line } of marked) {
      expect(cost).toBeGreaterThan(2.9 * costError)
      expect(reason).toEqual({
        en: expect.stringMatching(/\d/),
        ru: expect.stringMatching(/^[^a-wyz]+$/),
      })
      expect([line.ru[0], playVariation(protocol, turn, line.ru).ok]).toEqual([best.ru, true])
    }
  })
})

test('a game for three has a curve for each seat', async () => {
  const start = dealt('three', { format: '3x5' }, 3)
  const player = (seen) => engine.choose(seen, { samples: 1, seed: 1 })
  const game = playMatch(start, [player, player, player])
  const review = await reviewOf(seenInFull(game), 1)
  expectOneStory(review)
  expect(review.turns.at(-1).after.chances.indexOf(1) + 1).toBe(game.result.winners[0])
})

test("a resignation moves the curve, and is nobody's luck", async () => {
  const player = (game) => {
    const seat = game.state.mover
    const move = engine.choose(seenBy(game, seat), { samples: 1, seed: 1 })
    return unwrap(act(game, { kind: 'move', seat, move }))
  }
  const game = player(leave(player(dealt('three', {}, 3)), 3))
  const review = await reviewOf(seenInFull(game), 2)
  expectOneStory(review)
  const [first, second] = review.turns
  expect([first.before, first.after.chances[2] > 0.1, second.before.chances[2]]).toEqual([
    undefined,
    true,
    0,
  ])
})

test("a move's cost changes with the mover's hand, but not with the opponent's", async () => {
  const notesWith = async (...hands) => {
    const { turns } = await reviewOf(seenInFull(afterMoves(newGame(hands), OPENING)))
    return turns.map(({ line, ...note }) => note)
  }
  const notes = await notesWith(HANDS[0], HANDS[1])
  expect(await notesWith(HANDS[0], HANDS[2])).toEqual(notes)
  expect(await notesWith(HANDS[0].with(-1, '-50y'), HANDS[1])).not.toEqual(notes)
})

test('with no hands on record, all the money left in a cheap colour is marked, and why', async () => {
  const { game } = readProtocol(`${HEAD}1.1 - / -60b +30r / *b\n1.2 - / -40b +50r / -`)
  const [first] = (await reviewOf(game, 16)).turns
  expect(first.mark).not.toBeNull()
  expect(first.reason.en).toMatch(
    /of the capital is in blue at 40, with \d+ in cash for a buy-back/,
  )
})

test('the story is read from the curve', () => {
  const pointAt = (first) => ({ chances: [first, 1 - first] })
  const firsts = [0.5, 0.2, 0.6, 0.58, 0.35, 0.3, 0.04, 0.2, 0.03, 0.01, 0]
  const turns = firsts.map((first, at) => ({ turn: at + 1, after: pointAt(first) }))
  const curve = { start: pointAt(0.5), turns }
  expect(storyOf(curve, { winners: [2] })).toEqual({
    turningPoint: 7,
    moments: [2, 5, 7],
    decidedAt: 9,
  })
  expect(storyOf(curve, { winners: [1] })).toEqual({
    turningPoint: null,
    moments: [],
    decidedAt: null,
  })
})

test('notes that release 0.1.0 stored keep their figures', () => {
  const best = { en: '- / +60b -30r / -', ru: '- / +60с -30к / -' }
  const note = {
    turn: 1,
    round: 1,
    seat: 1,
    text: best.en,
    chances: 0.6,
    best,
    cost: 0.2,
    mark: 'mistake',
    balance: 0.4,
  }
  const stored = { samples: 64, turns: [note], turningPoint: null }
  const review = reviewSchema.parse(storedReviewSchema.parse(stored))
  expect(review).toMatchObject({ ...stored, isOutdated: true })
  const texts = engineComments(readProtocol(`${HEAD}1.1 ${best.en}`), review, wordsIn('en')).map(
    ({ text }) => text,
  )
  expect(texts.join('\n')).toMatch(
    /earlier and weaker engine.*\n\? A mistake that gives up 20 points/,
  )
})

describe.skipIf(!referenceDir)('the two real games', () => {
  test('fit one post together, with their notes', async () => {
    const words = wordsIn('ru')
    let bytes = 0
    for (const name of ['real-a', 'real-b']) {
      const protocol = readProtocol(readFileSync(join(referenceDir, 'games', `${name}.txt`)))
      const review = await reviewOf(protocol.game)
      expect([review.turns.length, review.turns.at(-1).balance]).toEqual([20, 0])
      bytes += Buffer.byteLength(
        await EXPORTS.bbcode.write(
          withComments(protocol, engineComments(protocol, review, words)),
          words,
          null,
          {},
        ),
      )
    }
    expect(bytes).toBeLessThanOrEqual(65_535)
  })
})
