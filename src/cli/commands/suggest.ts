import { FULL_EFFORT } from '../../analysis/engine.js'
import type { Protocol } from '../../protocol/protocol.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { replayGame } from '../../rules/seen-game.js'
import { SetupError } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { type Words, wordsIn } from '../../support/words.js'
import { forEachGame } from '../games-in-file.js'
import { engineOf } from '../protocol-engine.js'

function bestMove(protocol: Protocol, samples: number, words: Words): string {
  const { game } = protocol
  const engine = engineOf(protocol, words)
  const [seat] = game.awaiting
  if (!seat) throw new SetupError(words.say('refusal.game-over'))
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const view = rules.view(replayGame(rules, game).state, seat)
  if (!engine.canChoose(view)) throw new SetupError(words.say('engine.no-hand', { seat }))
  const move = engine.choose({ ...game, view }, { ...FULL_EFFORT, samples })
  return rules.printMove(view, move, 'en')
}

export async function suggest(
  path: string,
  { lang, samples, number }: { lang: Language; samples: number; number?: number },
): Promise<void> {
  const words = wordsIn(lang)
  await forEachGame({ path, number }, words, {
    takesOne: true,
    onGame: (protocol) => console.log(bestMove(protocol, samples, words)),
  })
}
