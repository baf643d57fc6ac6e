import { resolve } from 'node:path'
import { SetupError } from '../failure.js'
import { EXPORTS } from '../protocol/exports.js'
import { renderPdf } from '../protocol/pdf/render.js'
import type { Language } from '../rules/language.js'
import { wordsIn } from '../text/words.js'
import { byEnding, loadProtocol, save } from './files.js'

export async function render(path: string, { output, lang }: { output: string; lang: Language }): Promise<void> {
  const words = wordsIn(lang)
  const { write } = byEnding(output, EXPORTS, words)
  if (resolve(path) === resolve(output)) throw new SetupError(words.say('command.same-file', { path }))
  await save(output, await write(await loadProtocol(path, words), words, { pdf: renderPdf }), words)
}
