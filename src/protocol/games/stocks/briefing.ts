/** The position as a turn notice gives it. */
import { atSeat, type Seat } from '../../../rules/seat.js'
import { type ByColour, COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type { Position, TableConsequence, TableView } from '../../../rules/stocks/model.js'
import { printShares } from '../../../rules/stocks/notation.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Board, Briefing, News, Panel } from '../presenter.js'
import { sinceOwnMove } from '../shared-parts.js'
import { cardsPanel } from './cards.js'
import { type Audience, describeConsequence, describeEffect } from './narration.js'
import { capitalLetter } from './signs.js'
import { consequencesOf, firstPositionOf, type StockTypes, type Style } from './style.js'

function newsOf(consequence: TableConsequence, style: Style, audience: Audience): News {
  const { words, names, reader } = audience
  const isCommon = consequence.type === 'settled'
  return {
    seat: isCommon ? null : consequence.seat,
    heading: words.say(isCommon ? 'stocks.briefing.answers' : 'stocks.briefing.heading', {
      name: atSeat(names, consequence.seat),
      round: consequence.round,
    }),
    notation: consequence.type === 'turn' ? style.printTurn(consequence, words.language) : null,
    lines: describeConsequence(consequence, audience, ({ seat }) => seat !== reader),
  }
}

function impactOn(
  reader: Seat,
  recent: readonly TableConsequence[],
  before: Position,
  view: TableView,
  audience: Audience,
): string[] {
  if (recent.length === 0) return []
  const effects = recent
    .flatMap((consequence) => (consequence.type === 'out' ? [] : consequence.effects))
    .filter(({ seat }) => seat === reader)
  const from = atSeat(capitalsIn(before), reader)
  const to = atSeat(view.seats, reader).capital
  const sentence = from === to ? 'stocks.briefing.same-capital' : 'stocks.briefing.capital'
  return [
    ...effects.map((effect) => describeEffect(effect, audience)),
    audience.words.say(sentence, { from, to, change: audience.words.signed(to - from) }),
  ]
}

function describeShares(shares: ByColour, words: Words): string {
  if (COLOURS.every((colour) => shares[colour] === 0)) return words.say('stocks.briefing.no-shares')
  return words.say('stocks.briefing.shares', { shares: printShares(shares, words.language) })
}

function boardOf(view: TableView, names: readonly string[], words: Words): Board {
  return {
    kind: 'board',
    scale: { from: FLOOR, to: CEILING, step: 10 },
    prices: COLOURS.map((paint) => ({
      paint,
      letter: capitalLetter(paint, words),
      name: words.say('stocks.colour.plural', { colour: paint }),
      price: String(view.prices[paint]),
    })),
    holders: view.seats.map(({ shares, cash, capital, out }, index) => ({
      seat: index + 1,
      name: words.name(atSeat(names, index + 1)),
      shares: COLOURS.map((colour) => words.number(shares[colour])),
      sharesText: describeShares(shares, words),
      money: out ? words.say(`out.${out}`) : words.say('stocks.briefing.money', { cash, capital }),
    })),
  }
}

export function stockBriefing(
  style: Style,
  { game, names }: Protocol<StockTypes>,
  words: Words,
): Omit<Briefing, 'remarks' | 'example'> {
  const { view, reader } = game
  const audience = { reader, names, words, deck: style.pack.deck }
  const { own, steps } = sinceOwnMove(game)
  const recent = consequencesOf(steps).filter(
    (consequence) => !(consequence.type === 'turn' && consequence.seat === reader),
  )
  const before = own?.consequences[0]?.position ?? firstPositionOf(style, game)
  const news = recent.map((consequence) => newsOf(consequence, style, audience))
  const panels: Panel[] = [
    { heading: words.say('stocks.briefing.position'), ...boardOf(view, names, words) },
  ]
  if (view.hand?.length) {
    panels.push(cardsPanel(style.pack.deck, view.hand, words.say('stocks.briefing.hand'), words))
  }
  return {
    stage: words.say('stocks.briefing.stage', { round: view.round, rounds: view.rounds }),
    news: news.filter(({ lines }) => lines.length > 0),
    impact: reader === null ? [] : impactOn(reader, recent, before, view, audience),
    panels,
  }
}
