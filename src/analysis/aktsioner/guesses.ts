/** Guesses at the cards that a reader cannot see. */
import { sumOf } from '../../rules/numbers.js'
import type { EngineCard } from './cards.js'
import type { Hands } from './hands.js'
import type { Knowledge } from './knowledge.js'

/** By side and card: how well holding it fits what the side has done. Only the ratios count. */
export type Likelihoods = readonly (readonly number[])[]

export interface Guess {
  readonly hands: Hands
  readonly weight: number
}

function drawFrom(
  pile: EngineCard[],
  weightOf: (card: EngineCard) => number,
  random: () => number,
): EngineCard[] {
  let left = random() * sumOf(pile, weightOf)
  for (const [at, card] of pile.entries()) {
    left -= weightOf(card)
    if (left < 0) return pile.splice(at, 1)
  }
  return pile.splice(-1)
}

export function guessHands(
  { known, unknown, unplayed, unseen }: Knowledge,
  likelihoods: Likelihoods,
  random: () => number,
): Hands {
  const piles = [0, 1].map((size) => unseen.filter((card) => card.size === size))
  const bySide = known.map((cards, side) => {
    const weightOf = ({ index }: EngineCard): number => likelihoods[side]?.[index] ?? 1
    const hand = [...cards]
    for (const [size, pile] of piles.entries()) {
      const count = unknown[side]?.[size] ?? 0
      for (let drawn = 0; drawn < count; drawn++) hand.push(...drawFrom(pile, weightOf, random))
    }
    return hand
  })
  return { bySide, unplayed }
}

/** Every case with its chance, when at most one card is unknown; otherwise `null`. */
export function allGuesses(knowledge: Knowledge, likelihoods: Likelihoods): Guess[] | null {
  const { known, unknown, unplayed, unseen } = knowledge
  const count = sumOf(unknown.flat(), (each) => each)
  if (count === 0) return [{ hands: { bySide: known, unplayed }, weight: 1 }]
  if (count > 1) return null
  const side = unknown.findIndex((counts) => counts.includes(1))
  const cards = unseen.filter(({ size }) => unknown[side]?.[size] === 1)
  return cards.map((card) => ({
    hands: { bySide: known.with(side, [...(known[side] ?? []), card]), unplayed },
    weight: likelihoods[side]?.[card.index] ?? 1,
  }))
}
