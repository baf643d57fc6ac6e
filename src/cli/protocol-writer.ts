import { resolve } from 'node:path'
import { type Excerpt, excerptSchema } from '../protocol/excerpt.js'
import { EXPORTS } from '../protocol/exports.js'
import type { Protocol } from '../protocol/protocol.js'
import * as renderer from '../protocol/render/render-worker.js'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { byEnding, save } from './files.js'

/** What writes a protocol to `output`. It checks the name and options before any work is done. */
export function writerFor(
  path: string,
  output: string,
  given: Excerpt,
  words: Words,
): (protocol: Protocol) => Promise<void> {
  const { write } = byEnding(output, EXPORTS, words)
  if (resolve(path) === resolve(output)) {
    throw new SetupError(words.say('command.same-file', { path }))
  }
  const { data: excerpt, error } = excerptSchema.safeParse(given)
  if (error) {
    const option = String(error.issues[0]?.path[0])
    throw new SetupError(`--${option}: ${words.say('input.turn-label')}`)
  }
  return async (protocol) => {
    const content = await write(protocol, words, renderer, excerpt)
    await save(output, content, words)
  }
}
