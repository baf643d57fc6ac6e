/** The position as a turn notice gives it. */

import { cardNamed, inDeckOrder } from '../../rules/aktsioner/card.js'
import { COLOURS } from '../../rules/aktsioner/colour.js'
import { capitalsIn, openingPosition } from '../../rules/aktsioner/market.js'
import type { Event, View } from '../../rules/aktsioner/model.js'
import { printShares, printTurn } from '../../rules/aktsioner/notation.js'
import { type Aktsioner, isLastRound } from '../../rules/aktsioner/state.js'
import { atSeat, type Seat } from '../../rules/seat.js'
import type { Words } from '../../text/words.js'
import type { Briefing, News } from '../presenter.js'
import type { Protocol } from '../protocol.js'
import { exampleFor } from './example.js'
import { type Audience, describeEffect, describeEvent } from './narration.js'
import { capitalLetter, cardText, typeset } from './signs.js'

function newsOf(event: Event, view: View, audience: Audience): News {
  const { words, names, reader } = audience
  return {
    seat: event.seat,
    heading: words.say('aktsioner.briefing.heading', { name: atSeat(names, event.seat), round: event.round }),
    notation: event.type === 'turn' ? printTurn(event, view.options, words.language) : null,
    lines: describeEvent(event, audience, ({ seat }) => seat !== reader),
  }
}

function impactOn(
  reader: Seat,
  fresh: readonly Event[],
  own: Event | undefined,
  view: View,
  audience: Audience,
): string[] {
  if (fresh.length === 0) return []
  const effects = fresh
    .flatMap((event) => (event.type === 'turn' ? event.effects : []))
    .filter(({ seat }) => seat === reader)
  const from = atSeat(capitalsIn(own?.position ?? openingPosition(view.seats.length)), reader)
  const to = atSeat(view.seats, reader).capital
  const sentence = from === to ? 'aktsioner.briefing.same-capital' : 'aktsioner.briefing.capital'
  return [
    ...effects.map((effect) => describeEffect(effect, audience)),
    audience.words.say(sentence, { from, to, change: audience.words.signed(to - from) }),
  ]
}

function remarksOn(view: View, words: Words): string[] {
  if (!isLastRound(view)) return view.round === view.rounds - 1 ? [words.say('aktsioner.briefing.last-trade')] : []
  return [
    words.say(
      view.options.lastMoveCompensation ? 'aktsioner.briefing.last-round' : 'aktsioner.briefing.last-round-unpaid',
    ),
  ]
}

export function briefing({ game, names }: Protocol<Aktsioner>, words: Words): Briefing {
  const { view, reader } = game
  const audience = { reader, names, words }
  const events = game.steps.flatMap((step) => step.events)
  const ownIndex = events.findLastIndex(({ type, seat }) => type === 'turn' && seat === reader)
  const fresh = events.slice(ownIndex + 1)
  // Someone may have left the game while the reader was thinking, after the last notice went out.
  const ownStep = game.steps.findLast(({ action }) => action.kind === 'move' && action.seat === reader)
  const missed = game.steps
    .filter((step) => step.turn === ownStep?.turn && step !== ownStep)
    .flatMap((step) => step.events)
  const isAwaited = reader !== null && game.awaiting.includes(reader)
  return {
    stage: words.say('aktsioner.briefing.stage', { round: view.round, rounds: view.rounds }),
    news: [...missed, ...fresh].map((event) => newsOf(event, view, audience)),
    impact: reader === null ? [] : impactOn(reader, fresh, events[ownIndex], view, audience),
    prices: COLOURS.map((paint) => ({
      paint,
      letter: capitalLetter(paint, words),
      name: words.say('aktsioner.colour.plural', { colour: paint }),
      price: String(view.prices[paint]),
    })),
    holders: view.seats.map(({ shares, cash, capital, out }, index) => ({
      seat: index + 1,
      name: atSeat(names, index + 1),
      shares: COLOURS.map((colour) => words.number(shares[colour])),
      sharesText: words.say(
        COLOURS.some((colour) => shares[colour] > 0) ? 'aktsioner.briefing.shares' : 'aktsioner.briefing.no-shares',
        { shares: printShares(shares, words.language) },
      ),
      money: out ? words.say(`aktsioner.out.${out}`) : words.say('aktsioner.briefing.money', { cash, capital }),
    })),
    hand: inDeckOrder(view.hand ?? [])
      .map(cardNamed)
      .map((card) => ({
        text: cardText(card, words),
        paint: card.colour,
        detail: words.say('aktsioner.briefing.free', {
          count: card.free.length,
          figures: typeset(card.free.join(', ')),
        }),
      })),
    remarks: isAwaited ? remarksOn(view, words) : [],
    example: isAwaited ? exampleFor(view, words) : null,
  }
}
