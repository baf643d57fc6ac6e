/** The engine's notes on a whole game. */

import { z } from 'zod'
import { rulesetOf } from '../rules/catalogue.js'
import { act, startGame } from '../rules/game.js'
import type { Result } from '../rules/result.js'
import type { Seat } from '../rules/seat.js'
import { replayGame, type SeenGame } from '../rules/seen-game.js'
import { stands } from '../rules/step.js'
import { unwrap } from '../support/outcome.js'
import type { Effort, Engine, Judgement } from './engine.js'

/**
 * The least cost, in winning chances, that earns each mark. They are set high, since costs are
 * overstated.
 */
const MARKS = [
  ['blunder', 0.3],
  ['mistake', 0.2],
  ['inaccuracy', 0.12],
] as const

/** The least swing of the balance that can be a turning point. */
const NOTABLE_SWING = 0.08

const probability = z.number().min(0).max(1)
export const reviewSchema = z
  .object({
    samples: z.int(),
    turns: z.array(
      z.object({
        turn: z.int(),
        round: z.int(),
        seat: z.int(),
        text: z.string(),
        chances: probability.describe(
          "The mover's, with the best move found, on what the mover could know. An estimate.",
        ),
        best: z.object({ en: z.string(), ru: z.string() }),
        cost: probability.describe('The chances that the played move gave up.'),
        mark: z.enum(MARKS.map(([mark]) => mark)).nullable(),
        balance: probability.describe(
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

/** The turn that added most to the lead of the side that stayed ahead to the end. */
function turningPointOf(turns: readonly TurnNote[], { result }: SeenGame): number | null {
  const leader = (turns.at(-1)?.balance ?? 0.5) > 0.5 ? 1 : 2
  // A game that was given up or timed out by the side ahead never turned.
  if (result && result.winners.join() !== String(leader)) return null
  const sign = leader === 1 ? 1 : -1
  const lastBehind = turns.findLastIndex(({ balance }) => sign * (balance - 0.5) < 0)
  const swings = turns.flatMap(({ turn, seat, cost, balance }, index) => {
    const before = turns[index - 1]?.balance
    // If the loser had nothing better, the cards had decided the game already.
    const wasForced = seat !== leader && cost < NOTABLE_SWING
    if (before === undefined || index <= lastBehind || wasForced) return []
    return { turn, swing: sign * (balance - before) }
  })
  const [largest] = swings.sort((a, b) => b.swing - a.swing)
  return largest && largest.swing >= NOTABLE_SWING ? largest.turn : null
}

/** `result` is set if the move ended the game, and then the move needs no estimate. */
function costOf(
  { bestChances, playedChances }: Judgement,
  seat: Seat,
  result: Result | null,
): Pick<TurnNote, 'chances' | 'cost'> {
  const played = result ? shareOfWin(result, seat) : asChances(playedChances)
  const hasBetterMove = bestChances > playedChances
  const chances = hasBetterMove ? Math.max(played, asChances(bestChances)) : played
  return { chances, cost: rounded(chances - played) }
}

const shareOfWin = ({ winners }: Result, seat: Seat): number =>
  winners.includes(seat) ? 1 / winners.length : 0

const markFor = (cost: number): TurnNote['mark'] =>
  MARKS.find(([, least]) => cost >= least)?.[0] ?? null

type MoveNote = Omit<TurnNote, 'balance'>

function withBalance(note: MoveNote, reply: MoveNote | undefined): TurnNote {
  const own = note.chances - note.cost
  const mean = reply ? (own + 1 - reply.chances) / 2 : own
  return { ...note, balance: rounded(note.seat === 1 ? mean : 1 - mean) }
}

export async function reviewGame(
  engine: Engine,
  seen: SeenGame,
  effort: Effort,
  judge: Judge = engine.judge,
): Promise<Review> {
  const rules = rulesetOf(seen.ruleset, seen.rulesVersion)
  const whole = replayGame(rules, seen)
  const notes: MoveNote[] = []
  let game = startGame(rules, seen.setup)
  for (const { action, turn, round, text } of seen.steps.filter(stands)) {
    const before = game
    game = unwrap(act(before, action))
    if (action.kind !== 'move') continue
    const { seat, move } = action
    const view = engine.knownTo(seat, before, whole)
    const judgement = await judge(view, move, effort)
    const { chances, cost } = costOf(judgement, seat, game.result)
    const best = {
      en: rules.printMove(view, judgement.best, 'en'),
      ru: rules.printMove(view, judgement.best, 'ru'),
    }
    notes.push({ turn, round, seat, text, chances, best, cost, mark: markFor(cost) })
  }
  const turns = notes.map((note, index) => withBalance(note, notes[index + 1]))
  return { samples: effort.samples, turns, turningPoint: turningPointOf(turns, seen) }
}
