import { FULL_EFFORT } from '../../analysis/engine.js'
import type { Review } from '../../analysis/review.js'
import { reviewGame } from '../../analysis/review-game.js'
import { describeTurnNote, summarise, withReview } from '../../protocol/engine-notes.js'
import type { Protocol } from '../../protocol/protocol.js'
import { playVariation } from '../../protocol/variation.js'
import type { Language } from '../../support/language.js'
import { unwrap } from '../../support/outcome.js'
import { type Words, wordsIn } from '../../support/words.js'
import { forEachGame } from '../games-in-file.js'
import { engineOf } from '../protocol-engine.js'
import { showProgress } from '../terminal.js'

interface Options {
  readonly lang: Language
  readonly samples: number
  readonly number?: number
  readonly json?: boolean
  readonly output?: string
}

async function reviewWithProgress(
  protocol: Protocol,
  samples: number,
  words: Words,
): Promise<Review> {
  const review = await reviewGame(engineOf(protocol, words), protocol.game, {
    effort: { ...FULL_EFFORT, samples },
    onProgress: (turn, turns) => showProgress(words.say('engine.progress', { turn, turns })),
  })
  showProgress('')
  return review
}

function printReview(protocol: Protocol, review: Review, words: Words): string {
  const lines = [words.say('engine.estimates'), ...summarise(review, protocol, words), '']
  for (const note of review.turns) {
    // The move is printed again in the reader's notation, like the better move under it.
    const played = unwrap(playVariation(protocol, note.turn, [note.text]))
    const comment = describeTurnNote(note, review, protocol, words)
    lines.push(...played.lines(words), `    ${comment}`)
  }
  return lines.join('\n')
}

export async function analyse(
  path: string,
  { lang, samples, json, output, number }: Options,
): Promise<void> {
  const words = wordsIn(lang)
  // The renderer is slow to load, so it is imported only when a file is wanted.
  const write = output && (await import('../protocol-writer.js')).writerFor(path, output, {}, words)
  await forEachGame({ path, number }, words, {
    async onGame(protocol, place) {
      const review = await reviewWithProgress(protocol, samples, words)
      const heading = place ? `${place.name}: ${words.versus(protocol.names)}\n` : ''
      if (json) console.log(JSON.stringify(review))
      else if (!write) console.log(heading + printReview(protocol, review, words))
      if (write) await write(withReview(protocol, review, words), place)
    },
  })
}
