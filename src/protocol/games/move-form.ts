/** A move as a form. A game lists the fields, and writes from them a move that the rules judge. */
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
  readonly step?: number
  readonly min?: number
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

export interface MoveForm {
  readonly parts: readonly FormPart[]
  /** The move, or else what is still to be chosen. */
  readonly move: { readonly text: string } | { readonly missing: string }
}

/** A conditional move is one of `conditions`, then an option of each part, parted by slashes. */
export interface ConditionForm {
  readonly conditions: readonly Option[]
  readonly parts: readonly { readonly label: string; readonly options: readonly Option[] }[]
}

const MOST_CHARACTERS = 12

type StepperSpec = Omit<Stepper, 'kind' | 'value' | 'shortcuts'> &
  Partial<Pick<Stepper, 'shortcuts'>>

export function stepper(entered: Entered, spec: StepperSpec): Stepper {
  const typed = entered[spec.name]?.trim() ?? ''
  const value = typed.startsWith('-') ? '0' : typed.slice(0, MOST_CHARACTERS)
  return { kind: 'stepper', shortcuts: [], ...spec, value }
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

/** Whatever was typed goes into the move's text, so that the rules refuse what is no count. */
export const countIn = ({ value, usual }: Stepper): string => value || String(usual)

/** For working out hints, where what is no count is taken as 0. */
export const numberIn = (field: Stepper): number => Number(countIn(field)) || 0
