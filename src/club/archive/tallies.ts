/** What one game adds to the explorer. */
import type { Tally } from '../../db/generated/client.js'
import { libraryOf } from '../../protocol/games/libraries.js'
import type { OpeningMove } from '../../protocol/games/library.js'
import { unique } from '../../protocol/lists.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { act, startGame } from '../../rules/game.js'
import type { Setup } from '../../rules/ruleset.js'
import { type Seat, seatsUpTo } from '../../rules/seat.js'
import { type SeenGame, startOf } from '../../rules/seen-game.js'
import { isStandingMove } from '../../rules/step.js'
import { unwrap } from '../../support/outcome.js'
import { shortHash } from './terms.js'

/** A position's topic counts its plays, and a play's topic its whole moves. */
export const TOPICS = {
  position: (position: string): string => shortHash(position),
  play: (position: string, play: string): string => shortHash(position, play),
  move: (position: string, move: string): string => shortHash(position, 'whole', move),
  cards: (ruleset: string, { options, seatCount }: Setup): string =>
    shortHash(ruleset, JSON.stringify(options), String(seatCount)),
}

/** Counts every hand, whatever it held. */
export const ALL_HANDS = 'all'
export const cardItem = (card: string, round: number | null): string =>
  `${card} ${round ?? 'never'}`

export type SeatsMove = OpeningMove & { readonly seat: Seat }

export function openingOf(seen: SeenGame): SeatsMove[] {
  const openings = libraryOf(seen.ruleset)?.openings
  const rules = rulesetOf(seen.ruleset, seen.rulesVersion)
  if (!openings || !seen.result || startOf(rules, seen)) return []
  const moves: SeatsMove[] = []
  let game = startGame(rules, seen.setup)
  for (const step of seen.steps.filter(({ round }) => round <= openings.rounds)) {
    if (isStandingMove(step)) {
      const { seat, move } = step.action
      moves.push({ ...openings.nameMove(rules.view(game.state, null), move), seat })
    }
    game = unwrap(act(game, step.action))
  }
  return moves
}

function tallyOf({ result }: SeenGame, seat: Seat, topic: string, item: string): Tally {
  const winners = result?.winners ?? []
  return { topic, item, games: 1, points: winners.includes(seat) ? 1 / winners.length : 0 }
}

/** Where some cards are unknown, those that happened to be played would be counted too often. */
function cardTallies(game: SeenGame): Tally[] {
  const library = libraryOf(game.ruleset)
  if (!library?.knowsAllCards(game)) return []
  const topic = TOPICS.cards(game.ruleset, game.setup)
  const cards = library.cardsIn(game)
  return seatsUpTo(game.setup.seatCount).flatMap((seat) => {
    const own = cards.filter((card) => card.seat === seat)
    const held = unique(own.map(({ card }) => card))
    const timed = own.map(({ card, round }) => cardItem(card, round))
    return [ALL_HANDS, ...held, ...timed].map((item) => tallyOf(game, seat, topic, item))
  })
}

export function talliesOf(game: SeenGame, opening: readonly SeatsMove[]): Tally[] {
  if (opening.length === 0) return []
  const ofMoves = opening.flatMap(({ seat, position, play, move }) => [
    tallyOf(game, seat, TOPICS.position(position), play),
    tallyOf(game, seat, TOPICS.play(position, play), move),
  ])
  return [...ofMoves, ...cardTallies(game)]
}
