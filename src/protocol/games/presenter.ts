/** What each game supplies so that people can read it. It works from one reader's view. */
import type { Step } from '../../rules/game.js'
import type { GameTypes, Preview } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { Words } from '../../support/words.js'
import type { Protocol } from '../protocol.js'
import type { Paint, SheetBody } from '../sheet/sheet.js'
import type { ConditionForm, Entered, MoveForm } from './move-form.js'

export interface News {
  /** `null` for what befell everyone. */
  readonly seat: Seat | null
  readonly heading: string
  /** The move in the reader's notation, if the step was one. */
  readonly notation: string | null
  readonly lines: readonly string[]
}

export interface Example {
  readonly text: string
  readonly lesson: string
  /** The example part by part, for one who has never played. */
  readonly steps: readonly string[]
}

export interface Board {
  readonly kind: 'board'
  readonly scale: { readonly from: number; readonly to: number; readonly step: number }
  readonly prices: readonly {
    readonly paint: Paint
    readonly letter: string
    readonly name: string
    readonly price: string
  }[]
  readonly holders: readonly {
    readonly seat: Seat
    readonly name: string
    /** In the order of `prices`. */
    readonly shares: readonly string[]
    readonly sharesText: string
    readonly money: string
  }[]
}

export interface Hand {
  readonly kind: 'hand'
  readonly hand: readonly {
    readonly text: string
    readonly paint: Paint
    readonly detail: string
  }[]
}

export interface Table {
  readonly kind: 'table'
  readonly lead?: string
  readonly columns: readonly { readonly text: string; readonly paint?: Paint }[]
  /** `text` says the row in words, for plain text. */
  readonly rows: readonly {
    readonly seat?: Seat
    readonly cells: readonly string[]
    readonly text: string
  }[]
}

/** One part of a position. */
export type Panel = { readonly heading: string } & (Board | Hand | Table)

/** All that a player needs to choose a move, shaped for a narrow screen. */
export interface Briefing {
  /** Such as "turn 3 of 10". */
  readonly stage: string
  /** What the others did since the reader last moved. */
  readonly news: readonly News[]
  /** What that did to the reader. */
  readonly impact: readonly string[]
  readonly panels: readonly Panel[]
  readonly remarks: readonly string[]
  /** A legal move with its meaning; `null` unless the reader is awaited. */
  readonly example: Example | null
}

/**
 * What a sheet is for. `protocol` records a game. `empty` is to be printed and played on, and shows
 * nothing of the deal. `row` shows only some steps, such as a previewed move.
 */
export type Purpose = 'protocol' | 'empty' | 'row'

export interface Presenter<T extends GameTypes = GameTypes> {
  describeOptions(options: T['options'], words: Words): string[]
  /** About how many turns a game for two takes, one after another. */
  turnsForTwo(options: T['options']): number
  /** Each seat's score now, unless it is secret, and the word for it if it is out. */
  standings(game: SeenGame<T>, words: Words): { score: number | null; out: string | null }[]
  sheetBody(protocol: Protocol<T>, words: Words, purpose: Purpose): SheetBody
  briefing(protocol: Protocol<T>, words: Words): Briefing
  /** A move shown back in words before it counts. */
  describePreview(preview: Preview<T>, names: readonly string[], words: Words): string[]

  /** For a reader who is awaited. */
  moveForm(view: T['view'], entered: Entered, words: Words): MoveForm
  conditionForm?(view: T['view'], words: Words): ConditionForm
  /** The cards that the reader has not seen. */
  unseen?(view: T['view'], words: Words): Panel
  /** The reader's standing order in words, if they have one that `resume` ends. */
  standingOrder?(view: T['view'], words: Words): string | null
  /** The game's cards or tables, for its rules page. */
  reference(words: Words): Panel[]

  // The game's own parts of `protocol.json`.
  positionAfter(step: Step<T>): unknown
  summary(game: SeenGame<T>): Record<string, unknown>
}
