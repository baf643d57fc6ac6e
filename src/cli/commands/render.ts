import { type Excerpt, withoutNames } from '../../protocol/excerpt.js'
import type { Language } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { forEachGame } from '../games-in-file.js'
import { writerFor } from '../protocol-writer.js'

type Options = Excerpt & {
  readonly lang: Language
  readonly output: string
  readonly number?: number
}

export async function render(path: string, options: Options): Promise<void> {
  const words = wordsIn(options.lang)
  const write = writerFor(path, options.output, options, words)
  await forEachGame({ path, number: options.number }, words, {
    onGame: (protocol, place) =>
      write(options.names === 'hide' ? withoutNames(protocol, words) : protocol, place),
  })
}
