import { MONTHS } from '../../../rules/business/constants.js'
import { deckOf } from '../../../rules/business/options.js'
import type { Business } from '../../../rules/business/state.js'
import { seatsUpTo } from '../../../rules/seat.js'
import type { Presenter } from '../presenter.js'
import { briefing, cardPanel } from './briefing.js'
import { moveForm } from './form.js'
import { cashOf } from './history.js'
import { describePreview } from './narration.js'
import { sheetBody } from './sheet.js'

export const businessPresenter: Presenter<Business> = {
  describeOptions: ({ payouts, deck }, words) => [
    words.say('business.format', { payouts }),
    ...(deck ? [words.say('business.own-deck')] : []),
  ],
  standings: (game, words) =>
    game.view.seats.map(({ out }, index) => ({
      score: cashOf(game, index + 1),
      out: out && words.say(`out.${out}`),
    })),
  turnsForTwo: () => 2 * MONTHS,
  sheetBody,
  briefing,
  describePreview,
  moveForm,
  reference: (words) =>
    deckOf({ payouts: 'standard' }).cards.map((card, index) =>
      cardPanel(words.say('business.form.card', { card: index + 1 }), card, 1, words),
    ),
  // A sealed answer changes nothing. The last answer to arrive brings all that was settled.
  positionAfter: ({ consequences }) => ({
    settled: consequences.filter(({ type }) => type !== 'answer'),
  }),
  summary: (game) => ({
    months: game.setup.deal.cards,
    draws: game.setup.deal.draws,
    rolls: game.setup.deal.rolls,
    capitals: seatsUpTo(game.setup.seatCount).map((seat) => cashOf(game, seat)),
    bankrupt: [],
  }),
}
