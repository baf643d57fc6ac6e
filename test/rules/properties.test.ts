import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import { awaitedSeats, playText } from '../../src/rules/game.js'
import { capitalsIn } from '../../src/rules/stocks/market.js'
import { LANGUAGES } from '../../src/support/language.js'
import { anyHistory, newGame } from '../support/games.js'
import { checkExplained, runs } from '../support/random/runs.js'

const histories = fc.sample(anyHistory, { numRuns: runs(40, 400) })

function inRandomGames(holds) {
  for (const history of histories) holds(history)
}

const movesIn = (history) =>
  history.slice(1).flatMap((after, index) => {
    const { action } = after.steps.at(-1)
    return action.kind === 'move' ? [{ ...action, before: history[index], after }] : []
  })

test('cash and holdings are never negative, and prices stay on the scale', () =>
  inRandomGames((history) => {
    const positions = history.map(({ state }) => state.position)
    const amounts = positions.flatMap(({ seats }) =>
      seats.flatMap(({ cash, shares }) => [cash, ...Object.values(shares)]),
    )
    expect(amounts.filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([])
    const prices = positions.flatMap((position) => Object.values(position.prices))
    expect(prices.filter((price) => price < 10 || price > 250 || price % 10)).toEqual([])
  }))

test("a player's own card never lowers their capital, while compensation is paid", () =>
  inRandomGames((history) => {
    for (const { seat, before, after } of movesIn(history)) {
      const { options, round, rounds } = aktsioner.view(before.state, null)
      if (!options.lastMoveCompensation && round === rounds) continue
      const [from, to] = [before, after].map(({ state }) => capitalsIn(state.position)[seat - 1])
      expect(to).toBeGreaterThanOrEqual(from)
    }
  }))

test('printing a move and parsing the text gives the same move, in both languages', () =>
  inRandomGames((history) => {
    for (const { seat, move, before } of movesIn(history)) {
      const view = aktsioner.view(before.state, seat)
      for (const language of LANGUAGES) {
        expect(aktsioner.parseMove(view, aktsioner.printMove(view, move, language)).value).toEqual(
          move,
        )
      }
    }
  }))

test("a preview from the mover's view is what then happens", () =>
  inRandomGames((history) => {
    for (const { seat, move, before, after } of movesIn(history)) {
      const preview = aktsioner.preview(aktsioner.view(before.state, seat), move).value
      expect(preview.view).toEqual(aktsioner.view(after.state, seat))
    }
  }))

test('a deal fits the deck, somebody is awaited until the end, and the end has a winner', () =>
  inRandomGames((history) => {
    const cards = history[0].setup.deal.hands.flat()
    expect(
      cards.filter(
        (name) => cards.filter((other) => other === name).length > DECK.named(name).copies,
      ),
    ).toEqual([])
    expect(history.slice(0, -1).filter((game) => awaitedSeats(game).length !== 1)).toEqual([])
    expect(history.at(-1).result.winners.length).toBeGreaterThan(0)
  }))

test('any text is either a move or a refusal that can be explained', () => {
  const pieces = [
    ...'/|;+-−*x×:,. 0139brygскжз\n',
    '100',
    '40',
    '50',
    'синих',
    '-40y b',
    ' / ',
    '9'.repeat(17),
  ]
  const typed = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 16 }),
  )
  const aroundACard = fc
    .tuple(typed, typed)
    .map(([before, after]) => `${before.slice(0, 4)}/-40y b/${after.slice(0, 4)}`)
  const game = newGame()
  const outcomes = new Set()
  const isMoveOrExplained = (text) => {
    const played = playText(game, 1, text)
    outcomes.add(played.ok)
    if (!played.ok) return checkExplained(played.refusal)
    const again = playText(game, 1, played.value.steps[0].text)
    expect(again.value.state).toEqual(played.value.state)
  }
  const anyText = fc.oneof(typed, aroundACard)
  fc.assert(fc.property(anyText, isMoveOrExplained), { numRuns: runs(2000, 10_000) })
  expect(outcomes).toEqual(new Set([true, false]))
})
