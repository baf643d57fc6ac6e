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
import { FLOOR, shiftOf } from '../../../rules/stocks/market.js'
import type { Holding, Prices, TableView, TurnConsequence } from '../../../rules/stocks/model.js'
import { unwrap } from '../../../support/outcome.js'
import type { Say } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import {
  type Choice,
  checkedForm,
  choice,
  type Entered,
  type MoveForm,
  type Option,
  type Piece,
  type Stepper,
} from '../move-form.js'
import { cardDetail, distinctCards, possibleCards } from './cards.js'
import { describeEffect } from './narration.js'
import { keepSteppers, sharesText } from './share-fields.js'
import { capitalLetter, cardText, typeset } from './signs.js'
import type { StockTypes, Style } from './style.js'
import { type TradeStart, tradePiece } from './trade-form.js'

export interface FormRules {
  readonly rules: Pick<Ruleset<StockTypes>, 'parseMove' | 'preview'>
  readonly style: Style
  /** The word and the price for keeping shares of a zeroed colour, in a game where a mover must. */
  readonly keeping?: { readonly word: string; readonly price: number }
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
    this.#hand = view.hand ?? possibleCards(game.style.pack, view, this.#seat)
  }

  build(): MoveForm {
    const card = this.#card()
    const isCardChosen = Boolean(card.part.fields[0]?.value)
    const missing = { missing: this.#say(isCardChosen ? 'missing-way' : 'missing-card') }
    if (!this.#game.style.hasTrades(this.#view.round)) {
      return { parts: [card.part], move: card.text ? { text: card.text } : missing }
    }
    const before = this.#firstTrade()
    if (card.text) return this.#wholeForm(before, card)
    const later = { title: this.#say('after'), fields: [], notes: [this.#say('after-later')] }
    return { parts: [before.part, card.part, later], move: missing }
  }

  #wholeForm(before: Piece, card: Piece): MoveForm {
    const upToCard = `${before.text} / ${card.text}`
    const keeps = this.#keepFields(upToCard)
    const keepText = `${this.#game.keeping?.word} ${sharesText(keeps, this.#words)}`
    const start = keeps.length > 0 ? `${upToCard} ${keepText}` : upToCard
    const turn = this.#try(`${start} / -`)
    const fields = [...card.part.fields, ...keeps]
    const cardPart = { ...card.part, fields, notes: this.#describeOwnEffects(turn) }
    const after = this.#secondTrade(start, turn)
    return {
      parts: [before.part, cardPart, after.part],
      move: { text: `${start} / ${after.text}` },
    }
  }

  /** The form makes only legal moves of what was entered. */
  #try(text: string): TurnConsequence {
    const { rules } = this.#game
    const move = unwrap(rules.parseMove(this.#view, text))
    const [turn] = unwrap(rules.preview(this.#view, move)).consequences
    if (turn?.type !== 'turn') throw new Error('The first consequence of a move is not its turn')
    return turn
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

  #keepFields(upToCard: string): Stepper[] {
    const { keeping } = this.#game
    if (!keeping) return []
    const { shifts, afterTrade, cashAfterCard } = this.#try(`${upToCard} / -`)
    const { shares } = afterTrade
    const zeroed = shifts.filter(({ colour, target }) => target < FLOOR && shares[colour] > 0)
    const colours = zeroed.map(({ colour }) => colour)
    const affordable = Math.floor(cashAfterCard / keeping.price)
    return keepSteppers(this.#entered, { colours, shares, affordable }, this.#words)
  }

  #firstTrade(): Piece {
    const start: TradeStart = {
      stage: 'before',
      holding: atSeat(this.#view.seats, this.#seat),
      prices: this.#view.prices,
      holdingAfter: (trade) => this.#try(this.#withAnyCard(trade)).afterTrade,
    }
    return tradePiece(start, this.#entered, this.#words)
  }

  #secondTrade(upToTrade: string, played: TurnConsequence): Piece {
    const ownAfter = ({ position }: TurnConsequence): Holding => atSeat(position.seats, this.#seat)
    const start: TradeStart = {
      stage: 'after',
      holding: ownAfter(played),
      prices: played.position.prices,
      holdingAfter: (trade) => ownAfter(this.#try(`${upToTrade} / ${trade}`)),
    }
    return tradePiece(start, this.#entered, this.#words)
  }
}

export const stockForm = (
  game: FormRules,
  view: TableView,
  entered: Entered,
  words: Words,
): MoveForm => checkedForm(new RowForm(game, view, entered, words).build(), words)
