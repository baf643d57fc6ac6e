/** The notation, taught on the reader's own position. */
import { cardNamed, changesOf, choicesFor, printChange } from '../../rules/aktsioner/card.js'
import { LETTERS } from '../../rules/aktsioner/colour.js'
import type { View } from '../../rules/aktsioner/model.js'
import { parseMove, printMove, printShares } from '../../rules/aktsioner/notation.js'
import { isLastRound } from '../../rules/aktsioner/state.js'
import { unwrap } from '../../rules/outcome.js'
import { atSeat } from '../../rules/seat.js'
import type { Words } from '../../text/words.js'
import type { Example } from '../presenter.js'

/** Puts everything into the colour that the card raises. */
export function exampleFor(view: View, words: Words): Example | null {
  const name = view.hand?.at(-1)
  if (!name || view.you === null) return null
  const { language } = words
  const card = cardNamed(name)
  const changes = changesOf(card, choicesFor(card)[0] ?? [])
  const [own = '', ...free] = changes.map((change) => printChange(change, language))
  const play = [own, ...free].join(' ')
  if (isLastRound(view)) return { text: play, lesson: words.say('aktsioner.lesson.last'), steps: [] }

  const colour = changes.find(({ figure }) => /^[+x]/.test(figure))?.colour ?? card.colour
  const text = printMove(view, unwrap(parseMove(view, `*${LETTERS.en[colour]} / ${play} / -`)), language)
  const [before = '', , after = ''] = text.split(' / ')
  const held = printShares(atSeat(view.seats, view.you).shares, language)
  const figures = {
    before,
    after,
    held,
    play,
    colour,
    card: own,
    free: free.join(' '),
    count: free.length,
    star: `*${LETTERS[language][colour]}`,
  }
  const steps = ['before', 'card', 'after', 'short'].map((step) => words.say(`aktsioner.lesson.${step}`, figures))
  return { text, lesson: words.say('aktsioner.lesson.form'), steps }
}
