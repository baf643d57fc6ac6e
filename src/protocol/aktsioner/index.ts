import { DECK } from '../../rules/aktsioner/deck.js'
import { aktsioner } from '../../rules/aktsioner/index.js'
import { FORMATS, type Options, type View } from '../../rules/aktsioner/model.js'
import { parseMove, printMove, printTurn } from '../../rules/aktsioner/notation.js'
import { type Aktsioner, isLastRound, opening, packOf } from '../../rules/aktsioner/state.js'
import { unwrap } from '../../rules/outcome.js'
import type { Words } from '../../text/words.js'
import { choice } from '../move-form.js'
import type { Presenter } from '../presenter.js'
import { isAwaited } from '../shared-parts.js'
import { stockBriefing } from '../stocks/briefing.js'
import { countedPanel, unseenCards, wholeDeck } from '../stocks/cards.js'
import { exampleFor } from '../stocks/example.js'
import { stockConditionForm, stockForm } from '../stocks/form.js'
import { describePreview } from '../stocks/narration.js'
import { stockSheet } from '../stocks/sheet.js'
import type { Style } from '../stocks/style.js'
import { stockSummary } from '../stocks/summary.js'

const styleOf = (options: Options): Style => ({
  pack: packOf(options),
  opening,
  hasTrades: (round) => !isLastRound({ round, options }),
  printTurn: (turn, language) => printTurn(turn, options, language),
  legend: options.avoidZeroing ? 'aktsioner.calm-legend' : 'aktsioner.legend',
  zeroes: !options.avoidZeroing,
})

function orderRemarks({ orders, you }: View, words: Words): string[] {
  const order = orders?.[(you ?? 0) - 1]
  return order ? [words.say(`aktsioner.order.${order}`)] : []
}

function remarksOn(view: View, words: Words): string[] {
  const ending = view.options.lastMoveCompensation ? 'last-round' : 'last-round-unpaid'
  const key = isLastRound(view) ? ending : view.round === view.rounds - 1 && 'last-trade'
  return [
    ...(key ? [words.say(`aktsioner.remark.${key}`)] : []),
    ...(view.orders && view.round === 1 ? [words.say('aktsioner.calm')] : []),
    ...orderRemarks(view, words),
  ]
}

export const aktsionerPresenter: Presenter<Aktsioner> = {
  ...stockSummary,
  describeOptions: ({ format, lastMoveCompensation, avoidZeroing }, words) => [
    words.say('aktsioner.format', FORMATS[format]),
    ...(lastMoveCompensation ? [] : [words.say('aktsioner.no-last-compensation')]),
    ...(avoidZeroing ? [words.say('aktsioner.avoid-zeroing')] : []),
  ],
  turnsForTwo: ({ format }) => 2 * FORMATS[format].rounds,
  sheetBody: (protocol, words) => stockSheet(styleOf(protocol.game.setup.options), protocol, words),
  briefing(protocol, words) {
    const { view } = protocol.game
    const canonical = (text: string): string => printMove(view, unwrap(parseMove(view, text)), words.language)
    const asks = isAwaited(protocol.game)
    return {
      ...stockBriefing(styleOf(view.options), protocol, words),
      remarks: asks ? remarksOn(view, words) : [],
      example: asks ? exampleFor(DECK, view, isLastRound(view) ? null : canonical, words) : null,
    }
  },
  describePreview(preview, names, words) {
    const hasOrder = preview.events.some((event) => event.type === 'turn' && event.move.order)
    return [...describePreview(DECK, preview, names, words), ...(hasOrder ? orderRemarks(preview.view, words) : [])]
  },
  moveForm(view, entered, words) {
    const form = stockForm({ rules: aktsioner, style: styleOf(view.options) }, view, entered, words)
    const standing = view.orders?.[(view.you ?? 0) - 1]
    if (!standing) return form
    const say = (key: string): string => words.say(`aktsioner.form.${key}`)
    const order = choice(
      entered,
      'order',
      say('order'),
      ['cash', 'top-up'].map((value) => ({ value, label: say(value) })),
      standing,
    )
    const parts = (own: typeof form): typeof form.parts => [
      ...own.parts,
      { title: say('title'), fields: [order], notes: [] },
    ]
    if (order.value === standing) return { ...form, parts: parts(form) }
    // The new order acts on this very card, so the form is worked out as if it stood already.
    const orders = view.orders?.with((view.you ?? 0) - 1, standing === 'cash' ? 'top-up' : 'cash')
    const ordered: View = { ...view, orders }
    const changed = stockForm({ rules: aktsioner, style: styleOf(view.options) }, ordered, entered, words)
    return {
      parts: parts(changed),
      move: 'text' in changed.move ? { text: `${changed.move.text} ${order.value}` } : changed.move,
    }
  },
  conditionForm: (view, words) => stockConditionForm(styleOf(view.options), view, words),
  unseen: (view, words) =>
    countedPanel(
      packOf(view.options),
      unseenCards(packOf(view.options), view),
      words.say('stocks.form.unseen'),
      words,
      false,
    ),
  reference: (words) =>
    aktsioner.presets
      .slice(0, 1)
      .map(packOf)
      .map((pack) => countedPanel(pack, wholeDeck(pack), words.say('stocks.form.deck'), words, true)),
  summary: (game) => ({ format: game.setup.options.format, ...stockSummary.summary(game) }),
}
