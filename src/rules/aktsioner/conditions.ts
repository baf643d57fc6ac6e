/** The "if" of a conditional move: a card played one way (`-40y +50b`), a card played any way (`-40y`), or any card. */
import { type Outcome, ok, refuse } from '../outcome.js'
import type { ConditionalLine } from '../ruleset.js'
import { type CardName, findCard, fitsCard, spell } from './card.js'
import { readCardPart, resolveChoice } from './card-part.js'
import type { Colour } from './colour.js'
import type { Move, View } from './model.js'
import { partsOf, readMove } from './notation.js'
import { badNotation } from './terms.js'
import { refuseChoice } from './turn.js'

const ANY = /^(?:\*|any(?: card)?|anything|люб(?:ая|ой|ую)(?: карта| карту| ход)?|что угодно)$/

function readCondition(text: string): Outcome<{ card?: CardName; choose?: Colour[] }> {
  const [part = '', ...trades] = partsOf(text)
  if (trades.length > 0) return badNotation('card-alone')
  if (ANY.test(part)) return ok({})
  const typed = readCardPart(part)
  if (!typed.ok) return typed
  const card = findCard(typed.value.card)
  if (!card) return refuse('card-not-in-hand', 'aktsioner.refusal.no-such-card', { card: spell(typed.value.card) })
  if (typed.value.free.length === 0) return ok({ card: card.name })
  const choose = resolveChoice(typed.value, card)
  return choose && fitsCard(card, choose) ? ok({ card: card.name, choose }) : refuseChoice(card)
}

export function checkLine(view: View, line: ConditionalLine): Outcome<null> {
  const condition = readCondition(line.if)
  if (!condition.ok) return condition
  if (line.play.trim() === '') return badNotation('no-then')
  const move = readMove(view, line.play)
  return move.ok ? ok(null) : move
}

export function isMet(text: string, move: Move): boolean {
  const condition = readCondition(text)
  if (!condition.ok) return false
  const { card = move.card, choose = move.choose } = condition.value
  return card === move.card && choose.join() === move.choose.join()
}
