/** Bundles the script of every page, and a script of rules for each game in each language. */
import { readdirSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { type BuildOptions, build, type Plugin } from 'esbuild'
import { LANGUAGES } from '../../src/support/language.js'
import { loadSentences } from '../../src/support/sentences.js'
import { sentencesUsedIn } from './sentences.js'

const OPTIONS = {
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2020',
  charset: 'utf8',
  logLevel: 'warning',
} satisfies BuildOptions

/** A browser cannot read `templates/words`, so the module that does gives way to these sentences. */
const withSentences = (sentences: readonly [string, string][]): Plugin => ({
  name: 'sentences',
  setup(bundler) {
    bundler.onLoad({ filter: /support[\\/]sentences\.ts$/ }, () => ({
      contents: `export const loadSentences = () => new Map(${JSON.stringify(sentences)})`,
    }))
  },
})

async function bundleGame(file: string, sentences: readonly [string, string][]): Promise<string> {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: [`src/browser/games/${file}`],
    plugins: [withSentences(sentences)],
    write: false,
  })
  return outputFiles.map(({ text }) => text).join('')
}

await build({ ...OPTIONS, entryPoints: ['src/browser/site.ts'], outdir: 'dist/browser' })

const written = LANGUAGES.map((language) => ({ language, all: loadSentences(language) }))
for (const file of readdirSync('src/browser/games')) {
  const codeAlone = await bundleGame(file, [])
  for (const { language, all } of written) {
    const script = await bundleGame(file, sentencesUsedIn(codeAlone, all))
    writeFileSync(`dist/browser/${basename(file, '.ts')}.${language}.js`, script)
  }
}
