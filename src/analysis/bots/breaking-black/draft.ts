import { takeAction } from '../../../rules/breaking-black/actions.js'
import { MOST_ACTIONS } from '../../../rules/breaking-black/constants.js'
import { findCorporation } from '../../../rules/breaking-black/corporation.js'
import type { Ledger } from '../../../rules/breaking-black/ledger.js'
import type {
  Action,
  Corporation,
  Market,
  Move,
  State,
} from '../../../rules/breaking-black/model.js'
import { openLedger } from '../../../rules/breaking-black/turn.js'
import { atSeat, type Seat } from '../../../rules/seat.js'

/** A move in the making. The rules check each action as it is added, so it is always legal. */
export class Draft {
  readonly seat: Seat
  /** After this one. */
  readonly roundsLeft: number
  #ledger: Ledger

  constructor(state: State, seat: Seat) {
    this.seat = seat
    this.roundsLeft = state.options.maxRounds - state.round
    this.#ledger = openLedger(state, seat)
  }

  get market(): Market {
    return this.#ledger.market
  }

  /** The player's own. */
  get cash(): number {
    return atSeat(this.market.cash, this.seat)
  }

  /** The name of the corporation whose turn this is; `null` in an opening turn or a manager's. */
  get running(): string | null {
    return this.#ledger.running
  }

  /** That corporation, as it now stands. */
  get own(): Corporation {
    const own = findCorporation(this.market, this.running)
    if (!own) throw new Error('The player is running no corporation')
    return own
  }

  get move(): Move {
    return { actions: this.#ledger.results.map(({ action }) => action) }
  }

  /** An action on nothing, or one that the rules refuse, is left out. */
  add(action: Action): void {
    const isEmpty = 'count' in action && action.count <= 0
    if (isEmpty || this.#ledger.results.length === MOST_ACTIONS) return
    const next = takeAction(this.#ledger, action)
    if (next.ok) this.#ledger = next.value
  }
}
