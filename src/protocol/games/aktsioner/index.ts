import { FORMATS, USUAL_FORMAT } from '../../../rules/aktsioner/constants.js'
import { DECK } from '../../../rules/aktsioner/deck.js'
import type { Options, View } from '../../../rules/aktsioner/model.js'
import { aktsionerMoves } from '../../../rules/aktsioner/moves.js'
import { parseMove, printMove, printTurn } from '../../../rules/aktsioner/notation.js'
import {
  type Aktsioner,
  cardSetupOf,
  isLastRound,
  startingPosition,
} from '../../../rules/aktsioner/state.js'
import { unwrap } from '../../../support/outcome.js'
import type { Words } from '../../../support/words.js'
import { choice, type Entered, type MoveForm } from '../move-form.js'
import type { Presenter } from '../presenter.js'
import { isAwaited } from '../shared-parts.js'
import { stockBriefing } from '../stocks/briefing.js'
import { deckPanel, unseenPanel } from '../stocks/cards.js'
import { stockConditionForm } from '../stocks/condition-form.js'
import { exampleFor } from '../stocks/example.js'
import { stockForm } from '../stocks/form.js'
import { describePreview } from '../stocks/narration.js'
import { stockSheet } from '../stocks/sheet.js'
import type { Style } from '../stocks/style.js'
import { stockSummary } from '../stocks/summary.js'

const styleOf = (options: Options): Style => ({
  pack: cardSetupOf(options),
  opening: startingPosition,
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
  const say = words.under('aktsioner.remark')
  const remarks: string[] = []
  if (isLastRound(view)) {
    remarks.push(say(view.options.lastMoveCompensation ? 'last-round' : 'last-round-unpaid'))
  } else if (view.round === view.rounds - 1) {
    remarks.push(say('last-trade'))
  }
  if (view.orders && view.round === 1) remarks.push(words.say('aktsioner.calm'))
  return [...remarks, ...orderRemarks(view, words)]
}

function moveForm(view: View, entered: Entered, words: Words): MoveForm {
  const game = { rules: aktsionerMoves, style: styleOf(view.options) }
  const index = (view.you ?? 0) - 1
  const standing = view.orders?.[index]
  if (!standing) return stockForm(game, view, entered, words)

  const say = words.under('aktsioner.form')
  const options = (['cash', 'top-up'] as const).map((value) => ({ value, label: say(value) }))
  const order = choice(entered, 'order', say('order'), options, standing)
  // A new order acts on this very card, so the form is worked out as if it stood already.
  const ordered: View = {
    ...view,
    orders: view.orders?.with(index, order.value === 'cash' ? 'cash' : 'top-up'),
  }
  const { parts, move } = stockForm(game, ordered, entered, words)
  const isNewOrder = order.value !== standing
  return {
    parts: [...parts, { title: say('title'), fields: [order], notes: [] }],
    move: 'text' in move && isNewOrder ? { text: `${move.text} ${order.value}` } : move,
  }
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
    const canonical = (text: string): string =>
      printMove(view, unwrap(parseMove(view, text)), words.language)
    const briefing = stockBriefing(styleOf(view.options), protocol, words)
    if (!isAwaited(protocol.game)) return { ...briefing, remarks: [], example: null }
    const shared = exampleFor(DECK, view, isLastRound(view) ? null : canonical, words)
    const lock = isLastRound(view) ? [] : [words.say('aktsioner.lock')]
    const example = shared && { ...shared, steps: [...shared.steps, ...lock] }
    return { ...briefing, remarks: remarksOn(view, words), example }
  },
  describePreview(preview, names, words) {
    const hasOrder = preview.consequences.some(
      (consequence) => consequence.type === 'turn' && consequence.move.order,
    )
    return [
      ...describePreview(DECK, preview, names, words),
      ...(hasOrder ? orderRemarks(preview.view, words) : []),
    ]
  },
  moveForm,
  conditionForm: (view, words) => stockConditionForm(styleOf(view.options), view, words),
  unseen: (view, words) => unseenPanel(cardSetupOf(view.options), view, words),
  reference: (words) => [deckPanel(cardSetupOf({ format: USUAL_FORMAT }), words)],
  summary: (game) => ({ format: game.setup.options.format, ...stockSummary.summary(game) }),
}
