import { readFileSync } from 'node:fs'
import { h } from 'preact'
import { describe, expect, test } from 'vitest'
import { GamePageContext } from '../../src/http/pages/game/game-form.js'
import { draftMove } from '../../src/http/pages/move/draft.js'
import { MoveFormView } from '../../src/http/pages/move/form.js'
import { prepareMove } from '../../src/http/pages/move/prepare.js'
import { asQuery } from '../../src/http/pages/move/query.js'
import { renderPage } from '../../src/http/pages/site/send-page.js'
import { presenterOf } from '../../src/protocol/games/presenters.js'
import { understandMove } from '../../src/protocol/sources/move-task.js'
import { RULESETS, rulesetOf } from '../../src/rules/catalogue.js'
import { awaitedSeats, startGame } from '../../src/rules/game.js'
import { seenBy } from '../../src/rules/seen-game.js'
import { Words, wordsIn } from '../../src/support/words.js'
import { HANDS } from '../support/games.js'
import { picker, randomHistory, triesFor } from '../support/random/play.js'

const NAMES = ['Anna', 'Boris', 'Vera']

const services = { sourcePool: { understand: understandMove } }

function protocolOfMover(game) {
  const seen = seenBy(game, awaitedSeats(game)[0])
  return { game: seen, names: NAMES, facts: {}, extras: [], reveal: null, comments: [] }
}

function htmlOf(draft, words) {
  const form = h(MoveFormView, { draft, frame: { title: '', remarks: [] } })
  const page = h(GamePageContext.Provider, { value: { path: '/', returnQuery: '' } }, form)
  return renderPage(page, { words, account: null, address: '/', csrfToken: '', idempotencyKey: '' })
}

/** Notes the key of each sentence that it says. */
class NotingWords extends Words {
  said = new Set()

  say(key, figures) {
    this.said.add(key)
    return super.say(key, figures)
  }

  under(prefix, shared) {
    return (key, figures) => this.say(`${prefix}.${key}`, { ...shared, ...figures })
  }

  explain(refusal) {
    this.said.add(refusal.sentence)
    return super.explain(refusal)
  }
}

function randomTap({ parts }, pick) {
  const field = pick(parts.flatMap(({ fields }) => fields))
  if (field.kind === 'choice') return asQuery({ [field.name]: pick(field.options).value })
  const counts = [field.min, field.max, field.max + 1].map((count) => ({ [field.name]: count }))
  return asQuery(pick([...counts, ...field.shortcuts.map(({ sets }) => sets)]))
}

test.each(RULESETS)('the script of $id has all that its form needs and says', async (rules) => {
  const words = new NotingWords('ru')
  const pick = picker(1)
  const running = randomHistory(rules, {}, 3, 1).slice(0, -1)
  for (const game of running.filter((_, index) => index % Math.ceil(running.length / 6) === 0)) {
    const protocol = protocolOfMover(game)
    const { source } = await prepareMove(services, protocol, {}, wordsIn('ru'))
    const sent = JSON.parse(JSON.stringify(source))
    const context = { rules, presenter: presenterOf(rules.id), position: sent.position, words }
    const enter = (query) => {
      const draft = draftMove(context, query, null)
      const onWholeGame = draftMove({ ...context, position: protocol }, query, null)
      expect(htmlOf(draft, words)).toBe(htmlOf(onWholeGame, words))
      return draft
    }
    let draft = enter(sent.query)
    for (let taps = 0; taps < 6; taps++) {
      draft = enter({ ...draft.entered, set: randomTap(draft, pick) })
    }
    for (const typed of triesFor(game, protocol.game.reader, pick)) {
      enter({ ...sent.query, typed, review: 'yes' })
    }
  }
  const script = readFileSync(`dist/browser/${rules.id}.ru.js`, 'utf8')
  expect(words.said.size).toBeGreaterThan(20)
  expect([...words.said].filter((key) => !script.includes(`["${key}",`))).toEqual([])
})

describe('a tap that changes what was entered elsewhere', () => {
  const rules = rulesetOf('aktsioner')
  const setup = { options: rules.presets[0], seatCount: 2, deal: { hands: HANDS.slice(0, 2) } }
  const words = wordsIn('en')
  const CARD = { card: '-40y', way: '-40y +50b' }
  const tap = (fields, set) =>
    prepareMove(
      services,
      protocolOfMover(startGame(rules, setup)),
      { turn: '1', ...fields, set },
      words,
    )

  test.each([
    [
      'sells what was bought',
      { 'before.blue': '2', 'before.green': '0' },
      'before.blue=0&before.red=4&before.yellow=0&before.green=0',
      /: blue is now 0 instead of 2\.$/,
    ],
    [
      'would be undone after the card',
      { ...CARD, 'before.green': '0', 'after.red': '1' },
      'before.red=2',
      /: red is still 1, not 2\.$/,
    ],
    ['clears a typed move', { typed: '3b / -40y b / -' }, 'card=-40y', /typed move is cleared/],
  ])('says so, and can be taken back: one that %s', async (_, fields, set, line) => {
    const { sideEffects, entered } = await tap(fields, set)
    expect(sideEffects.lines).toEqual([expect.stringMatching(line)])
    expect((await tap(entered, sideEffects.undo)).entered).toEqual({ turn: '1', ...fields })
  })

  test('is silent about its own field, and about one that was left alone', async () => {
    expect((await tap({ ...CARD, 'before.blue': '0' }, 'before.blue=1')).sideEffects).toBeNull()
  })

  test('keeps the second trade while another card is being chosen', async () => {
    const draft = await tap({ ...CARD, 'after.green': '0' }, 'card=%2B40r')
    expect(htmlOf(draft, words)).toContain('<input type="hidden" name="after.green" value="0"')
    expect((await tap(draft.entered, asQuery({ way: '+40r -50y' }))).verdict.text).toBe(
      '1b 1r 1y 1g / +40r -50y / 1b 1r 1y',
    )
  })
})
