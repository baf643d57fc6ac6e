/** The notation, taught on the reader's own position. */
import { atSeat } from '../../../rules/seat.js'
import { changesOf, choicesFor, type Deck, printPlay, raises } from '../../../rules/stocks/card.js'
import { COLOUR_INITIALS } from '../../../rules/stocks/colour.js'
import type { TableView } from '../../../rules/stocks/model.js'
import { printShares } from '../../../rules/stocks/notation.js'
import type { Words } from '../../../support/words.js'
import type { Example } from '../presenter.js'

const LESSON_STEPS = ['before', 'card', 'after', 'short'] as const

/**
 * The example puts everything into the colour that the card raises. `canonical` writes a move out
 * in full, and is `null` where the move is a card alone.
 */
export function exampleFor(
  deck: Deck,
  view: TableView,
  canonical: ((text: string) => string) | null,
  words: Words,
): Example | null {
  const name = view.hand?.at(-1)
  if (!name || view.you === null) return null
  const { language } = words
  const card = deck.named(name)
  const [choose = []] = choicesFor(card)
  const play = printPlay(card, choose, language)
  if (!canonical) return { text: play, lesson: words.say('stocks.lesson.last'), steps: [] }

  const colour = changesOf(card, choose).find(raises)?.colour ?? card.colour
  const star = `*${COLOUR_INITIALS[language][colour]}`
  const text = canonical(`${star} / ${play} / -`)
  const [before = '', , after = ''] = text.split(' / ')
  const [own = '', ...free] = play.split(' ')
  const held = printShares(atSeat(view.seats, view.you).shares, language)
  const figures = {
    before,
    after,
    held,
    play,
    colour,
    star,
    card: own,
    free: free.join(' '),
    count: free.length,
  }
  const steps = LESSON_STEPS.map((step) => words.say(`stocks.lesson.${step}`, figures))
  return { text, lesson: words.say('stocks.lesson.form'), steps }
}
