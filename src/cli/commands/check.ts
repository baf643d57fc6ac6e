import { presenterOf } from '../../protocol/games/presenters.js'
import { protocolJson } from '../../protocol/json.js'
import { describeResult } from '../../protocol/phrases.js'
import type { Protocol } from '../../protocol/protocol.js'
import type { Fault } from '../../protocol/text/lines.js'
import { atSeat } from '../../rules/seat.js'
import { isStandingMove } from '../../rules/step.js'
import type { Language } from '../../support/language.js'
import { type Words, wordsIn } from '../../support/words.js'
import { forEachGame } from '../games-in-file.js'

function describeState({ game, names }: Protocol, words: Words): string {
  if (game.result) return describeResult(game.result, names, words)
  if (game.status !== 'running') return words.say('command.cancelled')
  const awaited = game.awaiting.map((seat) => atSeat(names, seat))
  return words.say('command.awaiting', { names: words.list(awaited) })
}

function describeProtocol(protocol: Protocol, words: Words): string {
  const { game, names, reveal } = protocol
  const count = game.steps.filter(isStandingMove).length
  const standings = presenterOf(game.ruleset).standings(game, words)
  const scores = standings.map(({ score, out }, index) => {
    const line = `  ${names[index]}: ${score === null ? '?' : words.number(score)}`
    return out ? `${line} (${out})` : line
  })
  const lines = [words.say('command.legal', { count }), ...scores, describeState(protocol, words)]
  if (reveal) lines.push(words.say('command.deal-checked'))
  return lines.join('\n')
}

function faultAsJson({ line, turn, refusal }: Fault, words: Words): string {
  const error = { code: refusal.code, line, turn, detail: words.explain(refusal) }
  return JSON.stringify({ error })
}

/** With `json`, each game takes one line. */
export async function check(
  path: string,
  { json, lang, number }: { json?: boolean; lang: Language; number?: number },
): Promise<void> {
  const words = wordsIn(lang)
  await forEachGame({ path, number }, words, {
    onGame(protocol, place) {
      if (json) return console.log(JSON.stringify(protocolJson(protocol)))
      if (place) console.log(`${place.name}: ${words.versus(protocol.names)}`)
      console.log(describeProtocol(protocol, words))
    },
    onFault(fault) {
      if (json) console.log(faultAsJson(fault, words))
    },
  })
}
