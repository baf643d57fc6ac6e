/** A move as a form. A game offers in its fields what its rules allow, and writes the move. */
import type { Seat } from '../../rules/seat.js'
import type { Words } from '../../support/words.js'
import type { Paint } from '../sheet/sheet.js'

/** What has been entered so far, by field name. */
export type Entered = Readonly<Record<string, string | undefined>>

export interface Option {
  readonly value: string
  readonly label: string
  readonly detail?: string
  readonly paint?: Paint
}

export interface Choice {
  readonly kind: 'choice'
  readonly name: string
  readonly label: string
  readonly options: readonly Option[]
  readonly value: string
}

export interface Stepper {
  readonly kind: 'stepper'
  readonly name: string
  readonly label: string
  /** A share's colour comes with its letter. */
  readonly badge?: { readonly paint: Paint; readonly letter: string }
  readonly hint?: string
  /** As entered; left empty, the field stands for `usual`. */
  readonly value: string
  readonly usual: number
  readonly step: number
  /** The counts that the rules allow, given what the other fields hold. */
  readonly min: number
  readonly max: number
  /** Buttons that set one field or several. */
  readonly shortcuts: readonly {
    readonly label: string
    readonly sets: Readonly<Record<string, number>>
  }[]
}

export interface FormPart {
  readonly title: string
  readonly fields: readonly (Choice | Stepper)[]
  readonly notes: readonly string[]
  /** Starts folded, being seldom needed here. */
  readonly isFolded?: boolean
}

/** A part of the form, with the text that it adds to the move. */
export interface Piece {
  readonly part: FormPart
  readonly text: string
}

export interface MoveForm {
  readonly parts: readonly FormPart[]
  /** The move, or else what is still to be chosen. */
  readonly move: { readonly text: string } | { readonly missing: string }
}

/** A conditional move is one of `conditions`, then an option of each part, parted by slashes. */
export interface ConditionForm {
  /** Whose card the conditions are about. */
  readonly after: Seat
  readonly conditions: readonly Option[]
  readonly parts: readonly { readonly label: string; readonly options: readonly Option[] }[]
}

const MOST_CHARACTERS = 12

type Optional = 'step' | 'min' | 'shortcuts'
type StepperSpec = Omit<Stepper, 'kind' | 'value' | Optional> & Partial<Pick<Stepper, Optional>>

function typedIn(entered: Entered, name: string): string {
  const typed = entered[name]?.trim() ?? ''
  return typed.startsWith('-') ? '0' : typed.slice(0, MOST_CHARACTERS)
}

export function stepper(entered: Entered, spec: StepperSpec): Stepper {
  const value = typedIn(entered, spec.name)
  return { kind: 'stepper', step: 1, min: 0, shortcuts: [], ...spec, value }
}

const readCount = (text: string, usual: number): number =>
  text === '' ? usual : Math.min(Math.floor(Number(text)) || 0, Number.MAX_SAFE_INTEGER)

/** What a field asks for, before its bounds are known. What is no number is taken as 0. */
export const wantedIn = (entered: Entered, name: string, usual = 0): number =>
  readCount(typedIn(entered, name), usual)

export const clamp = (count: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, count))

/** The allowed count nearest to the one entered. The rest of the form is worked out from it. */
export function countIn({ value, usual, step, min, max }: Stepper): number {
  const count = clamp(readCount(value, usual), min, max)
  return count - ((count - min) % step)
}

export const isAllowed = (field: Stepper): boolean =>
  Number(field.value || field.usual) === countIn(field)

/** What «−» or «+» sets, or `null` at the end of the range. Both lead back into the range. */
export function stepOf(field: Stepper, direction: -1 | 1): number | null {
  const nearest = countIn(field)
  const shown = Number(field.value || field.usual) || 0
  if (!isAllowed(field) && (nearest - shown) * direction >= 0) return nearest
  const next = nearest + direction * field.step
  return next >= field.min && next <= field.max ? next : null
}

/** The two buttons that set one field to nothing, or to the most that it can take. */
export const noneOrAll = (
  name: string,
  most: number,
  say: (key: 'none' | 'all') => string,
): Stepper['shortcuts'] => [
  { label: say('none'), sets: { [name]: 0 } },
  { label: say('all'), sets: { [name]: most } },
]

export const choice = (
  entered: Entered,
  name: string,
  label: string,
  options: readonly Option[],
  usual = '',
): Choice => ({
  kind: 'choice',
  name,
  label,
  options,
  value: options.find(({ value }) => value === entered[name])?.value ?? usual,
})

/**
 * A count may be typed wrong, or stop fitting when an earlier field changes. It is never changed
 * for the player: the form opens its part, and asks for a correction in place of giving a move.
 */
export function checkedForm({ parts, move }: MoveForm, words: Words): MoveForm {
  for (const [index, part] of parts.entries()) {
    const steppers = part.fields.filter((field) => field.kind === 'stepper')
    const wrong = steppers.find((field) => !isAllowed(field))
    if (!wrong) continue
    const { label, min, max, step } = wrong
    const range = min === max ? 'one' : 'many'
    const figures = { part: part.title, label, range, min, max, step }
    return {
      parts: parts.with(index, { ...part, isFolded: false }),
      move: { missing: words.say('move-form.correct', figures) },
    }
  }
  return { parts, move }
}
