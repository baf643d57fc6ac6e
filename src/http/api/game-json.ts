/** A game as the API gives it. Answers are cut to these schemas, so they can hold nothing else. */
import { z } from 'zod'
import type { GamePage } from '../../play/read/lists.js'
import {
  answerSchema,
  cancelReasonSchema,
  type GameHeading,
  type GameReport,
  inSeatOrder,
  resultSchema,
  statusSchema,
} from '../../play/read/report.js'
import { offerSchema } from '../../play/store/incidents.js'
import { overrulingSchema } from '../../protocol/overruling.js'
import { RULESET_IDS, rulesetOf } from '../../rules/catalogue.js'
import type { Ruleset } from '../../rules/ruleset.js'
import { timeControlSchema } from '../../rules/time-control.js'
import { moment, stamp } from './moment.js'

/** Such as `BreakingBlackGame`. */
export const schemaName = (game: string, name: string): string =>
  game.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()) + name

/**
 * One shape for each game, chosen by the field `game`. In a plain union another game's schema might
 * fit an answer too, and cut fields from it. In the document they have names such as `BrokerGame`.
 */
export function byGame<T extends z.ZodObject>(
  name: string,
  shapeOf: (rules: Ruleset) => T,
): z.ZodType<z.output<T>> {
  const [first, ...others] = RULESET_IDS.map((id) =>
    shapeOf(rulesetOf(id))
      .extend({ game: z.literal(id) })
      .meta({ id: schemaName(id, name) }),
  )
  if (!first) throw new Error('There are no games')
  const union = z.discriminatedUnion('game', [first, ...others]).meta({ id: name })
  // `extend` forgets the type of a generic shape; each is `T` with a narrower `game`.
  return union as z.ZodType as z.ZodType<z.output<T>>
}

const headingSchema = z.object({
  id: z.string(),
  game: z.string(),
  status: statusSchema,
  turn: z.int().describe('Numbers the decision being asked; 0 until the game starts.'),
  awaiting: z.array(z.int()).describe('The seats that must move now.'),
  you: z
    .int()
    .nullable()
    .describe('Your seat; null for an onlooker, and until the seats are drawn.'),
  awaitsYou: z
    .boolean()
    .describe('Whether the game waits for your move, or for your answer to its invitation.'),
  seats: z.array(
    z
      .object({
        seat: z.int().nullable(),
        name: z.string(),
        answer: answerSchema,
        out: z.boolean().describe('Has left the game, while the others still play it.'),
        deadline: moment.nullable().describe('For the move, or for the answer to the invitation.'),
        bank: z
          .int()
          .nullable()
          .describe('Seconds in the bank when the present or next move begins.'),
        offer: offerSchema.nullable().describe('Shown to the players only.'),
      })
      .meta({ id: 'Seat' }),
  ),
  options: z.unknown(),
  clock: timeControlSchema,
  visibility: z.enum(['public', 'private']),
  casual: z.boolean(),
  open: z.boolean().describe('Whether anyone may take its last seat, by accepting.'),
  result: resultSchema.nullable(),
  ruling: overrulingSchema
    .nullable()
    .describe(
      "What counts in its tournament in place of the result: a winner's seat, a draw, or nothing.",
    ),
  cancelReason: cancelReasonSchema.nullable(),
  seal: z.string().describe('SHA-256 of the secret seed of the deal.'),
  forum: z.string().nullable().describe('Its forum thread.'),
  rated: z.boolean(),
  set: z.object({
    number: z.int(),
    games: z.int(),
    together: z.boolean(),
    laterSeals: z.array(z.string()).describe('Of games B, C and so on.'),
  }),
  tournament: z.int().nullable(),
  createdAt: moment,
  startedAt: moment.nullable(),
  endedAt: moment.nullable(),
})

export const gameSchema = byGame('Game', ({ schemas }) =>
  headingSchema.extend({
    options: schemas.options,
    view: schemas.view
      .nullable()
      .describe('The position as you may see it; null until the game starts.'),
    moves: z.array(
      z.object({ turn: z.int(), round: z.int(), seat: z.int(), text: z.string(), at: moment }),
    ),
    held: z
      .object({ text: z.string(), arrivedAt: moment, until: moment })
      .nullable()
      .describe('Your mailed move, until it is played.'),
    conditions: z
      .array(z.object({ if: z.string(), play: z.string() }))
      .describe('Your conditional moves.'),
    notes: z.string().describe('Your private notes.'),
    reveal: z
      .object({ seed: z.string(), nonces: z.array(z.string()), invitation: z.array(z.int()) })
      .nullable()
      .describe(
        'What the deal followed from, once the game is over. ' +
          'Nonces and seats are in the order of the invitation.',
      ),
  }),
)

export const gameListSchema = z
  .object({
    games: z.array(
      byGame('GameHeading', ({ schemas }) => headingSchema.extend({ options: schemas.options })),
    ),
    next: z.string().nullable().describe('The cursor of the next page.'),
  })
  .meta({ id: 'GameList' })

export function headingJson(game: GameHeading): z.infer<typeof headingSchema> {
  const players = inSeatOrder(game)
  return {
    id: game.id,
    game: game.ruleset,
    status: game.status,
    turn: game.turn,
    awaiting: players.flatMap(({ seat, isAwaited }) => (isAwaited && seat !== null ? [seat] : [])),
    you: game.reader?.seat ?? null,
    awaitsYou: game.reader?.isAwaited ?? false,
    seats: players.map(({ seat, name, answer, isOut, deadline, bank, offer }) => ({
      seat,
      name,
      answer,
      out: isOut,
      deadline: deadline && stamp(deadline),
      bank,
      offer,
    })),
    options: game.options,
    clock: game.timeControl,
    visibility: game.isPrivate ? 'private' : 'public',
    casual: game.isCasual,
    open: game.isOpen,
    result: game.result,
    ruling: game.ruling,
    cancelReason: game.cancelReason,
    seal: game.seal,
    forum: game.forum,
    rated: game.isRated,
    set: {
      number: game.set.number,
      games: game.set.gameCount,
      together: game.set.isParallel,
      laterSeals: [...game.set.laterSeals],
    },
    tournament: game.tournament?.id ?? null,
    createdAt: stamp(game.createdAt),
    startedAt: game.startedAt && stamp(game.startedAt),
    endedAt: game.endedAt && stamp(game.endedAt),
  }
}

export function gameJson(game: GameReport): z.infer<typeof gameSchema> {
  const { seen, feed, reveal, held } = game
  const moves = feed.flatMap((entry) => {
    if (entry.kind !== 'move' || entry.isTakenBack || entry.seat === null) return []
    const { turn, round, seat, text, at } = entry
    return { turn, round, seat, text, at: stamp(at) }
  })
  return {
    ...headingJson(game),
    view: seen?.view ?? null,
    moves,
    held: held && { text: held.text, arrivedAt: stamp(held.arrivedAt), until: stamp(held.until) },
    conditions: [...game.conditions],
    notes: game.notes,
    reveal: reveal && {
      seed: reveal.seed,
      nonces: [...reveal.nonces],
      invitation: [...reveal.invitation],
    },
  }
}

export const gameListJson = ({ games, next }: GamePage): z.infer<typeof gameListSchema> => ({
  games: games.map(headingJson),
  next,
})
