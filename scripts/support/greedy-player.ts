/** Chooses the move of Aktsioner that makes its player richest right now. */

import { DECK } from '../../src/rules/aktsioner/deck.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import type { Move, View } from '../../src/rules/aktsioner/model.js'
import { changesOf, choicesFor, printChange } from '../../src/rules/stocks/card.js'
import { COLOUR_INITIALS, COLOURS, sumOver } from '../../src/rules/stocks/colour.js'
import type { Language } from '../../src/support/language.js'

/** What the text would come to, if it is legal. */
function trial(view: View, text: string): { move: Move; after: View }[] {
  const move = aktsioner.parseMove(view, text)
  if (!move.ok) return []
  const preview = aktsioner.preview(view, move.value)
  return preview.ok ? [{ move: move.value, after: preview.value.view }] : []
}

/** Cheap shares multiply, so they count for more than their price, unless they are about to be zeroed. */
function meritOf(view: View): number {
  const own = view.seats[(view.you ?? 1) - 1]
  return own
    ? own.capital + sumOver((colour) => (view.prices[colour] < 40 ? 0 : 20 * own.shares[colour]))
    : 0
}

export function greedyMove(view: View, language: Language = 'en'): string {
  const cards = (view.hand ?? []).map((name) => DECK.named(name))
  const plays = cards.flatMap((card) => choicesFor(card).map((choose) => changesOf(card, choose)))
  const allIn = COLOURS.map((colour) => `*${COLOUR_INITIALS.en[colour]}`)
  const candidates = plays.flatMap((changes) => {
    const card = changes.map((change) => printChange(change)).join(' ')
    return [
      card,
      ...['-', ...allIn].flatMap((before) =>
        allIn.map((after) => `${before} / ${card} / ${after}`),
      ),
    ]
  })
  const best = candidates
    .flatMap((text) => trial(view, text))
    .reduce((leader, next) => (meritOf(next.after) > meritOf(leader.after) ? next : leader))
  return aktsioner.printMove(view, best.move, language)
}
