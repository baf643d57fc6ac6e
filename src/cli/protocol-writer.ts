import { extname, resolve } from 'node:path'
import { type Excerpt, excerptSchema } from '../protocol/excerpt.js'
import { EXPORTS } from '../protocol/exports.js'
import type { Protocol } from '../protocol/protocol.js'
import * as renderer from '../protocol/render/render-worker.js'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { byEnding, save } from './files.js'
import type { Place } from './games-in-file.js'

/** The third of several games goes to `game-3.pdf`. */
function numbered(output: string, place: Place): string {
  const ending = extname(output)
  return place ? `${output.slice(0, -ending.length)}-${place.number}${ending}` : output
}

/** What writes a protocol to `output`. It checks the name and options before any work is done. */
export function writerFor(
  path: string,
  output: string,
  given: Excerpt,
  words: Words,
): (protocol: Protocol, place: Place) => Promise<void> {
  const { write } = byEnding(output, EXPORTS, words)
  if (resolve(path) === resolve(output)) {
    throw new SetupError(words.say('command.same-file', { path }))
  }
  const { data: excerpt, error } = excerptSchema.safeParse(given)
  if (error) {
    const option = String(error.issues[0]?.path[0])
    throw new SetupError(`--${option}: ${words.say('input.turn-label')}`)
  }
  return async (protocol, place) => {
    const content = await write(protocol, words, renderer, excerpt)
    await save(numbered(output, place), content, words)
  }
}
