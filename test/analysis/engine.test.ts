import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dealt, greedy, playMatch, pointsOf } from '../../bench/support/matches.js'
import { Board, termsOf } from '../../src/analysis/aktsioner/board.js'
import { Turn } from '../../src/analysis/aktsioner/candidates.js'
import { aktsionerEngine as engine } from '../../src/analysis/aktsioner/index.js'
import { cardNamed } from '../../src/analysis/aktsioner/plays.js'
import { randomFrom } from '../../src/analysis/random.js'
import { reviewGame } from '../../src/analysis/review.js'
import { engineComments, withComments } from '../../src/protocol/engine-notes.js'
import { EXPORTS } from '../../src/protocol/exports.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { replayGame } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { afterMoves, HANDS, newGame, OPENING, stockPosition } from '../support/games.js'
import { referenceDir } from '../support/needs.js'
import { runs } from '../support/random/runs.js'

const LIGHT = { samples: 4, seed: 1 }
const anyOptions = fc.record({
  format: fc.constantFrom('3x5', '4x6', '5x7'),
  lastMoveCompensation: fc.boolean(),
  avoidZeroing: fc.boolean(),
})
const viewOf = (game, seat = game.state.mover) => aktsioner.view(game.state, seat)

test("the engine's quick board agrees with the rules on every move", () => {
  fc.assert(
    fc.property(fc.nat(), anyOptions, (seed, options) => {
      const random = randomFrom(seed)
      const pick = (items) => items[Math.floor(random() * items.length)]
      const start = dealt(String(seed), options)
      const wild = (view) => {
        const turn = new Turn(
          Board.of(view),
          view.you - 1,
          termsOf(view),
          view.round === view.rounds,
        )
        const opening = pick(turn.openings(view.hand.map(cardNamed), [0, 0.5, 1]))
        const candidate = turn.finish(opening, [
          random(),
          random(),
          pick([0, 1]),
          pick([0, 1]),
          pick([0, 0.1, 1]),
        ])
        const move = turn.moveOf(candidate)
        expect(candidate.board.key()).toBe(
          Board.of(unwrap(aktsioner.preview(view, move)).consequences[0].position).key(),
        )
        return move
      }
      playMatch(
        { ...start, state: { ...start.state, orders: [pick(['cash', 'top-up']), 'top-up'] } },
        [wild, wild],
      )
    }),
    { numRuns: runs(100, 1000) },
  )
})

test('it plays legal games in every format and option', () => {
  const player = (view) => engine.choose(view, { samples: 1, seed: 2 }).move
  const variants = [{}, { avoidZeroing: true }, { lastMoveCompensation: false }]
  const tables = ['3x5', '4x6', '5x7'].flatMap((format) =>
    variants.map((variant) => ({ format, ...variant })),
  )
  tables.push({ avoidZeroing: true, lastMoveCompensation: false })
  for (let seed = 0; seed < tables.length * runs(1, 10); seed++) {
    const start = dealt(String(seed), tables[seed % tables.length])
    expect(playMatch(start, [player, player]).status).toBe('finished')
  }
})

test('the same view and effort give the same choice, and another seed gives other chances', () => {
  const choose = (seed) => engine.choose(viewOf(newGame()), { ...LIGHT, seed })
  const first = choose(1)
  expect(choose(2).chances).not.toBe(first.chances)
  expect(choose(1)).toEqual(first)
})

test("its notes change with the mover's hand, but not with the opponent's", async () => {
  const notesWith = (...hands) => {
    const { setup, steps } = afterMoves(newGame(hands), OPENING)
    return reviewGame(engine, { ruleset: 'aktsioner', setup, steps }, LIGHT)
  }
  const notes = await notesWith(HANDS[0], HANDS[1])
  expect(await notesWith(HANDS[0], HANDS[2])).toEqual(notes)
  expect(await notesWith(HANDS[0].with(-1, '-50y'), HANDS[1])).not.toEqual(notes)
})

test('it beats the greedy player even at a light effort', () => {
  const player = (view) => engine.choose(view, { samples: 8, seed: 1 }).move
  const points = Array.from({ length: runs(5, 15) }, (_, deal) => dealt(`test ${deal}`)).flatMap(
    (start) => [
      pointsOf(playMatch(start, [player, greedy]), 1),
      pointsOf(playMatch(start, [greedy, player]), 2),
    ],
  )
  expect(points.reduce((sum, each) => sum + each) / points.length).toBeGreaterThan(0.7)
})

test('the last move is exact: it zeroes the colour that wins the game', () => {
  const played = [HANDS[0], HANDS[1].filter((card) => card !== '+60g')]
  const game = stockPosition(newGame(), { yellow: 30 }, [{ yellow: 100, blue: 5 }, { green: 4 }], {
    round: 10,
    mover: 2,
    played,
    hands: [[], ['+60g']],
  })
  expect(engine.choose(viewOf(game), LIGHT)).toMatchObject({
    move: { card: '+60g', choose: ['yellow'] },
    chances: 1,
  })
})

test('the last round counts every card that the opponent may hold', () => {
  const last = '+60r'
  const played = [HANDS[0].filter((card) => card !== last), HANDS[1].slice(0, -1)]
  const game = stockPosition(newGame(), {}, [{ red: 10 }, { cash: 1080 }], {
    round: 10,
    mover: 1,
    played,
    hands: [[last], null],
  })
  // Red goes to 160. The first seat falls behind if an unseen card takes 60 off red.
  const unseen = ['b', 'r', 'y', 'g']
    .flatMap((colour) =>
      ['+30', '+40', '+50', '+60', '-60', '-50', '-40', '-30'].map((figure) => figure + colour),
    )
    .filter((card) => ![...played.flat(), last].includes(card))
  const deadly = unseen.filter(
    (card) => card === '-60r' || (card.startsWith('+30') && card !== '+30r'),
  )
  expect(engine.choose(viewOf(game), LIGHT).chances).toBeCloseTo(
    1 - deadly.length / unseen.length,
    9,
  )
})

test('a protocol with no hands is reviewed, and a thrown-away game is marked', async () => {
  const { game } = readProtocol(
    'Game: aktsioner\nSeat 1: a\nSeat 2: b\n1.1 - / -60b +30r / *b\n1.2 - / -40b +50r / -',
  )
  const { turns } = await reviewGame(engine, game, { samples: 32, seed: 1 })
  expect(['inaccuracy', 'mistake', 'blunder']).toContain(turns[0].mark)
  expect(aktsioner.parseMove(viewOf(replayGame(aktsioner, game, 0)), turns[0].best.ru).ok).toBe(
    true,
  )
})

test('the turning point is a move that gave a lasting lead, and the marks follow the costs', async () => {
  const { game } = readProtocol(readFileSync('templates/sample-game.txt'))
  // The second seat wins. The first errs at turn 3, is let off at turn 4, errs again at 9, and is lost at 17.
  const first = (turn) => (turn >= 17 ? 0.0001 : turn >= 9 ? 0.35 : turn === 3 ? 0.2 : 0.6)
  let turn = 0
  const review = await reviewGame(engine, game, LIGHT, (view, best) => {
    const own = (share) => (view.you === 1 ? share : 1 - share)
    turn++
    return {
      best,
      bestChances: own(first(turn === 17 ? turn : turn - 1)),
      playedChances: own(first(turn)),
    }
  })
  expect(review.turningPoint).toBe(9)
  expect(review.turns.flatMap(({ turn, mark }) => (mark ? `${turn} ${mark}` : []))).toEqual([
    '3 blunder',
    '4 blunder',
    '9 mistake',
  ])
  expect([review.turns[18].chances, review.turns[19].chances]).toEqual([0.001, 1])
})

describe.skipIf(!referenceDir)('the two real games', () => {
  test('fit one post together, with their notes', async () => {
    const words = wordsIn('ru')
    let bytes = 0
    for (const name of ['real-a', 'real-b']) {
      const protocol = readProtocol(readFileSync(join(referenceDir, 'games', `${name}.txt`)))
      const review = await reviewGame(engine, protocol.game, { samples: 16, seed: 1 })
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
