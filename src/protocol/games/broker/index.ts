import { CARD_SETUP, KEEP_PRICE } from '../../../rules/broker/constants.js'
import type { View } from '../../../rules/broker/model.js'
import { brokerMoves } from '../../../rules/broker/moves.js'
import { parseMove, printKeep, printMove, printTurn } from '../../../rules/broker/notation.js'
import {
  type Broker,
  playsLastCard,
  startingPosition,
  stateFromView,
} from '../../../rules/broker/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { printShares } from '../../../rules/stocks/notation.js'
import { unwrap } from '../../../support/outcome.js'
import type { Words } from '../../../support/words.js'
import { sum } from '../../lists.js'
import { type ConditionForm, checkedForm, type Entered, type MoveForm } from '../move-form.js'
import type { Briefing, Panel, Presenter } from '../presenter.js'
import { isAwaited } from '../shared-parts.js'
import { stockBriefing } from '../stocks/briefing.js'
import { deckPanel, unseenPanel } from '../stocks/cards.js'
import { nextRoundOf, stockConditionForm } from '../stocks/condition-form.js'
import { exampleFor } from '../stocks/example.js'
import { stockForm } from '../stocks/form.js'
import { describePreview } from '../stocks/narration.js'
import { keepSteppers, sharesText } from '../stocks/share-fields.js'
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

/** Below this price, the next card may zero a colour. */
const SAFE_PRICE = 60

type Request = Pick<Briefing, 'remarks' | 'example'>

/** The zeroed colours that the question is about, of which the seat has shares. */
function zeroedColours(view: View, seat: Seat): Colour[] {
  const { shares } = atSeat(view.seats, seat)
  return view.question?.colours.filter((colour) => shares[colour] > 0) ?? []
}

function askToKeep(view: View, seat: Seat, words: Words): Request & Pick<Briefing, 'stage'> {
  const { shares, cash } = atSeat(view.seats, seat)
  const zeroed = zeroedColours(view, seat)
  const held = sum(zeroed.map((colour) => shares[colour]))
  const most = Math.min(Math.floor(cash / KEEP_PRICE), held)
  const lots = zeroed.map((colour) =>
    words.say('stocks.colour.counted', { colour, count: shares[colour] }),
  )
  const [first] = zeroed
  const keep = first ? { [first]: Math.min(most, shares[first]) } : {}
  const say = words.under('broker.question')
  return {
    stage: say('stage'),
    remarks: [say('asked', { lots: lots.join(', '), cash, most })],
    example: { text: printKeep(keep, words.language), lesson: say('lesson'), steps: [] },
  }
}

function askToMove(view: View, seat: Seat, words: Words): Request {
  const isLast = playsLastCard(stateFromView(view), seat)
  const canonical = (text: string): string => {
    // The example for a last card leaves its first trade out.
    const legal = isLast ? text.replace(/^\S+/, '-') : text
    return printMove(view, unwrap(parseMove(view, legal)), words.language)
  }
  const example = exampleFor(CARD_SETUP.deck, view, canonical, words)
  if (isLast) {
    return {
      remarks: [words.say('broker.last-card')],
      example: example && { ...example, steps: [] },
    }
  }
  const { shares } = atSeat(view.seats, seat)
  const isAtRisk = COLOURS.some((colour) => view.prices[colour] < SAFE_PRICE && shares[colour] > 0)
  return {
    remarks: isAtRisk ? [words.say('broker.own-keep')] : [],
    example: example && { ...example, steps: [...example.steps, words.say('broker.bans')] },
  }
}

function keepForm(view: View, entered: Entered, words: Words): MoveForm {
  const seat = view.you ?? 1
  const { shares, cash } = atSeat(view.seats, seat)
  const colours = zeroedColours(view, seat)
  const affordable = Math.floor(cash / KEEP_PRICE)
  const fields = keepSteppers(entered, { colours, shares, affordable }, words)
  const notes = [words.say('broker.question.affordable', { cash, affordable })]
  const parts = [{ title: words.say('broker.question.title'), fields, notes }]
  return checkedForm({ parts, move: { text: `keep ${sharesText(fields, words)}` } }, words)
}

const FORM_RULES = {
  rules: brokerMoves,
  style: STYLE,
  keeping: { word: 'keep', price: KEEP_PRICE },
}

function conditionForm(view: View, words: Words): ConditionForm {
  const state = { ...stateFromView(view), round: nextRoundOf(view) }
  return stockConditionForm(STYLE, view, words, { mayBuy: !playsLastCard(state, state.mover) })
}

export const brokerPresenter: Presenter<Broker> = {
  ...stockSummary,
  describeOptions: (_, words) => [words.say('broker.format')],
  turnsForTwo: () => 2 * sum(Object.values(CARD_SETUP.hand)),
  sheetBody: (protocol, words) => stockSheet(STYLE, protocol, words),
  briefing(protocol, words) {
    const { view } = protocol.game
    const briefing = stockBriefing(STYLE, protocol, words)
    const panels = briefing.panels.toSpliced(1, 0, bankPanel(view, words))
    if (!isAwaited(protocol.game) || !view.you) {
      return { ...briefing, panels, remarks: [], example: null }
    }
    const ask = view.question ? askToKeep : askToMove
    return { ...briefing, panels, ...ask(view, view.you, words) }
  },
  moveForm: (view, entered, words) =>
    view.question ? keepForm(view, entered, words) : stockForm(FORM_RULES, view, entered, words),
  conditionForm,
  unseen: (view, words) => unseenPanel(CARD_SETUP, view, words),
  reference: (words) => [deckPanel(CARD_SETUP, words)],
  describePreview(preview, names, words) {
    const { question, you } = preview.view
    const lines = describePreview(CARD_SETUP.deck, preview, names, words)
    if (!question || question.mover !== you || question.seats.length === 0) return lines
    const asked = question.seats.map((seat) => atSeat(names, seat))
    return [...lines, words.say('broker.question.will-ask', { names: words.list(asked) })]
  },
}
