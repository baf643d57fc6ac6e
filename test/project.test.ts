import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { RULESET_IDS } from '../src/rules/catalogue.js'
import { SETTING_NAMES } from '../src/server/settings.js'
import { filesIn, sourcesIn } from './support/sources.js'

const sources = sourcesIn('src').map(({ path, code }) => ({
  path: path.slice('src/'.length),
  code,
}))

const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, to]) => ({
    from: path,
    to: to.startsWith('.') ? posix.join(path, '..', to) : `npm:${to}`,
  })),
)

/** A folder may import only from those on earlier lines. */
const LEVELS = [
  ['support'],
  ['rules'],
  ['analysis'],
  ['protocol'],
  ['db'],
  ['accounts'],
  ['play'],
  ['club'],
  ['mail', 'http'],
  ['server', 'browser'],
  ['cli'],
]
const folderOf = (path) => path.split('/')[0]
const levelOf = (path) => LEVELS.findIndex((folders) => folders.includes(folderOf(path)))

test('every file stands in a folder that has a level', () => {
  expect(sources.map(({ path }) => path).filter((path) => levelOf(path) < 0)).toEqual([])
})

test('imports point one way', () => {
  const across = imports.filter(
    ({ from, to }) => !to.startsWith('npm:') && folderOf(from) !== folderOf(to),
  )
  expect(across.length).toBeGreaterThan(500)
  expect(across.filter(({ from, to }) => levelOf(to) < 0 || levelOf(to) >= levelOf(from))).toEqual(
    [],
  )
})

/** Gives one circle as a list of files, or an empty list. */
function findCircle() {
  const moduleOf = (path) => path.replace(/\.(tsx?|js)$/, '')
  const edges = imports.map(({ from, to }) => ({ from: moduleOf(from), to: moduleOf(to) }))
  const cleared = new Set()
  const search = (module, trail) => {
    if (trail.includes(module)) return [...trail.slice(trail.indexOf(module)), module]
    if (cleared.has(module)) return []
    for (const { to } of edges.filter(({ from }) => from === module)) {
      const circle = search(to, [...trail, module])
      if (circle.length > 0) return circle
    }
    cleared.add(module)
    return []
  }
  return edges.map(({ from }) => search(from, [])).find((circle) => circle.length > 0) ?? []
}

test('no file imports itself through others, even for a type', () => {
  expect(findCircle()).toEqual([])
})

test('no folder holds more than 20 files', () => {
  const folders = ['src', 'test', 'templates'].flatMap(filesIn).map((path) => posix.dirname(path))
  const sizeOf = (folder) => folders.filter((each) => each === folder).length
  expect(folders).toContain('src/play/store')
  expect([...new Set(folders)].filter((folder) => sizeOf(folder) > 20)).toEqual([])
})

test('no line of source passes 120 columns', () => {
  const files = ['src', 'test', 'scripts', 'bench', 'templates'].flatMap(sourcesIn)
  const lines = files.flatMap(({ path, code }) =>
    code.split(/\r?\n/).map((text, index) => ({ place: `${path}:${index + 1}`, text })),
  )
  expect(lines.length).toBeGreaterThan(10_000)
  const long = lines.filter(({ text }) => [...text].length > 120)
  expect(long.map(({ place }) => place)).toEqual([])
})

test('the rules import nothing that reads a file, a clock or a network', () => {
  const outside = imports.filter(
    ({ from, to }) => folderOf(from) === 'rules' && folderOf(to) !== 'rules',
  )
  const pure = ['figures', 'language', 'outcome', 'sentence-types', 'time']
  expect(new Set(outside.map(({ to }) => to))).toEqual(
    new Set([
      'npm:zod',
      'npm:fastest-levenshtein',
      'npm:node:crypto',
      ...pure.map((name) => `support/${name}.js`),
    ]),
  )
})

test("only the catalogues reach into a game's own folders", () => {
  const gameOf = (path) => path.split('/').find((folder) => RULESET_IDS.includes(folder))
  const reaching = imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from))
  expect(new Set(reaching.map(({ from }) => from))).toEqual(
    new Set([
      'analysis/bots/catalogue.ts',
      'analysis/engines.ts',
      'protocol/games/libraries.ts',
      'protocol/games/presenters.ts',
      'rules/catalogue.ts',
      ...RULESET_IDS.map((id) => `browser/games/${id}.ts`),
    ]),
  )
})

test('rules and use cases are given their time and chance', () => {
  const pure = sources.filter(({ path }) =>
    /^(rules|analysis|protocol|play|accounts|club)\//.test(path),
  )
  expect(
    pure
      .filter(({ code }) => /Date\.now|new Date\(\)|Math\.random/.test(code))
      .map(({ path }) => path),
  ).toEqual([])
})

test('the manual has every setting, and every code that a route can give', () => {
  const lacking = (page, names) =>
    names.filter((name) => !readFileSync(page, 'utf8').includes(`\`${name}\``))
  expect(lacking('docs/server.md', SETTING_NAMES)).toEqual([])
  const codes = sources
    .filter(({ path }) => /^(accounts|play|club|http\/api)\//.test(path))
    .flatMap(({ code }) =>
      [...code.matchAll(/failure\('[a-z-]+', '([a-z-]+)'/g)].map(([, name]) => name),
    )
  expect(lacking('docs/api.md', codes)).toEqual([])
})

test('every link in the manual leads to a page and a heading', () => {
  const anchorsIn = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    )
  const manual = readdirSync('docs').filter((name) => name.endsWith('.md'))
  const pages = ['README.md', ...manual.map((name) => `docs/${name}`)]
  const broken = []
  for (const page of pages) {
    const links = readFileSync(page, 'utf8').matchAll(/]\(([\w./-]*)(?:#([^)]+))?\)/g)
    for (const [link, path, anchor] of links) {
      const target = path ? posix.join(page, '..', path) : page
      const leadsSomewhere = existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
      if (!leadsSomewhere) broken.push(`${page}: ${link}`)
    }
  }
  expect(broken).toEqual([])
})
