import assert from 'node:assert/strict'
import { describe, expect, test } from 'vitest'
import { isAllowed, stepOf } from '../../src/protocol/games/move-form.js'
import { presenterOf } from '../../src/protocol/games/presenters.js'
import { rulesetOf } from '../../src/rules/catalogue.js'
import { chanceFor } from '../../src/rules/chance.js'
import { act, awaitedSeats, playText, startGame } from '../../src/rules/game.js'
import { seatsUpTo } from '../../src/rules/seat.js'
import { unwrap } from '../../src/support/outcome.js'
import { wordsIn } from '../../src/support/words.js'
import { picker, randomHistory } from '../support/random/play.js'
import { runs } from '../support/random/runs.js'

const fieldsOf = ({ parts }) => parts.flatMap(({ fields }) => fields)
const wrongIn = (form) =>
  fieldsOf(form).filter((each) => each.kind === 'stepper' && !isAllowed(each))

/** What each button or option of a field sets. */
function tapsOn(field) {
  if (field.kind === 'choice') return field.options.map(({ value }) => ({ [field.name]: value }))
  const steps = [stepOf(field, -1), stepOf(field, 1)].filter((count) => count !== null)
  return [
    ...steps.map((count) => ({ [field.name]: count })),
    ...field.shortcuts.map(({ sets }) => sets),
  ]
}

/** A player at the form. Each state of it gives a legal move, or says what is lacking. */
class FormPlayer {
  entered = {}

  constructor(rules, view, language = 'en') {
    Object.assign(this, { rules, view, words: wordsIn(language) })
    this.set({})
  }

  formWith(counts) {
    const texts = Object.entries(counts).map(([name, count]) => [name, String(count)])
    const entered = { ...this.entered, ...Object.fromEntries(texts) }
    const form = presenterOf(this.rules.id).moveForm(this.view, entered, this.words)
    if ('text' in form.move) {
      const refusal = this.refusalOf(form.move.text)
      if (refusal) assert.fail(`${form.move.text}: ${this.words.explain(refusal)}`)
    }
    return { form, entered }
  }

  refusalOf(text) {
    const move = this.rules.parseMove(this.view, text)
    return (move.ok ? this.rules.preview(this.view, move.value) : move).refusal
  }

  set(counts) {
    return Object.assign(this, this.formWith(counts))
  }

  field(name) {
    return fieldsOf(this.form).find((field) => field.name === name)
  }

  press(name, label) {
    return this.set(this.field(name).shortcuts.find((each) => each.label === label).sets)
  }

  /** Goes down the form once. No tap on the way spoils a count. */
  fillIn(pick, eagerness) {
    for (let index = 0; index < fieldsOf(this.form).length; index++) {
      const field = fieldsOf(this.form)[index]
      const taps = tapsOn(field)
      if (taps.length === 0 || (field.value !== '' && field.name === 'card')) continue
      const isNeeded = field.kind === 'choice' && field.value === ''
      if (isNeeded || pick(seatsUpTo(eagerness)) === 1) this.set(pick(taps))
      assert.deepEqual(wrongIn(this.form), [])
    }
  }

  /** Taps anywhere, which may take away what later fields rest on. */
  changeMind(pick) {
    this.set(pick(fieldsOf(this.form).flatMap(tapsOn)))
  }

  /** Does what the form asks for, which must lead to a move. */
  finish(pick) {
    for (let taps = 0; 'missing' in this.form.move; taps++) {
      assert.ok(taps < 40, this.form.move.missing)
      const [wrong] = wrongIn(this.form)
      const fields = fieldsOf(this.form)
      const open = fields.find(({ kind, value }) => kind === 'choice' && value === '')
      const drops = fields.filter((each) => each.name.startsWith('drop.') && stepOf(each, 1))
      if (wrong)
        this.set({ [wrong.name]: pick([-1, 1].flatMap((way) => stepOf(wrong, way) ?? [])) })
      else this.set(open ? pick(tapsOn(open)) : tapsOn(pick(drops)).at(-1))
    }
    return this.form.move.text
  }
}

function newGame(id, given, seatCount, seed = 1) {
  const rules = rulesetOf(id)
  const options = rules.schemas.options.parse(given)
  const deal = rules.deal(
    options,
    seatCount,
    chanceFor('cards', { seed: String(seed), nonces: [] }),
  )
  return startGame(rules, { options, seatCount, deal })
}

const atForm = (game, seat = awaitedSeats(game)[0], language = 'en') =>
  new FormPlayer(game.rules, game.rules.view(game.state, seat), language)

function playByForm(start, seed) {
  const pick = picker(seed)
  let game = start
  while (game.status === 'running') {
    const seat = pick(awaitedSeats(game))
    const player = atForm(game, seat, pick(['ru', 'en']))
    player.fillIn(pick, 4)
    player.changeMind(pick)
    game = unwrap(playText(game, seat, player.finish(pick)))
  }
  return game
}

const GAMES = [
  ['aktsioner', { format: '3x5' }],
  ['aktsioner', { format: '5x7', avoidZeroing: true }],
  ['broker', {}],
  ['business', {}],
  ['breaking-black', { maxRounds: runs(3, 20) }],
]

describe.each(GAMES)('the form of %s %j', (id, options) => {
  const rules = rulesetOf(id)
  const { min, max } = rules.seatRange(rules.schemas.options.parse(options))

  test('plays whole games by its buttons, and none leads to a refusal', () => {
    for (const seatCount of seatsUpTo(options.avoidZeroing ? runs(2, max) : max).slice(min - 1)) {
      for (const run of seatsUpTo(runs(1, 20))) {
        const seed = `${seatCount}.${run}`
        expect(playByForm(newGame(id, options, seatCount, seed), seed).status).toBe('finished')
      }
    }
  })

  test('asks to correct whatever is typed wrong, also where the hand is not known', () => {
    const pick = picker(id)
    const typed = ['0', '1', '3', '007', '40', '1.5', '-2', '1e3', 'abc', '999999999999999']
    for (const game of randomHistory(rules, options, 3, 1).slice(0, -1).slice(0, runs(30, 300))) {
      const player = atForm(game)
      if (player.view.hand && pick([true, false])) player.view = { ...player.view, hand: null }
      player.set({}).fillIn(pick, 9)
      const steppers = fieldsOf(player.form).filter(({ kind }) => kind === 'stepper')
      player.set(Object.fromEntries(steppers.map(({ name }) => [name, pick(typed)])))
      expect(player.refusalOf(player.finish(pick))).toBeUndefined()
    }
  })
})

describe('a form allows all that the rules do', () => {
  test.each(GAMES.slice(0, 3))('a trade of %s %j, to the last share', (id, options) => {
    const pick = picker(id)
    for (const game of randomHistory(rulesetOf(id), options, 2, 2).slice(0, -1)) {
      const player = atForm(game)
      player.fillIn(pick, 2)
      const [before, card, after] = player.finish(pick).split(' / ')
      for (const { name, min, max } of after ? fieldsOf(player.form) : []) {
        const letter = name.split('.')[1]?.[0]
        const holding = (trade, count) => trade.replace(new RegExp(`\\d+${letter}`), count + letter)
        for (const count of min > 0 ? [min - 1, max + 1] : [max + 1]) {
          const text = {
            before: `${holding(before, count)} / ${card.split(' keep')[0]} / -`,
            after: `${before} / ${card} / ${holding(after, count)}`,
          }[name.split('.')[0]]
          if (text) expect(player.refusalOf(text), text).toBeDefined()
        }
      }
    }
  })

  /** Seat 1 runs A, which is given `cash` and `tiers`. B sells ten goods of tier 2 at 3. */
  function runningA(cash, tiers = {}) {
    let game = newGame('breaking-black', {}, 2)
    for (const seat of [1, 2]) game = unwrap(playText(game, seat, 'found 10'))
    const view = structuredClone(game.rules.view(game.state, 1))
    const [own, other] = view.market.corporations
    own.cash = cash
    for (const [tier, parts] of Object.entries(tiers)) Object.assign(own.tiers[tier - 1], parts)
    Object.assign(other.tiers[1], { refined: 10, price: 3 })
    return new FormPlayer(game.rules, view)
  }

  test('Breaking Black opens each tier that has something to work on', () => {
    const { parts } = runningA(15, { 1: { factories: 1 } }).form
    const open = parts.filter(({ isFolded }) => !isFolded).map(({ title }) => title)
    expect(open).toEqual(['Tier 3', 'Tier 2', 'Tier 1'])
  })

  test('Breaking Black buys all that the cash allows, after what other tiers spend', () => {
    expect(runningA(15).press('t3.buyB', 'All').form.move.text).toBe('tier 3: buy 5 from B')
    expect(runningA(15).set({ 't1.build': 1 }).field('t3.buyB').max).toBe(3)
  })

  test('Breaking Black spends in the top tier what it has just earned there', () => {
    const player = runningA(0, { 4: { refined: 5 }, 5: { factories: 1 } }).press('t5.own', 'All')
    expect(player.field('t5.build').max).toBe(0)
    player.press('t5.refine', 'All').set({ 't5.build': 4 }).press('t5.refine', 'All')
    expect(player.form.move.text).toBe('tier 5: buy 1, refine 1, build 4, buy 4, refine 4')
  })

  test('Breaking Black founds as many corporations as the money allows', () => {
    const player = atForm(newGame('breaking-black', {}, 2)).set({ found: 5, found2: 5 })
    expect(player.form.move.text).toBe('found 5; found 5')
    expect(player.field('found').options.map(({ value }) => value)).toEqual(['no', '5'])
  })

  test('a count that no longer fits is kept, named, and mended by one tap', () => {
    const player = runningA(15).set({ 't1.build': 2, 't1.crude': 2, 't1.refine': 2 })
    player.set({ 't1.crude': 1 })
    expect(player.form.move.missing).toBe('Tier 1: correct “Refine”. It can now be from 0 to 1.')
    expect([player.field('t1.refine').value, stepOf(player.field('t1.refine'), -1)]).toEqual([
      '2',
      1,
    ])
  })
})

describe.each(GAMES.slice(0, 3))('the form for conditional moves of %s %j', (id, options) => {
  test('names the seat that moves before, and every answer that it offers can be played', () => {
    const rules = rulesetOf(id)
    const pick = picker(id)
    const history = randomHistory(rules, options, 3, 3, 1e3)
    for (const [index, game] of history.slice(0, -2).entries()) {
      const next = history[index + 1]
      const [seat] = awaitedSeats(next)
      const { action } = next.steps.at(-1)
      if (!action.move?.card || next.state.question) continue
      const view = rules.view(game.state, seat)
      const form = presenterOf(id).conditionForm(view, wordsIn(pick(['ru', 'en'])))
      const met = form.conditions.filter(({ value }) => rules.conditions.isMet(value, action.move))
      expect([form.after, met.length > 1]).toEqual([action.seat, true])
      const play = form.parts.map((part) => pick(part.options).value).join(' / ')
      expect(playText(next, seat, play).refusal, play).toBeUndefined()
      const hasTrades = id === 'broker' || next.state.round < view.rounds
      expect(form.parts).toHaveLength(hasTrades ? 3 : 1)
    }
  })

  test('passes over a seat that is out', () => {
    const { rules, state } = unwrap(act(newGame(id, options, 4), { kind: 'resign', seat: 3 }))
    expect(presenterOf(id).conditionForm(rules.view(state, 4), wordsIn('en')).after).toBe(2)
  })
})
