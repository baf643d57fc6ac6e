/** The position as a turn notice gives it. */
import { atSeat, type Seat } from '../../../rules/seat.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type { Position, TableConsequence, TableView } from '../../../rules/stocks/model.js'
import { printShares } from '../../../rules/stocks/notation.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Board, Briefing, News } from '../presenter.js'
import { sinceOwnMove } from '../shared-parts.js'
import { cardsPanel } from './cards.js'
import { type Audience, describeConsequence, describeEffect } from './narration.js'
import { capitalLetter } from './signs.js'
import { consequencesOf, type StockTypes, type Style } from './style.js'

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
  fresh: readonly TableConsequence[],
  before: Position,
  view: TableView,
  audience: Audience,
): string[] {
  if (fresh.length === 0) return []
  const effects = fresh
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
      name: atSeat(names, index + 1),
      shares: COLOURS.map((colour) => words.number(shares[colour])),
      sharesText: words.say(
        COLOURS.some((colour) => shares[colour] > 0)
          ? 'stocks.briefing.shares'
          : 'stocks.briefing.no-shares',
        { shares: printShares(shares, words.language) },
      ),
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
  const fresh = consequencesOf(steps).filter(
    (consequence) => !(consequence.type === 'turn' && consequence.seat === reader),
  )
  const before = own?.consequences[0]?.position ?? style.opening(view.seats.length)
  return {
    stage: words.say('stocks.briefing.stage', { round: view.round, rounds: view.rounds }),
    news: fresh
      .map((consequence) => newsOf(consequence, style, audience))
      .filter(({ lines }) => lines.length > 0),
    impact: reader === null ? [] : impactOn(reader, fresh, before, view, audience),
    panels: [
      { heading: words.say('stocks.briefing.position'), ...boardOf(view, names, words) },
      ...(view.hand?.length
        ? [cardsPanel(style.pack.deck, view.hand, words.say('stocks.briefing.hand'), words)]
        : []),
    ],
  }
}
