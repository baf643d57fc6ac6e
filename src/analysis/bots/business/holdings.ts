/** Numbers every holding that a player of Business can have, so that tables can be arrays. */
import { type Bundle, COLOURS } from '../../../rules/business/bundle.js'
import { LOT_SIZES, MOST_SHARES } from '../../../rules/business/constants.js'

/** A holding's place in a table. A smaller holding always has a lower place. */
export type Place = number
export const NO_PLACE: Place = -1

const LARGEST_HOLDING = MOST_SHARES + Math.max(...Object.values(LOT_SIZES).flat())

/** For each share of a bundle, the index of its colour. */
export const colourIndexes = (bundle: Bundle): number[] =>
  COLOURS.flatMap((colour, index) => Array<number>(bundle[colour] ?? 0).fill(index))

class Holdings {
  /** The number of shares, by place. */
  readonly sizes: number[] = [0]
  readonly #oneMore: Place[] = []
  readonly #oneFewer: Place[] = []

  constructor() {
    // A code has a digit for each colour. The loop also meets the codes that it adds.
    const digits = COLOURS.map((_, index) => (LARGEST_HOLDING + 1) ** index)
    const places = new Map([[0, 0]])
    for (const [code, place] of places) {
      const size = this.sizes[place] ?? 0
      for (const digit of digits) {
        if (size < LARGEST_HOLDING && !places.has(code + digit)) {
          places.set(code + digit, places.size)
          this.sizes.push(size + 1)
        }
        const isHeld = Math.floor(code / digit) % (LARGEST_HOLDING + 1) > 0
        this.#oneFewer.push(isHeld ? (places.get(code - digit) ?? NO_PLACE) : NO_PLACE)
        this.#oneMore.push(size < LARGEST_HOLDING ? (places.get(code + digit) ?? 0) : NO_PLACE)
      }
    }
  }

  /** `colour` is an index of `COLOURS`. */
  withShare(place: Place, colour: number): Place {
    return this.#oneMore[place * COLOURS.length + colour] ?? NO_PLACE
  }

  withoutShare(place: Place, colour: number): Place {
    return this.#oneFewer[place * COLOURS.length + colour] ?? NO_PLACE
  }

  /** `NO_PLACE` if the holding lacks any of them. */
  withoutShares(place: Place, colours: readonly number[]): Place {
    let rest = place
    for (const colour of colours) {
      rest = this.withoutShare(rest, colour)
      if (rest === NO_PLACE) break
    }
    return rest
  }

  placeOf(bundle: Bundle): Place {
    return colourIndexes(bundle).reduce((place, colour) => this.withShare(place, colour), 0)
  }
}

let holdings: Holdings | undefined

/** Made on first use, since only the thread that searches needs it. */
export function allHoldings(): Holdings {
  holdings ??= new Holdings()
  return holdings
}
