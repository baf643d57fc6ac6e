/** Gives each turn a copy of one of its possible cards, so that no copy is played twice. */
import { DECK } from '../../../../rules/aktsioner/deck.js'
import type { State } from '../../../../rules/aktsioner/state.js'
import { atSeat, type Seat } from '../../../../rules/seat.js'
import { type CardName, withoutCards } from '../../../../rules/stocks/card.js'

/** `holder` is `null` for a copy that any seat whose hand is unknown may have. */
interface Copy {
  readonly name: CardName
  readonly holder: Seat | null
}

export class Copies {
  readonly #state: State
  readonly #all: readonly Copy[]
  /** For each turn, the copies that would do. */
  readonly #choices: readonly (readonly Copy[])[]
  /** The turn that has each copy. */
  readonly #takers: Map<Copy, number>

  private constructor(
    state: State,
    all: readonly Copy[],
    choices: (readonly Copy[])[],
    takers: Map<Copy, number>,
  ) {
    this.#state = state
    this.#all = all
    this.#choices = choices
    this.#takers = takers
  }

  static at(state: State): Copies {
    const held = state.hands.flatMap((hand, at) =>
      (hand ?? []).map((name) => ({ name, holder: at + 1 })),
    )
    const placed = [...state.played.flat(), ...held.map(({ name }) => name)]
    const rest = withoutCards([...DECK.pile('big'), ...DECK.pile('small')], placed)
    return new Copies(
      state,
      [...held, ...rest.map((name) => ({ name, holder: null }))],
      [],
      new Map(),
    )
  }

  /** With one more turn; `null` if there are then too few copies for all the turns. */
  with(seat: Seat, names: readonly CardName[]): Copies | null {
    const own = atSeat(this.#state.hands, seat) ? seat : null
    const choice = this.#all.filter(({ name, holder }) => holder === own && names.includes(name))
    const next = new Copies(
      this.#state,
      this.#all,
      [...this.#choices, choice],
      new Map(this.#takers),
    )
    return next.#give(this.#choices.length, new Set()) ? next : null
  }

  /** Whether the turn could have had this card too, with the other turns making room. */
  allows(turn: number, name: CardName): boolean {
    const only = (this.#choices[turn] ?? []).filter((copy) => copy.name === name)
    const others = new Map([...this.#takers].filter(([, taker]) => taker !== turn))
    return new Copies(this.#state, this.#all, this.#choices.with(turn, only), others).#give(
      turn,
      new Set(),
    )
  }

  cardOf(turn: number): CardName | undefined {
    return [...this.#takers].find(([, taker]) => taker === turn)?.[0].name
  }

  /** Kuhn's step: take a free copy, or one whose turn can be given another. */
  #give(turn: number, tried: Set<Copy>): boolean {
    for (const copy of this.#choices[turn] ?? []) {
      if (tried.has(copy)) continue
      tried.add(copy)
      const taker = this.#takers.get(copy)
      if (taker !== undefined && !this.#give(taker, tried)) continue
      this.#takers.set(copy, turn)
      return true
    }
    return false
  }
}
