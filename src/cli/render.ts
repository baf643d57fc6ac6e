import { resolve } from 'node:path'
import { type Excerpt, excerptSchema, withoutNames } from '../protocol/excerpt.js'
import { EXPORTS } from '../protocol/exports.js'
import type { Protocol } from '../protocol/protocol.js'
import * as renderer from '../protocol/render/render-worker.js'
import { SetupError } from '../support/failure.js'
import type { Language } from '../support/language.js'
import { type Words, wordsIn } from '../support/words.js'
import { byEnding, loadProtocol, save } from './files.js'

type Options = Excerpt & { readonly lang: Language; readonly output: string }

/** Checks the output's name before any work is done. */
export function writerFor(
  path: string,
  output: string,
  given: Excerpt,
  words: Words,
): (protocol: Protocol) => Promise<void> {
  const { write } = byEnding(output, EXPORTS, words)
  if (resolve(path) === resolve(output))
    throw new SetupError(words.say('command.same-file', { path }))
  const { data: excerpt, error } = excerptSchema.safeParse(given)
  if (error)
    throw new SetupError(`--${String(error.issues[0]?.path[0])}: ${words.say('input.turn-label')}`)
  return async (protocol) => save(output, await write(protocol, words, renderer, excerpt), words)
}

export async function render(path: string, options: Options): Promise<void> {
  const words = wordsIn(options.lang)
  const write = writerFor(path, options.output, options, words)
  const protocol = await loadProtocol(path, words)
  await write(options.names === 'hide' ? withoutNames(protocol, words) : protocol)
}
