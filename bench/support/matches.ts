/** Seeded games of Aktsioner between programs. */

import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import type { Move } from '../../src/rules/aktsioner/model.js'
import type { Aktsioner } from '../../src/rules/aktsioner/state.js'
import { chanceFor } from '../../src/rules/chance.js'
import { act, awaitedSeats, type Game, startGame } from '../../src/rules/game.js'
import { atSeat } from '../../src/rules/seat.js'
import { type SeenGame, seenBy } from '../../src/rules/seen-game.js'
import { changesOf, choicesFor, printPlay, raises } from '../../src/rules/stocks/card.js'
import { byColour, COLOUR_INITIALS, sumOver } from '../../src/rules/stocks/colour.js'
import { unwrap } from '../../src/support/outcome.js'

export type Player = (seen: SeenGame<Aktsioner>) => Move

export function dealt(seed: string, given: object = {}, seatCount = 2): Game<Aktsioner> {
  const options = aktsioner.schemas.options.parse(given)
  const deal = aktsioner.deal(options, seatCount, chanceFor('cards', { seed, nonces: [] }))
  return startGame(aktsioner, { options, seatCount, deal })
}

export function playMatch(start: Game<Aktsioner>, players: readonly Player[]): Game<Aktsioner> {
  let game = start
  for (let [seat] = awaitedSeats(game); seat; [seat] = awaitedSeats(game)) {
    const player = atSeat(players, seat)
    const move = player(seenBy(game, seat))
    game = unwrap(act(game, { kind: 'move', seat, move }))
  }
  return game
}

/** 1 for a win, and a half for a draw. */
export const pointsOf = ({ result }: Game<Aktsioner>, seat: number): number =>
  result?.winners.includes(seat) ? 1 / result.winners.length : 0

/**
 * Goes all in on the colour that it will raise, plays the card with the best ratio of capitals
 * right after, and then spreads its money evenly.
 */
export const greedy: Player = ({ view }) => {
  const seat = view.you ?? 1
  const isLast = view.round === view.rounds
  const tries = (view.hand ?? [])
    .map((name) => DECK.named(name))
    .flatMap((card) =>
      choicesFor(card).map((choose) => {
        const raised = changesOf(card, choose).find(raises)?.colour ?? card.colour
        const before = isLast ? '-' : `*${COLOUR_INITIALS.en[raised]}`
        const text = `${before} / ${printPlay(card, choose)} / -`
        const move = unwrap(aktsioner.parseMove(view, text))
        const after = unwrap(aktsioner.preview(view, move)).view
        const own = atSeat(after.seats, seat).capital
        const opponents = atSeat(after.seats, 3 - seat).capital
        return { move, after, ratio: own / Math.max(1, opponents) }
      }),
    )
  const { move, after } = tries.reduce((best, next) => (next.ratio > best.ratio ? next : best))
  if (isLast) return move
  const { shares, capital } = atSeat(after.seats, seat)
  const locked = byColour((colour) => Math.max(0, move.before[colour] ?? 0))
  const quarter = (capital - sumOver((colour) => locked[colour] * after.prices[colour])) / 4
  return {
    ...move,
    after: byColour(
      (colour) => locked[colour] + Math.floor(quarter / after.prices[colour]) - shares[colour],
    ),
  }
}
