import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withoutNames } from '../../src/protocol/excerpt.js'
import { EXPORTS } from '../../src/protocol/exports.js'
import * as renderer from '../../src/protocol/render/render-worker.js'
import { scoresAsBbcode } from '../../src/protocol/render/scores-as-text.js'
import { readProtocol } from '../../src/protocol/text/read.js'
import { playVariation, variationRows } from '../../src/protocol/variation.js'
import { RULESETS } from '../../src/rules/catalogue.js'
import { seenInFull } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { randomHistory } from '../support/random/play.js'

const words = wordsIn('en')
const sample = readProtocol(readFileSync('templates/sample-game.txt'))
const write = (ending, excerpt = {}, protocol = sample) =>
  EXPORTS[ending].write(protocol, words, renderer, excerpt)

const CELL_ATTRIBUTES =
  /^$|^ align=\w+ color=#\w{6} background=#\w{6} width=\d+px colspan=\d+ rowspan=1$/

/** There are tags, and every one is known to the forum and is closed in order. */
function expectSoundBbcode(text, known) {
  const outsideCode = text.replace(/(\[code]).*?(\[\/code])/s, '$1$2')
  const tags = [...outsideCode.matchAll(/\[(\/?)([a-z]*)([^\]]*)]/g)]
  const open = []
  const faults = []
  for (const [whole, closes, tag, attributes] of tags) {
    if (!known.includes(tag)) faults.push(`${whole} is unknown`)
    if (tag === 'td' && !CELL_ATTRIBUTES.test(attributes)) faults.push(`${whole} is malformed`)
    if (!closes) open.push(tag)
    else if (open.pop() !== tag) faults.push(`${whole} is out of order`)
  }
  expect(tags.length).toBeGreaterThan(0)
  expect({ faults, open }).toEqual({ faults: [], open: [] })
}
const TABLE_TAGS = ['table', 'tr', 'th', 'td', 'ov', 'u', 's', 'b', 'i', 'color', 'url']
const STOCK_TAGS = ['img', 'code', 'b', 'color', 'url']

test('names, comments and addresses full of markup stay text in every export', async () => {
  const evil = '[/td][/code][url=http://evil.example]x[/url] <script>(c) | **b** ![a](b) @all ]]>'
  const facts = {
    Id: evil,
    Event: evil,
    Link: 'https://a.example/x][img]/games/1-A',
    Forum: 'https://f.example/?a=][b](x)',
  }
  const protocol = {
    ...sample,
    names: [evil, evil],
    facts,
    comments: [{ after: 1, text: `${evil}\n# ${evil}` }],
  }
  for (const [dialect, tags] of [
    ['table', TABLE_TAGS],
    ['stock', STOCK_TAGS],
  ]) {
    const text = await write('bbcode', { dialect }, protocol)
    expectSoundBbcode(text, tags)
    expect(text).not.toMatch(/\[url=http:..evil|\(c\)|<script/)
  }
  expect(await write('md', {}, protocol)).not.toMatch(
    /(?<!\\)(<script|!\[a|\[url)|\*\*b\*\*|@all|^#/m,
  )
  expect(await write('svg', {}, protocol)).toContain('&lt;script>')
  expect((await write('png', {}, protocol)).toString('latin1', 1, 4)).toBe('PNG')
})

test('the stock dialect has the picture, and a block that opens with no space', async () => {
  const protocol = { ...sample, facts: { Link: 'https://club.example/games/1-A' } }
  expect(await write('bbcode', { dialect: 'stock', from: '3', annotated: true }, protocol)).toMatch(
    /\[img]https:\/\/club.example\/games\/1-A\/protocol.png\?lang=en&from=3&annotated=true\[\/img]\n\[code]\S/,
  )
})

test('the stock block has no plain space or rule, and its columns stand in line', async () => {
  const [, block] = /\[code](.*)\[\/code]/s.exec(await write('bbcode', { dialect: 'stock' }))
  expect(block).not.toMatch(/[ |\u2060]|--/)
  const [, head, rule, ...rows] = block.split('\n')
  expect(rule).toBe('─'.repeat(head.length))
  expect(new Set([head, ...rows].map((line) => line.indexOf('│'))).size).toBe(1)
})

test('a name in a block of scores neither ends it nor shifts its columns', () => {
  const table = {
    heading: '',
    columns: [{ text: 'Name', isName: true }, { text: '[/code]' }],
    rows: [[{ text: 'Ann :) (c)' }, { text: '1' }]],
  }
  const sheet = { title: '', details: [], tables: [table], notes: [], link: 'https://a.example' }
  expect(scoresAsBbcode(sheet, words, 'stock').replaceAll('\u00a0', '·')).toContain(
    '[code]Name········［/code］\nAnn·:)·(c)········1[/code]',
  )
})

test.each([':)', ';)', ':D', ':s', ':-/', ':cool:', '8-)', '")'])(
  '%s in a name or a comment is no smiley, and reads the same',
  async (smiley) => {
    const name = `Ann ${smiley}`
    const protocol = { ...sample, names: [name, 'Bob'], comments: [{ after: 1, text: name }] }
    for (const [ending, dialect] of [['bbcode', 'table'], ['bbcode', 'stock'], ['md']]) {
      const text = (await write(ending, { dialect }, protocol)).replaceAll('\\', '')
      expect(text).not.toContain(name)
      expect(text.replaceAll('\u2060', '')).toContain(name)
    }
  },
)

test('a range has its turns alone, and its first row gives all four prices', async () => {
  const rows = (await write('md', { from: '3.2', to: '4' }))
    .split('\n')
    .filter((line) => /^\| \*\*\d/.test(line))
    .map((line) => line.split(' | '))
  expect(rows.map(([label]) => label.replace(/[|* ]/g, ''))).toEqual(['3.2', '4.1', '4.2'])
  expect(rows[0].slice(7, 11).map((price) => Number.parseInt(price, 10))).toEqual(
    Object.values(sample.game.steps[5].consequences[0].position.prices),
  )
})

test('the text and the JSON take a range, and hide the hands', async () => {
  const comments = [1, 6].map((after) => ({ after, text: `On ${after}` }))
  const text = await write(
    'txt',
    { from: '3.2', to: '4.1', hands: 'hide' },
    { ...sample, comments },
  )
  expect(text.split('\n\n')[1]).toBe(
    '3.2 14y / +100y -10b -20r -30g / 6y 44g {On 6}\n4.1 65g / :2y x2g / 43r 22g\n',
  )
  expect(text).not.toMatch(/Hand|Seed|Result/)
  expect(readProtocol(await write('txt', { to: '2' })).game.steps).toHaveLength(4)
  const { hands, reveal, turns } = JSON.parse(await write('json', { from: '10', hands: 'hide' }))
  expect([hands, reveal, turns.length]).toEqual([[null, null], null, 2])
})

test("a comment keeps its lines, and its sign goes with the turn's number", async () => {
  const protocol = { ...sample, comments: [{ after: 2, text: '?? One\n2. Two' }] }
  expect(await write('md', {}, protocol)).toContain('**1.2??** One  \n2\\. Two')
  expect(await write('bbcode', {}, protocol)).toContain('[b]1.2??[/b] One\n2. Two')
  expect(await write('svg', {}, protocol)).toMatch(/>\?\?</)
})

test("a variation's fault names its turn", () => {
  const explained = (language, ...given) =>
    wordsIn(language).explain(playVariation(sample, ...given).refusal)
  expect(explained('ru', 4, ['- / +100y r b g / -', '- / +60b r / -'])).toMatch(
    /^Вариант, ход 3\.1: [^a-z]+$/,
  )
  expect(explained('en', 20, ['+30y -60b', '+30y -60b'])).toContain('Keep only the first 1')
})

test('names and hands can be left out', async () => {
  for (const ending of ['md', 'bbcode', 'svg']) {
    const whole = await write(ending)
    expect(whole).toContain('Cards')
    expect(whole).toContain(sample.names[1])
    // Only the picture has footnotes.
    if (ending === 'svg') expect(whole).toContain(sample.reveal.seed)
    expect(await write(ending, { hands: 'hide' })).not.toMatch(
      new RegExp(`Cards|${sample.reveal.seed}`),
    )
    expect(await write(ending, {}, withoutNames(sample, words))).not.toMatch(
      new RegExp(`${sample.names.join('|')}|games/1-A`),
    )
  }
})

test.each(RULESETS.map((rules) => [rules.id, rules]))(
  '%s has every export, and its own moves as a variation',
  async (_, rules) => {
    for (const seed of [1, 2, 3]) {
      const game = randomHistory(rules, rules.presets[0], 3, seed, 5000).at(-1)
      const protocol = {
        game: seenInFull(game),
        names: ['a', 'b', 'c'],
        facts: {},
        extras: [],
        reveal: null,
        comments: [],
      }
      expectSoundBbcode(await write('bbcode', {}, protocol), TABLE_TAGS)
      const widths = (await write('md', { from: '1.2' }, protocol))
        .match(/^\|.*/gm)
        .map((line) => line.split(/(?<!\\)\|/).length)
      expect(new Set(widths).size).toBe(1)
      await expect(write('svg', { from: '999' }, protocol)).rejects.toThrow('no turn 999')
      expect(readProtocol(await write('txt', { hands: 'hide' }, protocol)).game.steps).toHaveLength(
        game.steps.length,
      )
      const step = game.steps
        .filter(({ turn }) => turn === 3)
        .sort((a, b) => a.action.seat - b.action.seat)
        .filter(({ action }) => action.kind === 'move')
      const variation = unwrap(
        playVariation(
          protocol,
          3,
          step.map(({ text }) => text),
        ),
      )
      expect(variationRows(protocol, variation, words).rounds).toHaveLength(1)
    }
  },
)
