/** The engine's notes on a whole game. */
import { z } from 'zod'
import { rulesetOf } from '../rules/catalogue.js'
import { act, startGame } from '../rules/game.js'
import { replayGame, type SeenGame } from '../rules/seen-game.js'
import { unwrap } from '../support/outcome.js'
import type { Effort, Engine, Judgement } from './engine.js'

/** The least cost, in winning chances, that earns each mark. They are set high, since costs are overstated. */
const MARKS = [
  ['blunder', 0.3],
  ['mistake', 0.2],
  ['inaccuracy', 0.12],
] as const

/** The least swing of the balance that can be a turning point. */
const NOTABLE = 0.08

const share = z.number().min(0).max(1)
export const reviewSchema = z
  .object({
    samples: z.int(),
    turns: z.array(
      z.object({
        turn: z.int(),
        round: z.int(),
        seat: z.int(),
        text: z.string(),
        chances: share.describe(
          "The mover's, with the best move found, on what the mover could know. An estimate.",
        ),
        best: z.object({ en: z.string(), ru: z.string() }),
        cost: share.describe('The chances that the played move gave up.'),
        mark: z.enum(MARKS.map(([mark]) => mark)).nullable(),
        balance: share.describe(
          "The first seat's chances after the move: the mean of both players' views.",
        ),
      }),
    ),
    turningPoint: z
      .int()
      .nullable()
      .describe("The move that did most for the winner's lasting lead."),
  })
  .meta({ id: 'Review' })
export type Review = z.infer<typeof reviewSchema>
export type TurnNote = Review['turns'][number]

/** Judges one move, here or in another thread. */
export type Judge = (
  view: unknown,
  played: unknown,
  effort: Effort,
) => Judgement | Promise<Judgement>

const rounded = (value: number): number => Math.round(value * 1000) / 1000

/** Rounding must not turn an estimate into a certainty. */
const asChances = (value: number): number =>
  value === 0 || value === 1 ? value : Math.min(0.999, Math.max(0.001, rounded(value)))

function turningPointOf(turns: readonly TurnNote[], { result }: SeenGame): number | null {
  const sign = (turns.at(-1)?.balance ?? 0.5) > 0.5 ? 1 : -1
  // A game that was given up or timed out by the side ahead never turned.
  if (result && result.winners.join() !== (sign > 0 ? '1' : '2')) return null
  const loser = sign > 0 ? 2 : 1
  const lastBehind = turns.findLastIndex(({ balance }) => sign * (balance - 0.5) < 0)
  const swings = turns.flatMap(({ turn, seat, cost, balance }, at) => {
    const before = turns[at - 1]?.balance
    // When the loser had nothing better, the balance has only caught up with what the cards had decided.
    if (before === undefined || at <= lastBehind || (seat === loser && cost < NOTABLE)) return []
    return { turn, swing: sign * (balance - before) }
  })
  const [largest] = swings.sort((a, b) => b.swing - a.swing)
  return largest && largest.swing >= NOTABLE ? largest.turn : null
}

export async function reviewGame(
  engine: Engine,
  seen: SeenGame,
  effort: Effort,
  judge: Judge = engine.judge,
): Promise<Review> {
  const rules = rulesetOf(seen.ruleset, seen.rulesVersion)
  const whole = replayGame(rules, seen)
  const notes: Omit<TurnNote, 'balance'>[] = []
  let game = startGame(rules, seen.setup)
  for (const { action, turn, round, text } of seen.steps) {
    const next = unwrap(act(game, action))
    if (action.kind === 'move') {
      const view = engine.knownTo(action.seat, game, whole)
      const { best, bestChances, playedChances } = await judge(view, action.move, effort)
      const winners = next.result?.winners
      // A move that ends the game needs no estimate.
      const played = winners
        ? Number(winners.includes(action.seat)) / winners.length
        : asChances(playedChances)
      const chances = Math.max(played, bestChances <= playedChances ? 0 : asChances(bestChances))
      const cost = rounded(chances - played)
      notes.push({
        turn,
        round,
        seat: action.seat,
        text,
        chances,
        best: { en: rules.printMove(view, best, 'en'), ru: rules.printMove(view, best, 'ru') },
        cost,
        mark: MARKS.find(([, least]) => cost >= least)?.[0] ?? null,
      })
    }
    game = next
  }
  const turns = notes.map((note, at) => {
    const own = note.chances - note.cost
    const reply = notes[at + 1]
    const mean = reply ? (own + 1 - reply.chances) / 2 : own
    return { ...note, balance: rounded(note.seat === 1 ? mean : 1 - mean) }
  })
  return { samples: effort.samples, turns, turningPoint: turningPointOf(turns, seen) }
}
