/** Protocols that hold a position and no moves. */
import { type Game, startGame } from '../rules/game.js'
import type { HeaderField, Ruleset, Setup } from '../rules/ruleset.js'
import { type Seat, seatsUpTo } from '../rules/seat.js'
import { seenInFull } from '../rules/seen-game.js'
import type { Words } from '../support/words.js'
import type { Protocol } from './protocol.js'
import { ProtocolError } from './text/lines.js'

export const unnamedSeats = (seatCount: number, words: Words): string[] =>
  seatsUpTo(seatCount).map((seat) => words.say('sheet.player', { seat }))

export function bareProtocol(game: Game, names: readonly string[]): Protocol {
  const seen = { ...seenInFull(game), setup: game.setup }
  return { game: seen, names, facts: {}, extras: [], reveal: null, comments: [] }
}

/** Gives `null` for a game that is over, or of a kind that has no positions. */
export function positionOf({ rules, state, status }: Game): Game | null {
  const setup = status === 'running' && rules.positions?.setupAt(state)
  return setup ? startGame(rules, setup) : null
}

/** The same position with no hand but this seat's. */
export function withOwnHandAlone({ rules, setup, state }: Game, seat: Seat): Game {
  return startGame(rules, { ...setup, deal: rules.recordedDeal(setup.deal, seat, state) })
}

/** An impossible position is thrown as a `ProtocolError`. */
export function setupFrom(
  rules: Ruleset,
  fields: readonly HeaderField[],
  seatCount: number,
): Setup {
  const setup = rules.header.read(fields, seatCount)
  if (!setup.ok) throw new ProtocolError(setup.refusal, null)
  return setup.value
}
