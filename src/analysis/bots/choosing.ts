/** Ways to choose among items, of which there must be at least one. */
import type { Random } from './search.js'

export function anyOf<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)]
  if (item === undefined) throw new RangeError('There is nothing to choose from')
  return item
}

/** Of equals, the earliest. */
export function bestOf<Item>(items: readonly Item[], meritOf: (item: Item) => number): Item {
  let best: Item | undefined
  let bestMerit = Number.NEGATIVE_INFINITY
  for (const item of items) {
    const merit = meritOf(item)
    if (merit <= bestMerit) continue
    best = item
    bestMerit = merit
  }
  if (best === undefined) throw new RangeError('There is nothing to choose from')
  return best
}

export function bestFirst<Item>(items: readonly Item[], meritOf: (item: Item) => number): Item[] {
  const rated = items.map((item) => ({ item, merit: meritOf(item) }))
  return rated.sort((a, b) => b.merit - a.merit).map(({ item }) => item)
}
