/**
 * Mulberry32: the deal's SHA-256 is a thousand times too slow for a search. Gives numbers in [0,
 * 1).
 */
export function randomFrom(seed: number): () => number {
  let state = seed | 0
  return () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const hat = [...items]
  return items.flatMap(() => hat.splice(Math.floor(random() * hat.length), 1))
}
