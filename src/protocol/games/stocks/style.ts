/** What Aktsioner and Broker each tell the presenter that they share. */

import type { Step } from '../../../rules/game.js'
import type { GameTypes } from '../../../rules/ruleset.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { CardSetup } from '../../../rules/stocks/hands.js'
import type {
  Deal,
  Position,
  TableConsequence,
  TableView,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import type { Language } from '../../../support/language.js'

/** A sealed answer, which the blank shows only once it is settled. */
interface AnswerConsequence {
  readonly type: 'answer'
  readonly position: Position
}

export interface StockTypes extends GameTypes {
  deal: Deal
  view: TableView
  consequence: TableConsequence | AnswerConsequence
}

export interface Style {
  readonly pack: CardSetup
  opening(seatCount: number): Position
  hasTrades(round: number): boolean
  printTurn(turn: TurnConsequence, language: Language): string
  /** Under which key the game's own legend stands. */
  readonly legend: 'aktsioner.legend' | 'aktsioner.calm-legend' | 'broker.legend'
  /** Whether a price can be aimed below the floor. */
  readonly zeroes: boolean
}

export type StockGame = SeenGame<StockTypes>

export const firstPositionOf = (style: Style, { setup }: StockGame): Position =>
  setup.deal.start?.position ?? style.opening(setup.seatCount)

export const consequencesOf = (steps: readonly Step<StockTypes>[]): TableConsequence[] =>
  steps.flatMap(({ consequences }) =>
    consequences.filter((consequence) => consequence.type !== 'answer'),
  )
