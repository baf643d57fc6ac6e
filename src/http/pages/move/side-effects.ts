/** What a tap did to the rest of what had been entered, so that nothing is undone unseen. */

import type { Entered, FormPart, Stepper } from '../../../protocol/games/move-form.js'
import type { Words } from '../../../support/words.js'
import type { MoveContext } from './judge.js'
import { asQuery, changesIn, fieldsBeforeTap } from './query.js'

export interface SideEffects {
  readonly lines: readonly string[]
  /** The query of the fields that takes the tap back. */
  readonly undo: string
}

const steppersIn = ({ fields }: FormPart): Stepper[] =>
  fields.filter((field) => field.kind === 'stepper')

const countOf = ({ value, usual }: Stepper): number => Number(value || usual)

/** How many the field buys, or sells if below zero. */
const tradeOf = (field: Stepper): number => countOf(field) - field.usual

/** Gives `null` unless an entered trade has shrunk, or an entered count now makes another trade. */
function describeChange(old: Stepper, field: Stepper, words: Words): string | null {
  const [was, now] = [tradeOf(old), tradeOf(field)]
  if (old.value === '' || was === now) return null
  const { label, usual } = field
  const count = countOf(field)
  if (old.value === field.value) {
    return now === 0 ? null : words.say('page.move.still', { label, count, usual })
  }
  const hasShrunk = was > 0 ? now < was : was < 0 && now > was
  return hasShrunk ? words.say('page.move.instead', { label, count, old: countOf(old) }) : null
}

function describePart(part: FormPart, others: readonly Stepper[], words: Words): string[] {
  const changes = steppersIn(part).flatMap((field) => {
    const old = others.find(({ name }) => name === field.name)
    return (old && describeChange(old, field, words)) ?? []
  })
  if (changes.length === 0) return []
  return [words.say('page.move.changed', { part: part.title, changes: changes.join('; ') })]
}

/** `parts` is the form as it stands after the tap. */
export function sideEffectsOf(
  { presenter, position, words }: MoveContext,
  query: Entered,
  parts: readonly FormPart[],
): SideEffects | null {
  const names = Object.keys(changesIn(query))
  if (names.length === 0) return null
  const before = fieldsBeforeTap(query)
  const steppers = presenter.moveForm(position.game.view, before, words).parts.flatMap(steppersIn)
  // One who sets a single field is looking at it.
  const others = names.length > 1 ? steppers : steppers.filter(({ name }) => name !== names[0])
  const lines = parts.flatMap((part) => describePart(part, others, words))

  const { typed } = before
  if (typed && !names.includes('typed')) {
    lines.push(words.say('page.move.untyped'))
    names.push('typed')
  }
  const undo = Object.fromEntries(names.map((name) => [name, before[name] ?? '']))
  return lines.length > 0 ? { lines, undo: asQuery(undo) } : null
}
