/** Says in words why a move that was written in a player's own words is not played as it stands. */
import type { Doubt } from '../rules/plain/doubt.js'
import type { Understanding } from '../rules/plain/understand.js'
import type { Words } from '../support/words.js'

/** The first doubts are about the player's own words, and more would only confuse. */
const MOST_KINDS = 2
const MOST_WORDS_QUOTED = 5
const LONGEST_QUOTED = 60

/** Where there is no reading, only the words that were not read help to mend the move. */
const isAboutWords = ({ kind }: Doubt): boolean => kind === 'unknown-words' || kind === 'misspelt'

/** One sentence for each kind of doubt, and then the cause of any refusal. */
export function explainDoubts(
  { doubts, readings, refusal }: Understanding,
  words: Words,
): string[] {
  const relevant = readings.length > 0 ? doubts : doubts.filter(isAboutWords)
  const kinds = new Set(relevant.map(({ kind }) => kind))
  // These two would say the same.
  if (kinds.has('missing-part')) kinds.delete('guessed')
  const sentences = [...kinds].slice(0, MOST_KINDS).map((kind) => {
    const texts = relevant.flatMap(
      (doubt) => (doubt.kind === kind && doubt.text?.slice(0, LONGEST_QUOTED)) || [],
    )
    const shown = [...new Set(texts)].slice(0, MOST_WORDS_QUOTED)
    const quote = (text: string): string => words.say('plain.quoted', { text })
    const text = (kind === 'other-game' ? shown : shown.map(quote)).join(', ')
    return words.say(`plain.doubt.${kind}`, { text })
  })
  return refusal ? [words.explain(refusal), ...sentences] : sentences
}
