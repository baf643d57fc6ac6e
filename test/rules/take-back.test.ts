import assert from 'node:assert/strict'
import { describe, expect, test } from 'vitest'
import { aktsionerEngine } from '../../src/analysis/aktsioner/index.js'
import { reviewGame } from '../../src/analysis/review-game.js'
import { layOutExcerpt } from '../../src/protocol/excerpt.js'
import { presenterOf } from '../../src/protocol/games/presenters.js'
import { protocolJson } from '../../src/protocol/json.js'
import { writeBbcode } from '../../src/protocol/render/forum/bbcode.js'
import { writeMarkdown } from '../../src/protocol/render/forum/markdown.js'
import { layOutSheet } from '../../src/protocol/sheet/lay-out-sheet.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { writeProtocol } from '../../src/protocol/text/write.js'
import { RULESETS, rulesetOf } from '../../src/rules/catalogue.js'
import { act, playText, startGame } from '../../src/rules/game.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { seenBy, seenInFull } from '../../src/rules/seen-game.js'
import { stands } from '../../src/rules/step.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { ANSWER, afterMoves, leave, newGame, OPENING, protocolOfGame } from '../support/games.js'
import { picker, randomHistory, randomStep } from '../support/random/play.js'
import { checkExplained, runs } from '../support/random/runs.js'

const words = wordsIn('ru')
const MOST_STEPS = runs(40, 400)

const takeBack = (game, seat) => act(game, { kind: 'takeback', seat })
const whyNot = (game, seat) => takeBack(game, seat).refusal?.sentence.split('.').at(-1)
const protocolOf = (seen) => ({
  game: seen,
  names: seatsUpTo(seen.setup.seatCount).map((seat) => `Player ${seat}`),
  facts: {},
  extras: [],
  reveal: null,
  comments: [],
})
const opening = (id, seatCount, seed) => randomHistory(rulesetOf(id), {}, seatCount, seed)[0]

/** All that any seat knows of the deal. */
const knowledgeOf = (game) =>
  seatsUpTo(game.setup.seatCount).map((seat) => seenBy(game, seat).setup.deal)

function checkTakeback(before, after) {
  assert.equal(after.turn, before.turn + 1)
  assert.equal(after.steps.length, before.steps.length + 1)
  assert.deepEqual(knowledgeOf(after), knowledgeOf(before))
  // Nothing that was sealed comes to light.
  for (const reader of [null, ...seatsUpTo(before.setup.seatCount)]) {
    const movesSeen = (game) =>
      seenBy(game, reader).steps.filter(({ action }) => action.kind === 'move').length
    assert.equal(movesSeen(after), movesSeen(before))
  }
}

function gameWithTakebacks(id, seatCount, seed) {
  const pick = picker(seed)
  let game = opening(id, seatCount, seed)
  while (game.status === 'running' && game.steps.length < MOST_STEPS) {
    const tried = pick([true, false, false]) && takeBack(game, pick(seatsUpTo(seatCount)))
    if (tried?.ok) checkTakeback(game, tried.value)
    else if (tried) checkExplained(tried.refusal)
    game = tried?.ok ? tried.value : randomStep(game, pick, 60)
  }
  return game
}

function withoutTakebacks({ rules, setup, steps }) {
  const standing = steps.filter(stands)
  return standing.reduce((game, { action }) => unwrap(act(game, action)), startGame(rules, setup))
}

function turnRows(game) {
  const { rounds } = layOutSheet(protocolOf(seenInFull(game)), words)
  return rounds.flatMap(({ rows }) => rows.filter((row) => !row.isTakeback))
}

test.each(RULESETS.map(({ id }) => id))(
  'a random game of %s with take-backs is the game without them, and reads back',
  (id) => {
    let takebacks = 0
    for (const seed of seatsUpTo(runs(3, 200))) {
      const game = gameWithTakebacks(id, 2 + (seed % 2), seed)
      const plain = withoutTakebacks(game)
      assert.deepEqual([game.state, game.result], [plain.state, plain.result])
      assert.deepEqual(turnRows(game), turnRows(plain))

      const whole = protocolOf(seenInFull(game))
      const json = protocolJson(whole)
      assert.deepEqual(json.turns, protocolJson(protocolOf(seenInFull(plain))).turns)
      assert.deepEqual(protocolJson(readProtocol(writeProtocol(whole))), json)
      takebacks += json.takebacks.length

      const briefingOf = (each) => presenterOf(id).briefing(protocolOf(seenBy(each, 1)), words)
      assert.deepEqual(briefingOf(game), briefingOf(plain))
    }
    expect(takebacks).toBeGreaterThan(3)
  },
)

describe('a take-back', () => {
  const answered = afterMoves(newGame(), OPENING, ANSWER)
  const replayed = afterMoves(unwrap(takeBack(answered, 1)), '- / +40r y / -')
  const text = writeProtocol(protocolOfGame(replayed))

  test('stands in the text, the JSON and the forum exports', () => {
    const lines = [`1.1 ${OPENING}`, `1.2 ${ANSWER}`, '1.1 takeback', '1.1 ']
    expect(text).toContain(lines.join('\n'))
    expect(protocolJson(readProtocol(text))).toMatchObject({
      turns: [{ round: 1, seat: 1, move: { card: '+40r' } }],
      takebacks: [{ seat: 1, after: 0, moves: [{ text: OPENING }, { text: ANSWER }] }],
    })
    const sheet = layOutSheet(protocolOfGame(replayed), words)
    for (const post of [
      writeMarkdown(sheet, words),
      writeBbcode(sheet, words, {}),
      writeBbcode(sheet, words, { dialect: 'stock' }),
    ]) {
      expect(post.replaceAll('\u00a0', ' ')).toMatch(
        /Ход 1\\?\.1 взят назад: 3с.*2ж 1з.*Ход 1\\?\.2 взят назад: 3з/s,
      )
    }
  })

  test('goes with its own turn in an excerpt', () => {
    const again = afterMoves(unwrap(takeBack(answered, 2)), ANSWER)
    const rowsOf = (excerpt, game = again) =>
      layOutExcerpt(protocolOfGame(game), words, excerpt).rounds[0].rows.filter(
        ({ isStart }) => !isStart,
      )
    expect(rowsOf({ to: '1.1' })).toHaveLength(1)
    const [note, turn] = rowsOf({ from: '1.2' })
    const [plainTurn] = rowsOf({ from: '1.2' }, answered)
    expect([note.isTakeback, turn]).toEqual([true, plainTurn])
  })

  test.each(['ход назад', 'Возврат хода.', 'take-back'])('is read from “%s”', (word) => {
    expect(writeProtocol(readProtocol(text.replace('takeback', word)))).toBe(text)
  })

  test('must have the label of its move', () => {
    expect(() => readProtocol(text.replace('1.1 takeback', '2.1 takeback'))).toThrow('bad-protocol')
  })

  test('is left out of the analysis', async () => {
    const effort = { samples: 1, seed: 1 }
    const review = await reviewGame(aktsionerEngine, seenInFull(replayed), { effort })
    expect(review.turns).toMatchObject([{ turn: 4, round: 1, seat: 1 }])
  })

  test('is refused with no move, after a player has left, and past the limit', () => {
    expect(whyNot(newGame(), 1)).toBe('no-move')
    const three = randomStep(opening('aktsioner', 3, 1), picker(1), 1000)
    expect([whyNot(three, 1), whyNot(leave(three, 3), 1)]).toEqual([undefined, 'interrupted'])
    let game = newGame()
    for (let count = 0; count < 30; count++) game = unwrap(takeBack(afterMoves(game, OPENING), 1))
    expect(whyNot(afterMoves(game, OPENING), 1)).toBe('too-many')
  })

  test('keeps a sealed answer secret to the end, and is refused once another has answered', () => {
    const bid = unwrap(playText(opening('business', 2, 1), 1, 'bid 35'))
    const undone = unwrap(takeBack(bid, 1))
    const isShown = (game, reader) => JSON.stringify(seenBy(game, reader).steps).includes('bid 35')
    expect([1, 2, null].map((reader) => isShown(undone, reader))).toEqual([true, false, false])
    expect(isShown(leave(undone, 2), null)).toBe(true)
    const opened = unwrap(playText(bid, 2, 'bid 10'))
    expect([whyNot(opened, 1), whyNot(opened, 2)]).toEqual(['sealed', 'sealed'])
  })
})
