/** Says why one move is worse than another, from what really differs in where they lead. */
import type { Language } from '../../../support/language.js'
import { type Words, wordsIn } from '../../../support/words.js'
import type { Candidate } from '../moves.js'
import type { Search } from '../search.js'
import { courseOf } from './course.js'
import { differencesIn, tellOdds } from './differences.js'

const GUESSES = 96
/** A difference of less than about a tenth of a capital explains nothing. */
const LEAST_SIZE = 0.1
/** A second difference is told if it is at least this share of the first. */
const LEAST_SHARE = 0.6

export function reasonFor(
  search: Search,
  playedMove: Candidate,
  bestMove: Candidate,
): Record<Language, string> {
  const guesses = search.freshGuesses(GUESSES)
  const hands = guesses[0]?.hands
  if (!hands) throw new Error('No guess fits the cards')
  const played = courseOf(search, playedMove, guesses)
  const best = courseOf(search, bestMove, guesses)
  const comparison = { search, played, best, hands }

  const differences = differencesIn(comparison).sort((one, other) => other.size - one.size)
  const least = Math.max(LEAST_SIZE, LEAST_SHARE * (differences[0]?.size ?? 0))
  const told = differences.filter(({ size }) => size >= least).slice(0, 2)
  const tell = (words: Words): string =>
    told.map((each) => each.tell(words)).join(' ') || tellOdds(comparison, words)
  return { en: tell(wordsIn('en')), ru: tell(wordsIn('ru')) }
}
