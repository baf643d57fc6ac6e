import { presenterOf } from '../../protocol/games/presenters.js'
import { protocolJson } from '../../protocol/json.js'
import { describeResult } from '../../protocol/phrases.js'
import type { Protocol } from '../../protocol/protocol.js'
import { atSeat } from '../../rules/seat.js'
import { isStandingMove } from '../../rules/step.js'
import type { Language } from '../../support/language.js'
import { type Words, wordsIn } from '../../support/words.js'
import { BadProtocol, loadProtocol } from '../files.js'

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

function faultAsJson({ fault }: BadProtocol, words: Words): string {
  const { line, turn, refusal } = fault
  const error = { code: refusal.code, line, turn, detail: words.explain(refusal) }
  return JSON.stringify({ error })
}

export async function check(
  path: string,
  { json, lang }: { json?: boolean; lang: Language },
): Promise<void> {
  const words = wordsIn(lang)
  const protocol = await loadProtocol(path, words).catch((error: unknown) => {
    if (json && error instanceof BadProtocol) console.log(faultAsJson(error, words))
    throw error
  })
  console.log(json ? JSON.stringify(protocolJson(protocol)) : describeProtocol(protocol, words))
}
