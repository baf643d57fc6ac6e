import { broker } from '../../../rules/broker/index.js'
import { CARD_SETUP, KEEP_PRICE, type View } from '../../../rules/broker/model.js'
import { parseMove, printKeep, printMove, printTurn } from '../../../rules/broker/notation.js'
import {
  type Broker,
  playsLastCard,
  startingPosition,
  stateFromView,
} from '../../../rules/broker/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { printShares } from '../../../rules/stocks/notation.js'
import { unwrap } from '../../../support/outcome.js'
import type { Words } from '../../../support/words.js'
import { type Entered, type MoveForm, noneOrAll } from '../move-form.js'
import type { Briefing, Panel, Presenter } from '../presenter.js'
import { isAwaited } from '../shared-parts.js'
import { stockBriefing } from '../stocks/briefing.js'
import { deckPanel, unseenPanel } from '../stocks/cards.js'
import { exampleFor } from '../stocks/example.js'
import { sharesStepper, sharesText, stockConditionForm, stockForm } from '../stocks/form.js'
import { describePreview } from '../stocks/narration.js'
import { stockSheet } from '../stocks/sheet.js'
import { capitalLetter } from '../stocks/signs.js'
import type { Style } from '../stocks/style.js'
import { stockSummary } from '../stocks/summary.js'

const STYLE: Style = {
  pack: CARD_SETUP,
  opening: startingPosition,
  hasTrades: () => true,
  printTurn: (turn, language) => printTurn({ ...turn, move: { keep: {}, ...turn.move } }, language),
  legend: 'broker.legend',
  zeroes: true,
}

const bankPanel = ({ bank }: View, words: Words): Panel => ({
  kind: 'table',
  heading: words.say('broker.bank'),
  columns: COLOURS.map((paint) => ({ text: capitalLetter(paint, words), paint })),
  rows: [
    {
      cells: COLOURS.map((colour) => String(bank[colour])),
      text: printShares(bank, words.language),
    },
  ],
})

function askToKeep(
  view: View,
  seat: Seat,
  words: Words,
): Pick<Briefing, 'stage' | 'remarks' | 'example'> {
  const { shares, cash } = atSeat(view.seats, seat)
  const sunk = (view.question?.colours ?? []).filter((colour) => shares[colour] > 0)
  const most = Math.min(
    Math.floor(cash / KEEP_PRICE),
    sunk.reduce((sum, colour) => sum + shares[colour], 0),
  )
  const lots = sunk
    .map((colour) => words.say('stocks.colour.counted', { colour, count: shares[colour] }))
    .join(', ')
  const keep = Object.fromEntries(
    sunk.slice(0, 1).map((colour) => [colour, Math.min(most, shares[colour])]),
  )
  return {
    stage: words.say('broker.question.stage'),
    remarks: [words.say('broker.question.asked', { lots, cash, most })],
    example: {
      text: printKeep(keep, words.language),
      lesson: words.say('broker.question.lesson'),
      steps: [],
    },
  }
}

function askToMove(view: View, seat: Seat, words: Words): Pick<Briefing, 'remarks' | 'example'> {
  const canonical = (text: string): string =>
    printMove(view, unwrap(parseMove(view, text)), words.language)
  const isLast = playsLastCard(stateFromView(view), seat)
  const canSink = COLOURS.some(
    (colour) => view.prices[colour] < 60 && atSeat(view.seats, seat).shares[colour] > 0,
  )
  const example = exampleFor(
    CARD_SETUP.deck,
    view,
    (text) => canonical(isLast ? text.replace(/^\S+/, '-') : text),
    words,
  )
  return {
    remarks: isLast
      ? [words.say('broker.last-card')]
      : canSink
        ? [words.say('broker.own-keep')]
        : [],
    example: example && {
      ...example,
      steps: isLast ? [] : [...example.steps, words.say('broker.bans')],
    },
  }
}

function keepForm(view: View, entered: Entered, words: Words): MoveForm {
  const { shares, cash } = atSeat(view.seats, view.you ?? 1)
  const sunk = (view.question?.colours ?? []).filter((colour) => shares[colour] > 0)
  const fields = sunk.map((colour) => {
    const most = Math.min(shares[colour], Math.floor(cash / KEEP_PRICE))
    const shortcuts = noneOrAll(`keep.${colour}`, most, (key) => words.say(`stocks.form.${key}`))
    return sharesStepper(entered, 'keep', colour, 0, words, {
      shortcuts,
      hint: words.say('stocks.form.keep', { held: shares[colour] }),
    })
  })
  return {
    parts: [{ title: words.say('broker.question.title'), fields, notes: [] }],
    move: { text: `keep ${sharesText(fields, words)}` },
  }
}

export const brokerPresenter: Presenter<Broker> = {
  ...stockSummary,
  describeOptions: (_, words) => [words.say('broker.format')],
  turnsForTwo: () => 2 * Object.values(CARD_SETUP.hand).reduce((sum, cards) => sum + cards),
  sheetBody: (protocol, words) => stockSheet(STYLE, protocol, words),
  briefing(protocol, words) {
    const { view } = protocol.game
    const briefing = stockBriefing(STYLE, protocol, words)
    const asked =
      isAwaited(protocol.game) &&
      view.you &&
      (view.question ? askToKeep : askToMove)(view, view.you, words)
    return {
      ...briefing,
      panels: briefing.panels.toSpliced(1, 0, bankPanel(view, words)),
      remarks: [],
      example: null,
      ...(asked || {}),
    }
  },
  moveForm: (view, entered, words) =>
    view.question
      ? keepForm(view, entered, words)
      : stockForm({ rules: broker, style: STYLE, keepWord: 'keep' }, view, entered, words),
  conditionForm: (view, words) => stockConditionForm(STYLE, view, words),
  unseen: (view, words) => unseenPanel(CARD_SETUP, view, words),
  reference: (words) => [deckPanel(CARD_SETUP, words)],
  describePreview(preview, names, words) {
    const { question, you } = preview.view
    const asked =
      question?.mover === you ? (question?.seats ?? []).map((seat) => atSeat(names, seat)) : []
    return [
      ...describePreview(CARD_SETUP.deck, preview, names, words),
      ...(asked.length > 0
        ? [words.say('broker.question.will-ask', { names: words.list(asked) })]
        : []),
    ]
  },
}
