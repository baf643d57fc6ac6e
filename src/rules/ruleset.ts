/**
 * The contract between a game's rules and everything else. Every method is pure, and every value
 * is plain JSON data. `game.ts` builds on it what all games share: turn numbers, sealed answers,
 * take-backs and agreed endings.
 */

import type { ZodType } from 'zod'
import type { Language } from '../support/language.js'
import type { Outcome, Refused } from '../support/outcome.js'
import type { PrefixOf, SentenceKey } from '../support/sentence-types.js'
import type { Chance } from './chance.js'
import type { Guess } from './plain/doubt.js'
import type { Lexicon } from './plain/lexicon.js'
import type { Token } from './plain/tokens.js'
import type { Reader, Seat } from './seat.js'

/** Such as `broker`. An id exists once templates/words has its `name`, `about` and `rules`. */
export type RulesetId = PrefixOf<SentenceKey, 'name'> &
  PrefixOf<SentenceKey, 'about'> &
  PrefixOf<SentenceKey, 'rules'>

export interface GameTypes {
  options: unknown
  /** What chance gave at the start. Parts may be unknown, as in a game copied from paper. */
  deal: unknown
  /** Holds the secrets, and never leaves `rules`. */
  state: unknown
  move: unknown
  /** What one reader may see: a type of its own, never a state with fields removed. */
  view: unknown
  /** What a step did. It becomes public when its turn closes, so it must hold no lasting secret. */
  consequence: unknown
}

export type Withdrawal = 'resign' | 'timeout'

export const END_REASONS = [
  'played-out',
  'bankruptcy',
  'resignation',
  'timeout',
  'agreed-draw',
  'ruling',
] as const
export type EndReason = (typeof END_REASONS)[number]

export interface Standing {
  readonly score: number
  /** `null` while the seat is in the game; otherwise 1 for the first to go out, 2 for the next. */
  readonly outOrder: number | null
}

export interface Setup<T extends GameTypes = GameTypes> {
  readonly options: T['options']
  readonly seatCount: number
  readonly deal: T['deal']
}

export interface Transition<T extends GameTypes> {
  readonly state: T['state']
  readonly consequences: readonly T['consequence'][]
}

export interface Preview<T extends GameTypes = GameTypes> {
  readonly view: T['view']
  readonly consequences: readonly T['consequence'][]
}

/** An option that is no choice, tick or number, such as a whole deck. A form takes it as text. */
export interface TextOption {
  /** For a player to edit. `undefined` gives the default. */
  write(value: unknown, language: Language): string
  /** Gives `undefined` for an empty text, and for one that comes to the default. */
  read(text: string): Outcome<unknown>
}

/** A `Key: value` line of a protocol's header. `seat` is the number in a key such as `Hand 2`. */
export interface HeaderField {
  readonly key: string
  readonly seat?: Seat
  readonly value: string
}

/**
 * "If the move before mine is this, I play that." Both are text: they are read when their position
 * has come.
 */
export interface ConditionalLine {
  readonly if: string
  readonly play: string
}

/**
 * These take the mover's view, so that no answer of theirs can depend on a secret. They also run in
 * the browser, so a game keeps them in `moves.ts`, which imports neither schemas nor chance.
 */
export interface MoveRules<T extends GameTypes = GameTypes> {
  parseMove(view: T['view'], text: string): Outcome<T['move']>
  /** The canonical text of a move that `preview` accepts. */
  printMove(view: T['view'], move: T['move'], language: Language): string
  /** What a move would come to, up to the first reveal, draw or roll. */
  preview(view: T['view'], move: T['move']): Outcome<Preview<T>>
}

/** For a game that can start from a position. The position is a part of its deal. */
export interface Positions<T extends GameTypes = GameTypes> {
  /** More header keys. `Position`, the `round.seat` that is to move, is always among them. */
  readonly keys: Readonly<Record<string, readonly string[]>>
  /** Whether this line shows that a position is meant, even with no `Position` line. */
  isImpliedBy(field: HeaderField): boolean
  /** Public, and `null` for a game from its usual start. */
  startOf(setup: Setup<T>): object | null
  /** A game that begins where this one stands; `null` if this one is over. */
  setupAt(state: T['state']): Setup<T> | null
  /** Deals the cards that the position leaves unknown. */
  dealTheRest(setup: Setup<T>, chance: Chance): T['deal']
}

export interface Ruleset<T extends GameTypes = GameTypes> extends MoveRules<T> {
  readonly id: RulesetId
  /**
   * Stored with each game. A fix that changes results is a new version, and the old one stays in
   * the catalogue.
   */
  readonly version: number
  /** The game's names in lower case, as a protocol may give them. */
  readonly names: readonly string[]
  readonly schemas: { readonly [K in 'options' | 'move' | 'view' | 'consequence']: ZodType<T[K]> }

  /** The options that differ in how many can play, the default first. */
  readonly presets: readonly T['options'][]
  /** By their names among the options. */
  readonly textOptions?: Readonly<Record<string, TextOption>>

  seatRange(options: T['options']): { readonly min: number; readonly max: number }
  deal(options: T['options'], seatCount: number, chance: Chance): T['deal']
  setup(setup: Setup<T>): T['state']

  /**
   * Who must answer now: several seats at once, or one out of turn. Empty once the game is over.
   */
  awaiting(state: T['state']): readonly Seat[]
  /** The first number of a protocol line's `round.seat`. */
  round(state: T['state']): number
  /** Called only for an awaited seat. */
  apply(state: T['state'], seat: Seat, move: T['move']): Outcome<Transition<T>>
  /** Called only for a seat that is still in, awaited or not. A time-out need not put it out. */
  withdraw(state: T['state'], seat: Seat, why: Withdrawal): Transition<T>
  /**
   * Ends a standing order by which the game passes a seat over. It may come out of turn, and
   * changes nobody's turn.
   */
  resume?(state: T['state'], seat: Seat): Outcome<Transition<T>>
  standings(state: T['state']): readonly Standing[]
  /** Why the game is over, or `null` while it goes on. */
  ending(state: T['state']): EndReason | null

  view(state: T['state'], reader: Reader): T['view']
  /**
   * The deal for a protocol: all that chance has given so far, or the part of it that one reader
   * may know.
   */
  recordedDeal(deal: T['deal'], reader: Reader | 'all', state: T['state']): T['deal']

  /** How a move is read from a player's own words. `plain/` does what all games share. */
  readonly plainWords: {
    readonly lexicon: Lexicon
    /** Every move that the tokens may mean, in the notation. They need not be legal. */
    interpret(view: T['view'], tokens: readonly Token[]): Guess<Outcome<string>>[]
  }

  /** Conditional moves; `null` in a game that has none. */
  readonly conditions: {
    /** What can be checked of a line before its position has come about. */
    check(view: T['view'], line: ConditionalLine): Outcome<null>
    /** Refuses a short form of a move, which may be a longer one that the mail has cut off. */
    checkWhole(view: T['view'], text: string): Outcome<null>
    isMet(condition: string, move: T['move']): boolean
  } | null

  readonly positions?: Positions<T>

  readonly header: {
    /** This game's header keys, each with its other spellings in lower case. */
    readonly keys: Readonly<Record<string, readonly string[]>>
    write(setup: Setup<T>): HeaderField[]
    /** A refusal names the field at fault in the figures `key` and, if it has one, `seat`. */
    read(fields: readonly HeaderField[], seatCount: number): Outcome<Setup<T>>
    /** The header's deal, completed from the one that its seed gives; `null` if the two differ. */
    merge(known: T['deal'], dealt: T['deal']): T['deal'] | null
    /**
     * Where chance acts during play: a draw that the header lacks or has wrong, once play has
     * reached it.
     */
    fault?(state: T['state']): Refused | null
  }
}
