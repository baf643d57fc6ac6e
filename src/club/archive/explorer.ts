/** What was played from an opening position, and how each card fares. */
import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Tally } from '../../db/generated/client.js'
import { optional } from '../../protocol/excerpt.js'
import { libraryOf } from '../../protocol/games/libraries.js'
import type { Openings } from '../../protocol/games/library.js'
import { bareProtocol, setupFrom, unnamedSeats } from '../../protocol/position.js'
import type { Protocol } from '../../protocol/protocol.js'
import { playVariation, type Variation } from '../../protocol/variation.js'
import { DEFAULT_RULESET, rulesetOf } from '../../rules/catalogue.js'
import { awaitedSeats, startGame } from '../../rules/game.js'
import { sumOf } from '../../rules/numbers.js'
import { Failure } from '../../support/failure.js'
import type { Words } from '../../support/words.js'
import { FORMATS } from './search.js'
import { shareOf, shareSchema } from './share.js'
import { ALL_HANDS, TOPICS } from './tallies.js'

const MOST_MOVES_OF_A_PLAY = 20

export const tableSchema = z.object({
  format: optional(z.enum(FORMATS)).describe('By default 4x6.'),
  seats: optional(z.coerce.number().int().min(2).max(6)).describe('By default 2.'),
  options: optional(z.string().max(100)).describe("As in a protocol's Options line."),
})
export type Table = Partial<z.infer<typeof tableSchema>>

/** The usual start, with no hand known. */
export function usualStart(
  { format = '', seats = 2, options = '' }: Table,
  words: Words,
): Protocol {
  const rules = rulesetOf(DEFAULT_RULESET)
  const fields = [
    { key: 'Format', value: format },
    { key: 'Options', value: options },
  ]
  const setup = setupFrom(
    rules,
    fields.filter(({ value }) => value),
    seats,
  )
  return bareProtocol(startGame(rules, setup), unnamedSeats(seats, words))
}

export function openingsOf({ game }: Protocol): Openings {
  const openings = libraryOf(game.ruleset)?.openings
  if (!openings) throw new Error(`${game.ruleset} has no openings`)
  return openings
}

export const choiceSchema = z
  .object({
    text: z.string(),
    key: z
      .string()
      .describe(
        "Finds its games as the archive's `opening`. A play's key also opens it as `play`.",
      ),
    played: shareSchema.describe('Of the games that reached this position.'),
    score: shareSchema.describe("The mover's points; a draw is a part of a win."),
  })
  .meta({ id: 'OpeningChoice' })
export type Choice = z.infer<typeof choiceSchema>

export interface Exploration {
  readonly line: Variation
  readonly isOpening: boolean
  readonly games: number
  /** Each card with its choices. */
  readonly plays: Choice[]
  /** The commonest whole moves with the play that was asked for. */
  readonly moves: Choice[]
}

function talliesOn({ db }: Context, topic: string, take?: number): Promise<Tally[]> {
  return db.tally.findMany({ where: { topic, games: { gt: 0 } }, orderBy: { games: 'desc' }, take })
}

export async function explore(
  context: Context,
  start: Protocol,
  moves: readonly string[],
  playKey: string | undefined,
  words: Words,
): Promise<Exploration> {
  const played = playVariation(start, 1, moves)
  if (!played.ok) throw new Failure('refused', played.refusal)
  const { rules, state, status } = played.value.game
  const openings = openingsOf(start)
  const view = rules.view(state, null)
  const position = openings.keyOf(view)
  const plays = await talliesOn(context, TOPICS.position(position))
  const games = sumOf(plays, (tally) => tally.games)
  const choiceOf = (tally: Tally, text: string, key: string): Choice => {
    return {
      text,
      key,
      played: shareOf(tally.games, games),
      score: shareOf(tally.points, tally.games),
    }
  }
  const keyOfPlay = ({ item }: Tally): string => TOPICS.play(position, item)
  const isKnownPlay = playKey !== undefined && plays.map(keyOfPlay).includes(playKey)
  const whole = isKnownPlay ? await talliesOn(context, playKey, MOST_MOVES_OF_A_PLAY) : []
  return {
    line: played.value,
    isOpening: status === 'running' && rules.round(state) <= openings.rounds,
    games,
    plays: plays.map((tally) => {
      const text = openings.printPlay(openings.moveNamed(view, tally.item), words)
      return choiceOf(tally, text, keyOfPlay(tally))
    }),
    moves: whole.map((tally) => {
      const moverView = rules.view(state, awaitedSeats(played.value.game)[0] ?? null)
      const text = rules.printMove(moverView, openings.moveNamed(view, tally.item), words.language)
      return choiceOf(tally, text, TOPICS.move(position, tally.item))
    }),
  }
}

export const cardSchema = z
  .object({
    card: z.string(),
    held: shareSchema.describe('Of all hands.'),
    score: shareSchema.describe("Its holders' points."),
    rounds: z.array(
      z.object({
        round: z.int().nullable().describe('Null for copies that were never played.'),
        played: shareSchema.describe('Of all its copies that were dealt.'),
        score: shareSchema,
      }),
    ),
  })
  .meta({ id: 'CardRecord' })
export type CardRecord = z.infer<typeof cardSchema>

export async function cardRecords(context: Context, start: Protocol): Promise<CardRecord[]> {
  const tallies = await talliesOn(context, TOPICS.cards(start.game.ruleset, start.game.setup))
  const hands = tallies.find(({ item }) => item === ALL_HANDS)?.games ?? 0
  return openingsOf(start).cards.map((card) => {
    const { games = 0, points = 0 } = tallies.find(({ item }) => item === card) ?? {}
    const timed = tallies.filter(({ item }) => item.startsWith(`${card} `))
    const copies = sumOf(timed, (tally) => tally.games)
    const rounds = timed.map((tally) => ({
      round: Number(tally.item.slice(card.length)) || null,
      played: shareOf(tally.games, copies),
      score: shareOf(tally.points, tally.games),
    }))
    rounds.sort((one, other) => (one.round ?? Number.MAX_VALUE) - (other.round ?? Number.MAX_VALUE))
    return { card, held: shareOf(games, hands), score: shareOf(points, games), rounds }
  })
}
