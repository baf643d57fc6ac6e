/** A game as the API gives it. Answers are cut to these schemas, so they can hold nothing else. */
import { z } from 'zod'
import type { GamePage } from '../../play/lists.js'
import {
  answerSchema,
  type GameHeading,
  type GameReport,
  inSeatOrder,
  resultSchema,
  statusSchema,
} from '../../play/report.js'
import { RULESETS } from '../../rules/catalogue.js'
import type { Ruleset } from '../../rules/ruleset.js'
import { timeControlSchema } from '../../rules/time-control.js'

export const ofAnyGame = (part: keyof Ruleset['schemas']): z.ZodType =>
  z.union(RULESETS.map(({ schemas }) => schemas[part]))

const moment = z.string().meta({ format: 'date-time' })

const headingSchema = z.object({
  id: z.string(),
  game: z.string(),
  status: statusSchema,
  turn: z.int().describe('Numbers the decision being asked; 0 until the game starts.'),
  awaiting: z.array(z.int()).describe('The seats that must move now.'),
  you: z.int().nullable().describe('Your seat; null for an onlooker, and until the seats are drawn.'),
  awaitsYou: z.boolean().describe('Whether the game waits for your move, or for your answer to its invitation.'),
  seats: z.array(
    z.object({ seat: z.int().nullable(), name: z.string(), answer: answerSchema, deadline: moment.nullable() }),
  ),
  options: ofAnyGame('options'),
  clock: timeControlSchema,
  visibility: z.enum(['public', 'private']),
  result: resultSchema.nullable(),
  seal: z.string().describe('SHA-256 of the secret seed of the deal.'),
  createdAt: moment,
  startedAt: moment.nullable(),
  endedAt: moment.nullable(),
})

export const gameSchema = headingSchema
  .extend({
    view: ofAnyGame('view').nullable().describe('The position as you may see it; null until the game starts.'),
    moves: z.array(z.object({ turn: z.int(), round: z.int(), seat: z.int(), text: z.string(), at: moment })),
    reveal: z
      .object({ seed: z.string(), nonces: z.array(z.string()), invitation: z.array(z.int()) })
      .nullable()
      .describe(
        'What the deal followed from, once the game is over. Nonces and seats are in the order of the invitation.',
      ),
  })
  .meta({ id: 'Game' })

export const gameListSchema = z
  .object({ games: z.array(headingSchema), next: z.string().nullable().describe('The cursor of the next page.') })
  .meta({ id: 'GameList' })

/** Without `.000`, as the protocol has it. */
const stamp = (date: Date): string => date.toISOString().replace('.000Z', 'Z')

function headingJson(game: GameHeading): z.infer<typeof headingSchema> {
  const players = inSeatOrder(game)
  return {
    id: game.id,
    game: game.ruleset,
    status: game.status,
    turn: game.turn,
    awaiting: players.flatMap(({ seat, isAwaited }) => (isAwaited && seat !== null ? [seat] : [])),
    you: game.reader?.seat ?? null,
    awaitsYou: game.reader?.isAwaited ?? false,
    seats: players.map(({ seat, name, answer }) => ({ seat, name, answer, deadline: null })),
    options: game.options,
    clock: game.timeControl,
    visibility: game.isPrivate ? 'private' : 'public',
    result: game.result,
    seal: game.seal,
    createdAt: stamp(game.createdAt),
    startedAt: game.startedAt && stamp(game.startedAt),
    endedAt: game.endedAt && stamp(game.endedAt),
  }
}

export function gameJson(game: GameReport): z.infer<typeof gameSchema> {
  const { seen, times, reveal } = game
  const moves = (seen?.steps ?? []).flatMap(({ action, turn, round, text }, index) => {
    const at = times[index]
    return action.kind === 'move' && at ? [{ turn, round, seat: action.seat, text, at: stamp(at) }] : []
  })
  return {
    ...headingJson(game),
    view: seen?.view ?? null,
    moves,
    reveal: reveal && { seed: reveal.seed, nonces: [...reveal.nonces], invitation: [...reveal.invitation] },
  }
}

export const gameListJson = ({ games, next }: GamePage): z.infer<typeof gameListSchema> => ({
  games: games.map(headingJson),
  next,
})
