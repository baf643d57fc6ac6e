import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { IntlMessageFormat } from 'intl-messageformat'
import { expect, test } from 'vitest'
import { GAME_IDS } from '../src/rules/catalogue.js'
import { SETTING_NAMES } from '../src/server/settings.js'
import { loadSentences } from '../src/support/words.js'

const sources = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.startsWith('db/generated'))
  .map((path) => ({ path, code: readFileSync(`src/${path}`, 'utf8') }))

const imports = sources.flatMap(({ path, code }) =>
  [...code.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, to]) => ({
    from: path,
    to: to.startsWith('.') ? posix.join(path, '..', to) : `npm:${to}`,
  })),
)

test('imports point one way', () => {
  const LEVELS = {
    rules: 0,
    text: 1,
    analysis: 1,
    protocol: 2,
    db: 3,
    accounts: 4,
    play: 5,
    club: 6,
    mail: 7,
    http: 7,
    cli: 8,
  }
  const folder = (path) => path.split('/')[0]
  expect(
    imports.filter(
      ({ from, to }) => folder(from) !== folder(to) && LEVELS[folder(to)] >= LEVELS[folder(from)],
    ),
  ).toEqual([])
})

test('the rules import nothing but zod and a hash', () => {
  const outside = imports.filter(
    ({ from, to }) => from.startsWith('rules/') && !to.startsWith('rules/'),
  )
  expect(new Set(outside.map(({ to }) => to))).toEqual(new Set(['npm:zod', 'npm:node:crypto']))
})

test("only the catalogues reach into a game's own folders", () => {
  const gameOf = (path) => path.split('/').find((folder) => GAME_IDS.includes(folder))
  const reaching = imports.filter(({ from, to }) => gameOf(to) && gameOf(to) !== gameOf(from))
  expect(new Set(reaching.map(({ from }) => from))).toEqual(
    new Set(['analysis/engines.ts', 'protocol/presenters.ts', 'rules/catalogue.ts']),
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

test('every English sentence has a Russian one, and all are well formed', () => {
  const [english, russian] = ['en', 'ru'].map(loadSentences)
  expect([...english.keys()].filter((key) => !russian.has(key))).toEqual([])
  // Russian has forms of its own, which only its other sentences use.
  const isIncluded = (key) =>
    [...russian.values()].some((sentence) => sentence.includes(`[[${key}]]`))
  expect([...russian.keys()].filter((key) => !english.has(key) && !isIncluded(key))).toEqual([])
  for (const sentence of [...english.values(), ...russian.values()]) {
    expect(
      () => new IntlMessageFormat(sentence, 'ru', {}, { ignoreTag: true }),
      sentence,
    ).not.toThrow()
  }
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
  const pages = [
    'README.md',
    ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
  ]
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/]\(([\w./-]*)(?:#([^)]+))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? posix.join(page, '..', path) : page
        return existsSync(target) && (!anchor || anchorsIn(target).includes(anchor))
          ? []
          : `${page}: ${link}`
      },
    ),
  )
  expect(broken).toEqual([])
})

test('every failure that the code names has its sentence', () => {
  const codes = sources.flatMap(({ code }) =>
    [...code.matchAll(/failure\('[a-z-]+', '([a-z-]+)'/g)].map(([, name]) => name),
  )
  expect(codes.length).toBeGreaterThan(20)
  const sentences = loadSentences('en')
  expect(codes.filter((code) => !sentences.has(`error.${code}`))).toEqual([])
})
