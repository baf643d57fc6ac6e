/** Finds what an act names, or refuses it. */
import { nameKeyOf } from '../../../accounts/fields.js'
import { parseGameId } from '../../../play/game-id.js'
import type { GameResult } from '../../../play/read/results.js'
import { failure } from '../../../support/failure.js'
import type { RoundDates } from '../calendar.js'
import type { Match } from '../scoring.js'
import type { Entrant, Tournament } from '../tournament.js'

export function entrantNamed({ entrants }: Tournament, name: string): Entrant {
  const entrant = entrants.find((each) => nameKeyOf(each.name) === nameKeyOf(name))
  if (!entrant) throw failure('invalid', 'not-an-entrant', { name })
  return entrant
}

export function gameWithId(
  { matches }: Tournament,
  id: string,
): { match: Match; game: GameResult } {
  const key = parseGameId(id)
  const match = matches.find(({ setNumber }) => setNumber === key?.setNumber)
  const game = match?.games.find(({ letter }) => letter === key?.letter)
  if (!match || !game) throw failure('invalid', 'not-of-this-tournament')
  return { match, game }
}

export function roundNumbered({ rounds }: Tournament, number: number): RoundDates {
  const round = rounds.find((each) => each.number === number)
  if (!round) throw failure('invalid', 'no-such-round', { round: number })
  return round
}
