import { FULL_EFFORT } from '../../analysis/engine.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { replayGame } from '../../rules/seen-game.js'
import { SetupError } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { loadProtocol } from '../files.js'
import { engineOf } from '../protocol-engine.js'

export async function suggest(
  path: string,
  { lang, samples }: { lang: Language; samples: number },
): Promise<void> {
  const words = wordsIn(lang)
  const protocol = await loadProtocol(path, words)
  const { game } = protocol
  const engine = engineOf(protocol, words)
  const [seat] = game.awaiting
  if (!seat) throw new SetupError(words.say('refusal.game-over'))
  const rules = rulesetOf(game.ruleset, game.rulesVersion)
  const view = rules.view(replayGame(rules, game).state, seat)
  if (!engine.canChoose(view)) throw new SetupError(words.say('engine.no-hand', { seat }))
  const move = engine.choose({ ...game, view }, { ...FULL_EFFORT, samples })
  console.log(rules.printMove(view, move, 'en'))
}
