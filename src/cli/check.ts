import { presenterOf } from '../protocol/games/presenters.js'
import { protocolJson } from '../protocol/json.js'
import { describeResult } from '../protocol/phrases.js'
import type { Protocol } from '../protocol/protocol.js'
import { atSeat } from '../rules/seat.js'
import type { Language } from '../support/language.js'
import { type Words, wordsIn } from '../support/words.js'
import { BadProtocol, loadProtocol } from './files.js'

function verdict({ game, names, reveal }: Protocol, words: Words): string[] {
  const standings = presenterOf(game.ruleset).standings(game, words)
  const state =
    game.status === 'running'
      ? words.say('command.awaiting', {
          names: words.list(game.awaiting.map((seat) => atSeat(names, seat))),
        })
      : words.say('command.cancelled')
  return [
    words.say('command.legal', {
      count: game.steps.filter(({ action }) => action.kind === 'move').length,
    }),
    ...standings.map(
      ({ score, out }, index) =>
        `  ${names[index]}: ${score === null ? '?' : words.number(score)}${out ? ` (${out})` : ''}`,
    ),
    game.result ? describeResult(game.result, names, words) : state,
    ...(reveal ? [words.say('command.deal-checked')] : []),
  ]
}

export async function check(
  path: string,
  { json, lang }: { json?: boolean; lang: Language },
): Promise<void> {
  const words = wordsIn(lang)
  const protocol = await loadProtocol(path, words).catch((error: unknown) => {
    if (json && error instanceof BadProtocol) {
      const { line, turn, refusal } = error.fault
      console.log(
        JSON.stringify({
          error: { code: refusal.code, line, turn, detail: words.explain(refusal) },
        }),
      )
    }
    throw error
  })
  console.log(json ? JSON.stringify(protocolJson(protocol)) : verdict(protocol, words).join('\n'))
}
