/** Other moves from some point of a finished game. */

import { rulesetOf } from '../rules/catalogue.js'
import { awaitedSeats, type Game, playText, type Step } from '../rules/game.js'
import { replayGame, seenBy } from '../rules/seen-game.js'
import { type Outcome, ok, type Refusal, type Refused, refuse } from '../support/outcome.js'
import { type Words, wordsIn } from '../support/words.js'
import { presenterOf } from './games/presenters.js'
import type { Protocol } from './protocol.js'
import { rowsOfSteps } from './sheet/preview-row.js'
import type { Grid } from './sheet/sheet.js'
import { labelOf } from './text/write.js'

export interface Variation {
  /** Where it leads. */
  readonly game: Game
  readonly steps: readonly Step[]
  /** Each move in the reader's notation, after its `round.seat`. */
  lines(words: Words): string[]
}

/** `played` is how many moves of the variation were legal before this one. */
function refusedAt(game: Game, seat: number, played: number, refusal: Refusal): Refused {
  if (game.status !== 'running') return refuse(refusal.code, 'refusal.past-the-end', { played })
  const turn = `${game.rules.round(game.state)}.${seat}`
  const cause = { en: wordsIn('en').explain(refusal), ru: wordsIn('ru').explain(refusal) }
  return refuse(refusal.code, 'refusal.in-variation', { turn, cause, played })
}

/** A variation can go on only while the protocol records the draws that it needs. */
function playWithinDraws(game: Game, seat: number, text: string): Outcome<Game> {
  const played = playText(game, seat, text)
  const lacksDraws = played.ok && game.rules.header.fault?.(played.value.state)
  return lacksDraws ? refuse('bad-variation', 'refusal.past-the-draws') : played
}

function printStep({ rules, state }: Game, step: Step, { language }: Words): string[] {
  if (step.action.kind !== 'move') return []
  const { seat, move } = step.action
  const text = rules.printMove(rules.view(state, seat), move, language)
  return [`${labelOf(step)} ${text}`]
}

/** The first move stands in place of `turn`. Seats that are asked at once answer in seat order. */
export function playVariation(
  { game: seen }: Protocol,
  turn: number,
  moves: readonly string[],
): Outcome<Variation> {
  const rules = rulesetOf(seen.ruleset, seen.rulesVersion)
  const start = replayGame(rules, seen, turn - 1)
  const positions = [start]
  let game = start
  for (const [index, text] of moves.entries()) {
    const [seat = 1] = awaitedSeats(game)
    const next = playWithinDraws(game, seat, text)
    if (!next.ok) return refusedAt(game, seat, index, next.refusal)
    game = next.value
    positions.push(game)
  }
  const steps = game.steps.slice(start.steps.length)
  const lines = (words: Words): string[] =>
    steps.flatMap((step, at) => printStep(positions[at] ?? game, step, words))
  return ok({ game, steps, lines })
}

export const variationRows = (protocol: Protocol, { game, steps }: Variation, words: Words): Grid =>
  rowsOfSteps(
    presenterOf(protocol.game.ruleset),
    { ...protocol, game: seenBy(game, null) },
    steps,
    words,
  )
