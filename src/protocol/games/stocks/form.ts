/** The next row of the blank as a form. Each figure comes from trying a move on the rules. */

import type { Ruleset } from '../../../rules/ruleset.js'
import { atSeat } from '../../../rules/seat.js'
import type { PriceChange } from '../../../rules/stocks/card.js'
import {
  type Card,
  changesOf,
  choicesFor,
  printChange,
  printPlay,
} from '../../../rules/stocks/card.js'
import { COLOUR_INITIALS, COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { FLOOR, shiftOf } from '../../../rules/stocks/market.js'
import type {
  Holding,
  Position,
  Prices,
  TableView,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import { type Outcome, ok } from '../../../support/outcome.js'
import type { Say } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import {
  type Choice,
  choice,
  type Entered,
  type FormPart,
  type MoveForm,
  type Option,
  type Stepper,
} from '../move-form.js'
import { cardDetail, distinctCards, possibleCards } from './cards.js'
import { describeEffect } from './narration.js'
import { keepStepper, sharesStepper, sharesText } from './share-fields.js'
import { capitalLetter, cardText, typeset } from './signs.js'
import type { StockTypes, Style } from './style.js'

export interface FormRules {
  readonly rules: Pick<Ruleset<StockTypes>, 'parseMove' | 'preview'>
  readonly style: Style
  /** The word by which a mover keeps shares of a zeroed colour, in a game where they must. */
  readonly keepWord?: string
}

type TradeStage = 'before' | 'after'
type Trial = Outcome<TurnConsequence>

/** A part of the form, with the text that it adds to the move. */
interface Piece {
  readonly part: FormPart
  readonly text: string
}

/** Such as `B 100 → 70`, on one line. */
function describeChange(change: PriceChange, prices: Prices, words: Words): string {
  const { from, to } = shiftOf(prices, change)
  return [capitalLetter(change.colour, words), from, '→', to].join('\u00a0')
}

/** The ways in which a card's free figures can be given to colours. */
function waysOf(card: Card, prices: Prices, words: Words): Option[] {
  return choicesFor(card).map((choose) => {
    const free = changesOf(card, choose).slice(1, 1 + card.free.length)
    const printed = free.map((change) => printChange(change, words.language))
    return {
      value: printPlay(card, choose, words.language),
      label: typeset(printed.join(' ')),
      detail: free.map((change) => describeChange(change, prices, words)).join(', '),
      ...(free.length === 1 && { paint: free[0]?.colour }),
    }
  })
}

class RowForm {
  readonly #game: FormRules
  readonly #view: TableView
  readonly #entered: Entered
  readonly #words: Words
  readonly #say: Say<'stocks.form'>
  readonly #seat: number
  readonly #hand: readonly string[]

  constructor(game: FormRules, view: TableView, entered: Entered, words: Words) {
    this.#game = game
    this.#view = view
    this.#entered = entered
    this.#words = words
    this.#say = words.under('stocks.form')
    this.#seat = view.you ?? 1
    this.#hand = view.hand ?? possibleCards(game.style.pack, view)
  }

  build(): MoveForm {
    const card = this.#card()
    const isCardChosen = Boolean(card.part.fields[0]?.value)
    const missing = { missing: this.#say(isCardChosen ? 'missing-way' : 'missing-card') }
    if (!this.#game.style.hasTrades(this.#view.round)) {
      return { parts: [card.part], move: card.text ? { text: card.text } : missing }
    }
    const before = this.#trade('before', this.#view, (trade) => this.#withAnyCard(trade))
    const upToCard = `${before.text} / ${card.text} / -`
    const trial = card.text ? this.#try(upToCard) : null
    if (trial?.ok) return this.#wholeForm(before, card, trial.value)

    const later = { title: this.#say('after'), fields: [], notes: [this.#say('after-later')] }
    const parts = [before.part, card.part, later]
    // A first trade that cannot be made is handed on as a whole move, so that its refusal shows.
    const tradeAlone = this.#withAnyCard(before.text)
    if (!this.#try(tradeAlone).ok) return { parts, move: { text: tradeAlone } }
    return { parts, move: card.text ? { text: upToCard } : missing }
  }

  /** The form once the first trade and the card are legal, and lead to `played`. */
  #wholeForm(before: Piece, card: Piece, played: TurnConsequence): MoveForm {
    const upToCard = `${before.text} / ${card.text}`
    const keeps = this.#keepFields(upToCard, played)
    const keepText = `${this.#game.keepWord} ${sharesText(keeps, this.#words)}`
    const start = keeps.length > 0 ? `${upToCard} ${keepText}` : upToCard
    const withKeeps = this.#try(`${start} / -`)
    const turn = withKeeps.ok ? withKeeps.value : played
    const fields = [...card.part.fields, ...keeps]
    const cardPart = { ...card.part, fields, notes: this.#describeOwnEffects(turn) }
    const after = this.#trade('after', turn.position, (trade) => `${start} / ${trade}`)
    return {
      parts: [before.part, cardPart, after.part],
      move: { text: `${start} / ${after.text}` },
    }
  }

  #try(text: string): Trial {
    const move = this.#game.rules.parseMove(this.#view, text)
    if (!move.ok) return move
    const preview = this.#game.rules.preview(this.#view, move.value)
    if (!preview.ok) return preview
    const [turn] = preview.value.consequences
    if (turn?.type !== 'turn') throw new Error('The first consequence of a move is not its turn')
    return ok(turn)
  }

  /** The first trade does not depend on the card, so any will do to try it with. */
  #withAnyCard(trade: string): string {
    const card = this.#game.style.pack.deck.named(this.#hand[0] ?? '')
    const [choose = []] = choicesFor(card)
    return `${trade} / ${printPlay(card, choose)} / -`
  }

  #describeOwnEffects({ effects }: TurnConsequence): string[] {
    const { deck } = this.#game.style.pack
    const names = this.#view.seats.map(() => '')
    const audience = { reader: this.#seat, names, words: this.#words, deck }
    const own = effects.filter(({ seat }) => seat === this.#seat)
    return own.map((effect) => describeEffect(effect, audience))
  }

  #whichCard(): Choice {
    const cards = distinctCards(this.#game.style.pack.deck, this.#hand)
    const options = cards.map((card) => ({
      value: card.name,
      label: cardText(card, this.#words),
      detail: cardDetail(card, this.#words),
      paint: card.colour,
    }))
    const usual = options.length === 1 ? options[0]?.value : ''
    return choice(this.#entered, 'card', this.#say('which-card'), options, usual)
  }

  #whichWay(card: Card): Choice {
    const figures = typeset(card.free.join(', '))
    const label = this.#say('which-way', { count: card.free.length, figures })
    return choice(this.#entered, 'way', label, waysOf(card, this.#view.prices, this.#words))
  }

  /** Its text is empty until both the card and its way are chosen. */
  #card(): Piece {
    const whichCard = this.#whichCard()
    const part = { title: this.#say('card'), fields: [whichCard], notes: [] }
    const card = this.#game.style.pack.deck.find(whichCard.value)
    if (!card) return { part, text: '' }
    if (card.free.length === 0) return { part, text: printPlay(card, [], this.#words.language) }
    const whichWay = this.#whichWay(card)
    return { part: { ...part, fields: [whichCard, whichWay] }, text: whichWay.value }
  }

  #keepFields(upToCard: string, { shifts, afterTrade }: TurnConsequence): Stepper[] {
    const { keepWord } = this.#game
    if (!keepWord) return []
    const zeroed = shifts.filter(
      ({ colour, target }) => target < FLOOR && afterTrade.shares[colour] > 0,
    )
    return zeroed.map(({ colour }) => {
      const all = this.#try(`${upToCard} ${keepWord} *${COLOUR_INITIALS.en[colour]} / -`)
      const most = all.ok ? atSeat(all.value.position.seats, this.#seat).shares[colour] : 0
      const held = afterTrade.shares[colour]
      return keepStepper(this.#entered, { colour, held, most }, this.#words)
    })
  }

  /** What the player holds once the trade of `stage` is made. */
  #holdingAfter(stage: TradeStage, turn: TurnConsequence): Holding {
    return stage === 'before' ? turn.afterTrade : atSeat(turn.position.seats, this.#seat)
  }

  /** `asMove` makes a whole move of a trade, so that the rules can try it. */
  #trade(stage: TradeStage, start: Position, asMove: (trade: string) => string): Piece {
    const tryTrade = (trade: string): Outcome<Holding> => {
      const trial = this.#try(asMove(trade))
      return trial.ok ? ok(this.#holdingAfter(stage, trial.value)) : trial
    }
    const fields = COLOURS.map((colour) => this.#tradeField(stage, colour, start, tryTrade))
    const text = sharesText(fields, this.#words)
    const traded = tryTrade(text)
    const note = traded.ok
      ? this.#say('cash', { cash: traded.value.cash })
      : this.#words.explain(traded.refusal)
    return { part: { title: this.#say(stage), fields, notes: [note] }, text }
  }

  #tradeField(
    stage: TradeStage,
    colour: Colour,
    start: Position,
    tryTrade: (trade: string) => Outcome<Holding>,
  ): Stepper {
    const initial = COLOUR_INITIALS.en[colour]
    // Only after the card can some shares be barred from sale.
    const sold = stage === 'after' ? tryTrade(`-*${initial}`) : null
    const locked = sold?.ok ? sold.value.shares[colour] : 0
    const shortcuts = [{ label: this.#say('none'), sets: { [`${stage}.${colour}`]: locked } }]
    const allIn = tryTrade(`*${initial}`)
    if (allIn.ok) {
      const counts = COLOURS.map((each) => [`${stage}.${each}`, allIn.value.shares[each]])
      shortcuts.push({ label: this.#say('all'), sets: Object.fromEntries(counts) })
    }
    const usual = atSeat(start.seats, this.#seat).shares[colour]
    const hint = this.#say('price', { price: start.prices[colour], locked })
    return sharesStepper(
      this.#entered,
      { group: stage, colour, usual, shortcuts, hint },
      this.#words,
    )
  }
}

export const stockForm = (
  game: FormRules,
  view: TableView,
  entered: Entered,
  words: Words,
): MoveForm => new RowForm(game, view, entered, words).build()
