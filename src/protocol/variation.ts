/** Other moves from some point of a finished game. */
import { rulesetOf } from '../rules/catalogue.js'
import { awaitedSeats, type Game, playText, type Step } from '../rules/game.js'
import { replayGame, seenBy } from '../rules/seen-game.js'
import { type Outcome, ok, type Refusal, type Refused, refuse } from '../support/outcome.js'
import { type Words, wordsIn } from '../support/words.js'
import { presenterOf } from './games/presenters.js'
import type { Protocol } from './protocol.js'
import { filledPart, type Grid } from './sheet/sheet.js'
import { labelOf } from './text/write.js'

export interface Variation {
  /** Where it leads. */
  readonly game: Game
  readonly steps: readonly Step[]
  /** Each move in the reader's notation, after its `round.seat`. */
  lines(words: Words): string[]
}

/** Its figure `played` is how many moves were sound. */
function refusedAt(
  { rules, state, status }: Game,
  seat: number,
  played: number,
  refusal: Refusal,
): Refused {
  if (status !== 'running') return refuse(refusal.code, 'refusal.past-the-end', { played })
  const cause = { en: wordsIn('en').explain(refusal), ru: wordsIn('ru').explain(refusal) }
  return refuse(refusal.code, 'refusal.in-variation', {
    turn: `${rules.round(state)}.${seat}`,
    cause,
    played,
  })
}

/** The first move stands in place of `turn`. Where several seats are asked at once, they answer in their order. */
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
    const played = playText(game, seat, text)
    const next =
      played.ok && rules.header.fault?.(played.value.state)
        ? refuse('bad-variation', 'refusal.past-the-draws')
        : played
    if (!next.ok) return refusedAt(game, seat, index, next.refusal)
    game = next.value
    positions.push(game)
  }
  const steps = game.steps.slice(start.steps.length)
  const lines = ({ language }: Words): string[] =>
    steps.flatMap((step, at) =>
      step.action.kind === 'move'
        ? `${labelOf(step)} ${rules.printMove(rules.view(positions[at]?.state, step.action.seat), step.action.move, language)}`
        : [],
    )
  return ok({ game, steps, lines })
}

export function variationRows(protocol: Protocol, { game, steps }: Variation, words: Words): Grid {
  const alone = { ...seenBy(game, null), steps, awaiting: [] }
  return filledPart(
    presenterOf(alone.ruleset).sheetBody({ ...protocol, game: alone }, words, 'row'),
  )
}
