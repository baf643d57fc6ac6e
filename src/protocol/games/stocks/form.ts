/** The next row of the blank as a form. Every figure on it comes from trying a move on the real rules. */

import type { Ruleset } from '../../../rules/ruleset.js'
import { atSeat } from '../../../rules/seat.js'
import {
  type Card,
  changesOf,
  choicesFor,
  printChange,
  printPlay,
} from '../../../rules/stocks/card.js'
import {
  type ByColour,
  COLOUR_INITIALS,
  COLOURS,
  type Colour,
} from '../../../rules/stocks/colour.js'
import { FLOOR, shiftOf } from '../../../rules/stocks/market.js'
import type { Prices, TableView, TurnConsequence } from '../../../rules/stocks/model.js'
import { type Outcome, ok } from '../../../support/outcome.js'
import type { Words } from '../../../support/words.js'
import {
  type Choice,
  type ConditionForm,
  choice,
  countIn,
  type Entered,
  type FormPart,
  type MoveForm,
  noneOrAll,
  type Option,
  type Stepper,
  stepper,
} from '../move-form.js'
import { cardDetail, possibleCards, unseenCards } from './cards.js'
import { describeEffect } from './narration.js'
import { capitalLetter, cardText, typeset } from './signs.js'
import type { StockTypes, Style } from './style.js'

export interface FormRules {
  readonly rules: Pick<Ruleset<StockTypes>, 'parseMove' | 'preview'>
  readonly style: Style
  /** The word by which a mover keeps sunk shares, in a game where they must. */
  readonly keepWord?: string
}

export function sharesStepper(
  entered: Entered,
  group: string,
  colour: Colour,
  usual: number,
  words: Words,
  more: Partial<Stepper>,
): Stepper {
  const label = words.say('stocks.colour.plural', { colour })
  return {
    ...stepper(entered, {
      name: `${group}.${colour}`,
      label,
      usual,
      badge: { paint: colour, letter: capitalLetter(colour, words) },
    }),
    ...more,
  }
}

export const sharesText = (fields: readonly Stepper[], words: Words): string =>
  fields
    .map((field) => countIn(field) + (field.badge?.letter ?? '').toLocaleLowerCase(words.language))
    .join(' ')

const setting = (group: string, shares: ByColour): Record<string, number> =>
  Object.fromEntries(COLOURS.map((colour) => [`${group}.${colour}`, shares[colour]]))

function waysOf(card: Card, prices: Prices, words: Words): Option[] {
  return choicesFor(card).map((choose) => {
    const free = changesOf(card, choose).slice(1, 1 + card.free.length)
    const detail = free
      .map(
        (change) =>
          `${capitalLetter(change.colour, words)}\u00a0${prices[change.colour]}\u00a0→\u00a0${shiftOf(prices, change).to}`,
      )
      .join(', ')
    const label = typeset(free.map((change) => printChange(change, words.language)).join(' '))
    return {
      value: printPlay(card, choose, words.language),
      label,
      detail,
      ...(free.length === 1 && { paint: free[0]?.colour }),
    }
  })
}

class RowForm {
  readonly #game: FormRules
  readonly #view: TableView
  readonly #entered: Entered
  readonly #words: Words
  readonly #seat: number
  readonly #hand: readonly string[]

  constructor(game: FormRules, view: TableView, entered: Entered, words: Words) {
    this.#game = game
    this.#view = view
    this.#entered = entered
    this.#words = words
    this.#seat = view.you ?? 1
    this.#hand = view.hand ?? possibleCards(game.style.pack, view)
  }

  build(): MoveForm {
    const card = this.#card()
    const missing = { missing: this.#say(card.fields[0]?.value ? 'missing-way' : 'missing-card') }
    if (!this.#game.style.hasTrades(this.#view.round))
      return { parts: [card.part], move: card.play ? { text: card.play } : missing }
    const before = this.#before()
    const tried = card.play ? this.#try(`${before.text} / ${card.play} / -`) : null
    if (!card.play || !tried?.ok) {
      const parts = [
        before.part,
        card.part,
        { title: this.#say('after'), fields: [], notes: [this.#say('after-later')] },
      ]
      if (before.refused) return { parts, move: { text: before.refused } }
      return { parts, move: card.play ? { text: `${before.text} / ${card.play} / -` } : missing }
    }
    const keep = this.#keep(`${before.text} / ${card.play}`, tried.value)
    const start = `${before.text} / ${card.play}${keep.text}`
    const kept = this.#try(`${start} / -`)
    const turn = kept.ok ? kept.value : tried.value
    const audience = {
      reader: this.#seat,
      names: this.#view.seats.map(() => ''),
      words: this.#words,
      deck: this.#game.style.pack.deck,
    }
    const notes = turn.effects
      .filter(({ seat }) => seat === this.#seat)
      .map((effect) => describeEffect(effect, audience))
    const after = this.#after(start, turn)
    return {
      parts: [
        before.part,
        { ...card.part, fields: [...card.fields, ...keep.fields], notes },
        after.part,
      ],
      move: { text: `${start} / ${after.text}` },
    }
  }

  #say(key: string, figures = {}): string {
    return this.#words.sayUnchecked(`stocks.form.${key}`, figures)
  }

  #try(text: string): Outcome<TurnConsequence> {
    const move = this.#game.rules.parseMove(this.#view, text)
    const preview = move.ok ? this.#game.rules.preview(this.#view, move.value) : move
    if (!preview.ok) return preview
    const [turn] = preview.value.consequences
    if (turn?.type !== 'turn') throw new Error('A turn did not begin with itself')
    return ok(turn)
  }

  #cashNote(tried: Outcome<TurnConsequence>, cashOf: (turn: TurnConsequence) => number): string {
    return tried.ok
      ? this.#say('cash', { cash: cashOf(tried.value) })
      : this.#words.explain(tried.refusal)
  }

  #card(): { part: FormPart; fields: Choice[]; play: string } {
    const { deck } = this.#game.style.pack
    const words = this.#words
    const cards = [...new Set(deck.inOrder(this.#hand))].map((name) => deck.named(name))
    const options = cards.map((card) => ({
      value: card.name,
      label: cardText(card, words),
      detail: cardDetail(card, words),
      paint: card.colour,
    }))
    const chosen = choice(
      this.#entered,
      'card',
      this.#say('which-card'),
      options,
      cards.length === 1 ? options[0]?.value : '',
    )
    const card = deck.find(chosen.value)
    const way = card?.free.length
      ? choice(
          this.#entered,
          'way',
          this.#say('which-way', {
            count: card.free.length,
            figures: typeset(card.free.join(', ')),
          }),
          waysOf(card, this.#view.prices, words),
        )
      : null
    const fields = way ? [chosen, way] : [chosen]
    return {
      part: { title: this.#say('card'), fields, notes: [] },
      fields,
      play: way?.value ?? (card ? printPlay(card, [], words.language) : ''),
    }
  }

  /** `refused` is a whole move that shows why this trade cannot be made. */
  #before(): { part: FormPart; text: string; refused?: string } {
    const { prices, seats } = this.#view
    // The first trade does not depend on the card, so any will do to try it with.
    const card = this.#game.style.pack.deck.named(this.#hand[0] ?? '')
    const withAnyCard = (part: string): string =>
      `${part} / ${printPlay(card, choicesFor(card)[0] ?? [])} / -`
    const trying = (part: string): Outcome<TurnConsequence> => this.#try(withAnyCard(part))
    const fields = COLOURS.map((colour) => {
      const all = trying(`*${COLOUR_INITIALS.en[colour]}`)
      const shortcuts = [
        { label: this.#say('none'), sets: { [`before.${colour}`]: 0 } },
        ...(all.ok
          ? [{ label: this.#say('all'), sets: setting('before', all.value.afterTrade.shares) }]
          : []),
      ]
      return sharesStepper(
        this.#entered,
        'before',
        colour,
        atSeat(seats, this.#seat).shares[colour],
        this.#words,
        {
          shortcuts,
          hint: this.#say('price', { price: prices[colour], locked: 0 }),
        },
      )
    })
    const text = sharesText(fields, this.#words)
    return {
      part: {
        title: this.#say('before'),
        fields,
        notes: [this.#cashNote(trying(text), ({ afterTrade }) => afterTrade.cash)],
      },
      text,
      ...(!trying(text).ok && { refused: withAnyCard(text) }),
    }
  }

  #keep(
    start: string,
    { shifts, afterTrade }: TurnConsequence,
  ): { fields: Stepper[]; text: string } {
    const { keepWord } = this.#game
    const sunk = shifts.filter(
      ({ colour, target }) => keepWord && target < FLOOR && afterTrade.shares[colour] > 0,
    )
    const fields = sunk.map(({ colour }) => {
      const all = this.#try(`${start} ${keepWord} *${COLOUR_INITIALS.en[colour]} / -`)
      const most = all.ok ? atSeat(all.value.position.seats, this.#seat).shares[colour] : 0
      const shortcuts = noneOrAll(`keep.${colour}`, most, (key) => this.#say(key))
      return sharesStepper(this.#entered, 'keep', colour, 0, this.#words, {
        shortcuts,
        hint: this.#say('keep', { held: afterTrade.shares[colour] }),
      })
    })
    return {
      fields,
      text: fields.length > 0 ? ` ${keepWord} ${sharesText(fields, this.#words)}` : '',
    }
  }

  #after(start: string, { position }: TurnConsequence): { part: FormPart; text: string } {
    const own = (turn: TurnConsequence): { shares: ByColour; cash: number } =>
      atSeat(turn.position.seats, this.#seat)
    const fields = COLOURS.map((colour) => {
      const [least, all] = ['-*', '*'].map((sign) =>
        this.#try(`${start} / ${sign}${COLOUR_INITIALS.en[colour]}`),
      )
      const locked = least?.ok ? own(least.value).shares[colour] : 0
      const shortcuts = [
        { label: this.#say('none'), sets: { [`after.${colour}`]: locked } },
        ...(all?.ok
          ? [{ label: this.#say('all'), sets: setting('after', own(all.value).shares) }]
          : []),
      ]
      const hint = this.#say('price', { price: position.prices[colour], locked })
      return sharesStepper(
        this.#entered,
        'after',
        colour,
        atSeat(position.seats, this.#seat).shares[colour],
        this.#words,
        { shortcuts, hint },
      )
    })
    const text = sharesText(fields, this.#words)
    return {
      part: {
        title: this.#say('after'),
        fields,
        notes: [this.#cashNote(this.#try(`${start} / ${text}`), (turn) => own(turn).cash)],
      },
      text,
    }
  }
}

export const stockForm = (
  game: FormRules,
  view: TableView,
  entered: Entered,
  words: Words,
): MoveForm => new RowForm(game, view, entered, words).build()

export function stockConditionForm({ pack }: Style, view: TableView, words: Words): ConditionForm {
  const { language } = words
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`stocks.form.${key}`, figures)
  const cardsIn = (names: readonly string[]): Card[] =>
    [...new Set(pack.deck.inOrder(names))].map((name) => pack.deck.named(name))
  const plays = (card: Card): Option[] =>
    choicesFor(card)
      .map((choose) => printPlay(card, choose, language))
      .map((value) => ({ value, label: typeset(value) }))
  const anyWay = (card: Card): Option[] =>
    card.free.length > 0
      ? [
          {
            value: printChange(card, language),
            label: say('any-way', { card: cardText(card, words) }),
          },
        ]
      : []
  const sellFree = COLOURS.map((colour) => `-*${COLOUR_INITIALS[language][colour]}`).join(' ')
  const trades = [
    { value: '-', label: say('no-trade') },
    { value: '0', label: say('sell-all') },
    ...COLOURS.map((colour) => ({
      value: `*${COLOUR_INITIALS[language][colour]}`,
      label: say('all-in', { colour }),
    })),
  ]
  return {
    conditions: [
      { value: say('any'), label: say('any-card') },
      ...cardsIn(unseenCards(pack, view)).flatMap((card) => [...anyWay(card), ...plays(card)]),
    ],
    parts: [
      { label: say('before'), options: trades },
      { label: say('card'), options: cardsIn(view.hand ?? []).flatMap(plays) },
      {
        label: say('after'),
        options: trades.with(1, { value: sellFree, label: say('sell-free') }),
      },
    ],
  }
}
