import { describe, expect, test } from 'vitest'
import { act, awaitedSeats, playText } from '../../src/rules/game.js'
import { unwrap } from '../../src/support/outcome.js'
import { fixtureGames, newGame, reference, replayRecord } from '../support/games.js'
import { referenceDir } from '../support/needs.js'

function replaysExactly({ hands, format, options, turns, capitals, bankrupt }) {
  let game = newGame(hands, { format, ...options })
  for (const { round, seat, text, move, position } of turns) {
    expect([game.state.round, ...awaitedSeats(game)]).toEqual([round, seat])
    const byObject = unwrap(
      act(game, { kind: 'move', seat, move: game.rules.schemas.move.parse(move) }),
    )
    game = unwrap(playText(game, seat, text))
    expect(game.state.position).toEqual(position)
    expect(byObject.state).toEqual(game.state)
    expect(byObject.steps.at(-1).text).toBe(text)
  }
  expect(game.result.scores).toEqual(capitals)
  expect(game.state.exits.map(({ seat }) => seat).sort()).toEqual(bankrupt)
}

test.each(fixtureGames)('$id replays to its recorded positions', replaysExactly)

describe.skipIf(!referenceDir)('the reference games', () => {
  test.each(['real', 'generated', 'rulings'])(
    'all of %s replay to their recorded positions',
    (name) => {
      expect(reference(name).length).toBeGreaterThan(1)
      for (const record of reference(name)) replaysExactly(record)
    },
  )

  test.each(reference('notation'))(
    'notation: $about',
    ({ game: id, afterTurns, typed, means, refused }) => {
      const game = replayRecord(
        reference('real').find((record) => record.id === id),
        afterTurns,
      )
      const played = playText(game, awaitedSeats(game)[0], typed)
      expect(played.ok ? played.value.steps.at(-1).text : played.refusal.code).toBe(
        means ?? refused,
      )
    },
  )
})
