/** What each game supplies so that people can read it. Like the rules, it works from what one reader may see. */
import type { Step } from '../rules/game.js'
import type { GameTypes, Preview } from '../rules/ruleset.js'
import type { Seat } from '../rules/seat.js'
import type { SeenGame } from '../rules/seen-game.js'
import type { Words } from '../text/words.js'
import type { Protocol } from './protocol.js'
import type { Paint, SheetBody } from './sheet.js'

export interface News {
  readonly seat: Seat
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

/** All that a player needs to choose a move, shaped for a narrow screen. */
export interface Briefing {
  /** Such as "turn 3 of 10". */
  readonly stage: string
  /** What the others did since the reader last moved. */
  readonly news: readonly News[]
  /** What that did to the reader. */
  readonly impact: readonly string[]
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
  readonly hand: readonly { readonly text: string; readonly paint: Paint; readonly detail: string }[]
  readonly remarks: readonly string[]
  /** A legal move in the reader's notation, with what it means; `null` unless the reader is awaited. */
  readonly example: Example | null
}

export interface Presenter<T extends GameTypes = GameTypes> {
  describeOptions(options: T['options'], words: Words): string[]
  /** Each seat's score now, and the word for it if it is out. */
  standings(game: SeenGame<T>, words: Words): { score: number; out: string | null }[]
  sheetBody(protocol: Protocol<T>, words: Words): SheetBody
  briefing(protocol: Protocol<T>, words: Words): Briefing
  /** A move shown back in words before it counts. */
  describePreview(preview: Preview<T>, names: readonly string[], words: Words): string[]

  // The game's own parts of `protocol.json`.
  positionAfter(step: Step<T>): unknown
  summary(game: SeenGame<T>): Record<string, unknown>
}
