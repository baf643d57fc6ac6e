/** The engine's two commands. */
import { type Engine, FULL_EFFORT } from '../analysis/engine.js'
import { engineFor } from '../analysis/engines.js'
import { reviewGame } from '../analysis/review.js'
import { describeTurnNote, engineComments, withComments } from '../protocol/engine-notes.js'
import type { Protocol } from '../protocol/protocol.js'
import { playVariation } from '../protocol/variation.js'
import { rulesetOf } from '../rules/catalogue.js'
import { replayGame } from '../rules/seen-game.js'
import { SetupError } from '../support/failure.js'
import type { Language } from '../support/language.js'
import { unwrap } from '../support/outcome.js'
import { type Words, wordsIn } from '../support/words.js'
import { loadProtocol } from './files.js'
import { showProgress } from './progress.js'

interface Options {
  readonly lang: Language
  readonly samples: number
  readonly json?: boolean
  readonly output?: string
}

function engineOf({ game }: Protocol, words: Words): Engine {
  const engine = engineFor(game.ruleset, game.setup.seatCount)
  if (!engine) throw new SetupError(words.say('engine.none'))
  return engine
}

export async function analyse(
  path: string,
  { lang, samples, json, output }: Options,
): Promise<void> {
  const words = wordsIn(lang)
  const write = output
    ? (await import('./render.js')).writerFor(path, output, {}, words)
    : undefined
  const protocol = await loadProtocol(path, words)
  const { game } = protocol
  const engine = engineOf(protocol, words)
  let turn = 0
  const review = await reviewGame(engine, game, { ...FULL_EFFORT, samples }, (...question) => {
    showProgress(
      words.say('engine.progress', {
        turn: ++turn,
        turns: game.steps.filter(({ action }) => action.kind === 'move').length,
      }),
    )
    return engine.judge(...question)
  })
  showProgress('')
  const lines = review.turns.flatMap((note) => [
    // In the reader's notation, like the better move under it.
    ...unwrap(playVariation(protocol, note.turn, [note.text])).lines(words),
    `    ${describeTurnNote(note, review, protocol.names, words)}`,
  ])
  if (json) console.log(JSON.stringify(review))
  else if (!write) console.log([words.say('engine.estimates'), '', ...lines].join('\n'))
  await write?.(withComments(protocol, engineComments(protocol, review, words)))
}

export async function suggest(path: string, { lang, samples }: Options): Promise<void> {
  const words = wordsIn(lang)
  const protocol = await loadProtocol(path, words)
  const engine = engineOf(protocol, words)
  const [seat] = protocol.game.awaiting
  if (!seat) throw new SetupError(words.say('refusal.game-over'))
  const rules = rulesetOf(protocol.game.ruleset, protocol.game.rulesVersion)
  const view = rules.view(replayGame(rules, protocol.game).state, seat)
  if (!engine.canChoose(view)) throw new SetupError(words.say('engine.no-hand', { seat }))
  console.log(rules.printMove(view, engine.choose(view, { ...FULL_EFFORT, samples }).move, 'en'))
}
