import { renderPdf } from '../../protocol/render/pdf/render.js'
import { layOutEmptySheet } from '../../protocol/sheet/lay-out-sheet.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { readSetup } from '../../rules/header-fields.js'
import { SetupError } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { byEnding, save } from '../files.js'

interface Options {
  readonly game: string
  readonly format?: string
  readonly options?: string
  readonly players: number
  readonly output: string
  readonly lang: Language
}

export async function blank(given: Options): Promise<void> {
  const { game, format, options, players, output, lang } = given
  const words = wordsIn(lang)
  const draw = byEnding(output, { pdf: renderPdf }, words)
  const rules = rulesetOf(game)
  const setup = readSetup(rules, format, options, players)
  if (!setup.ok) throw new SetupError(words.explain(setup.refusal))
  const sheet = layOutEmptySheet(rules, setup.value.options, players, words)
  await save(output, await draw(sheet), words)
}
