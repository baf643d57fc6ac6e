/** Turns the sentences of all languages into one TypeScript interface, if the languages agree. */
import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser'
import { compileSentence } from '../../src/support/compile-sentence.js'
import { LANGUAGES, type Language } from '../../src/support/language.js'
import { loadSentences } from '../../src/support/sentences.js'

/** By a figure's name, its TypeScript type. */
type FigureTypes = Map<string, 'number' | 'Figure'>

function collectFigures(elements: readonly MessageFormatElement[], figures: FigureTypes): void {
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue
    const isNumber = element.type === TYPE.number || element.type === TYPE.plural
    if (isNumber) figures.set(element.value, 'number')
    else if (!figures.has(element.value)) figures.set(element.value, 'Figure')
    const branches = 'options' in element ? Object.values(element.options) : []
    for (const branch of branches) collectFigures(branch.value, figures)
  }
}

function figuresOf(key: string, source: string | undefined, language: Language): FigureTypes {
  if (source === undefined) throw new Error(`${key} is missing from templates/words/${language}`)
  const figures: FigureTypes = new Map()
  try {
    collectFigures(compileSentence(source, language).getAst(), figures)
  } catch (cause) {
    throw new Error(`${key} in templates/words/${language} is not well formed`, { cause })
  }
  return figures
}

function declareSentence(key: string, inEachLanguage: readonly FigureTypes[]): string {
  const lists = inEachLanguage.map((figures) => [...figures.keys()].sort().join(', '))
  if (new Set(lists).size > 1) {
    const differences = LANGUAGES.map((language, index) => `${language} has {${lists[index]}}`)
    throw new Error(`The figures of ${key} differ: ${differences.join(', but ')}`)
  }
  const fields = [...(inEachLanguage[0]?.keys() ?? [])].map((name) => {
    const isNumber = inEachLanguage.some((figures) => figures.get(name) === 'number')
    return `${name}: ${isNumber ? 'number' : 'Figure'}`
  })
  return `  '${key}': { ${fields.join('; ')} }`
}

/** Throws if a language lacks a sentence, or gives one other figures than the rest do. */
export function declareSentences(root?: string): string {
  const loaded = LANGUAGES.map((language) => ({
    language,
    sentences: loadSentences(language, root),
  }))
  const keys = new Set(loaded.flatMap(({ sentences }) => [...sentences.keys()]))
  const lines = [...keys].map((key) => {
    const figures = loaded.map(({ language, sentences }) =>
      figuresOf(key, sentences.get(key), language),
    )
    return declareSentence(key, figures)
  })
  return [
    '// Made from templates/words by `npm run words`. Do not edit.',
    "import type { Figure } from '../figures.js'",
    '',
    'export interface SentenceFigures {',
    ...lines,
    '}',
    '',
  ].join('\n')
}
