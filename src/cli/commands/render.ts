import { type Excerpt, withoutNames } from '../../protocol/excerpt.js'
import type { Language } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { loadProtocol } from '../files.js'
import { writerFor } from '../protocol-writer.js'

type Options = Excerpt & { readonly lang: Language; readonly output: string }

export async function render(path: string, options: Options): Promise<void> {
  const words = wordsIn(options.lang)
  const write = writerFor(path, options.output, options, words)
  const protocol = await loadProtocol(path, words)
  await write(options.names === 'hide' ? withoutNames(protocol, words) : protocol)
}
