/** Why what a player wrote is not played as it stands. */
export interface Doubt {
  readonly kind:
    | 'asked'
    | 'supposed'
    | 'unknown-words'
    | 'misspelt'
    | 'missing-part'
    | 'missing-word'
    | 'contradiction'
    | 'guessed'
    | 'several-readings'
    | 'several-moves'
    | 'maybe-quoted'
    | 'other-game'
  /** The words at fault, where there are any. */
  readonly text?: string
}

/** One of the ways in which some words can be taken. */
export interface Guess<Value> {
  readonly value: Value
  /** The lower, the likelier. Only a reading of the lowest cost is ever played unasked. */
  readonly cost: number
  readonly doubts: readonly Doubt[]
}

export const certain = <Value>(value: Value): Guess<Value> => ({ value, cost: 0, doubts: [] })

export function doubtful<Value>(value: Value, kind: Doubt['kind'], cost = 0): Guess<Value> {
  return { value, cost, doubts: [{ kind }] }
}

/** Takes each guess a step further, adding up the costs and the doubts. */
export function refine<From, To>(
  guesses: readonly Guess<From>[],
  step: (value: From) => readonly Guess<To>[],
): Guess<To>[] {
  return guesses.flatMap((first) =>
    step(first.value).map(({ value, cost, doubts }) => ({
      value,
      cost: first.cost + cost,
      doubts: [...first.doubts, ...doubts],
    })),
  )
}

/**
 * Keeps the work bounded, however ambiguous the words are. If a guess that is left out was as likely
 * as the best, none of those kept is sure.
 */
export function likeliest<Value>(
  guesses: readonly Guess<Value>[],
  count = guesses.length,
): Guess<Value>[] {
  const sorted = guesses.toSorted((a, b) => a.cost - b.cost)
  const kept = sorted.slice(0, count)
  const dropsATie = sorted[count]?.cost === sorted[0]?.cost
  return dropsATie ? refine(kept, (value) => [doubtful(value, 'several-readings')]) : kept
}

/** Of the guesses that come to the same, only the likeliest is kept. */
export function distinct<Value>(guesses: readonly Guess<Value>[], count: number): Guess<Value>[] {
  const byValue = new Map<string, Guess<Value>>()
  for (const guess of likeliest(guesses)) {
    if (byValue.size > count) break
    const key = JSON.stringify(guess.value)
    if (!byValue.has(key)) byValue.set(key, guess)
  }
  return likeliest([...byValue.values()], count)
}

export const doubtsOf = (kind: Doubt['kind'], words: readonly { text: string }[]): Doubt[] =>
  words.map(({ text }) => ({ kind, text }))
