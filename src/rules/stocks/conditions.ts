/**
 * The "if" of a conditional move: a card played one way (`-40y +50b`), a card played any way
 * (`-40y`), or any card.
 */
import { type Outcome, ok } from '../../support/outcome.js'
import type { ConditionalLine } from '../ruleset.js'
import { type CardName, type Deck, fitsCard } from './card.js'
import { readCardPart, resolveChoice } from './card-part.js'
import type { Colour } from './colour.js'
import { noSuchCard, refuseChoice } from './hands.js'
import type { Play } from './model.js'
import { partsOf } from './notation.js'
import { badNotation } from './terms.js'

const ANY = /^(?:\*|any(?: card)?|anything|люб(?:ая|ой|ую)(?: карта| карту| ход)?|что угодно)$/

function readCondition(deck: Deck, text: string): Outcome<{ card?: CardName; choose?: Colour[] }> {
  const [part = '', ...trades] = partsOf(text)
  if (trades.length > 0) return badNotation('card-alone')
  if (ANY.test(part)) return ok({})
  const typed = readCardPart(part)
  if (!typed.ok) return typed
  const card = deck.find(typed.value.card)
  if (!card) return noSuchCard(typed.value.card)
  if (typed.value.free.length === 0) return ok({ card: card.name })
  const choose = resolveChoice(typed.value, card)
  return choose && fitsCard(card, choose) ? ok({ card: card.name, choose }) : refuseChoice(card)
}

export function checkLine(
  deck: Deck,
  line: ConditionalLine,
  read: (move: string) => Outcome<unknown>,
): Outcome<null> {
  const condition = readCondition(deck, line.if)
  if (!condition.ok) return condition
  if (line.play.trim() === '') return badNotation('no-then')
  const move = read(line.play)
  return move.ok ? ok(null) : move
}

export function isMet(deck: Deck, text: string, move: Play): boolean {
  const condition = readCondition(deck, text)
  if (!condition.ok) return false
  const { card = move.card, choose = move.choose } = condition.value
  return card === move.card && choose.join() === move.choose.join()
}
