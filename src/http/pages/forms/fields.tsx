/** Labelled fields. In a form that is shown again, each takes back what was entered in it. */

import { type ComponentChildren, h, type JSX } from 'preact'
import { useContext } from 'preact/hooks'
import { classes } from '../../../protocol/render/html/classes.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import { useWords } from '../site/visit.js'
import { EnteredContext } from './form.js'

/** A field is labelled by the sentence `page.field.NAME`, unless it brings its own label. */
type Naming =
  | { readonly name: KeyUnder<'page.field'>; readonly label?: undefined }
  | { readonly name: string; readonly label: string }

type FieldProps = Naming & {
  readonly hint?: string
  readonly value?: string
  readonly isOptional?: boolean
}

export interface SelectOption {
  readonly value: string
  readonly label: string
}

function useLabel(naming: Naming): string {
  const words = useWords()
  return naming.label === undefined ? words.say(`page.field.${naming.name}`) : naming.label
}

function useValue({ name, value = '' }: FieldProps): string {
  return useContext(EnteredContext)?.[name] ?? value
}

interface LabelledProps {
  readonly label: string
  readonly hint?: string
  readonly isWide?: boolean
  readonly children: ComponentChildren
}

export function Labelled({ label, hint, isWide, children }: LabelledProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class={classes('field', isWide && 'wide')}>
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  )
}

type InputProps = FieldProps & {
  readonly type?: 'text' | 'email' | 'number' | 'date'
  readonly step?: number
  readonly autocomplete?: string
}

export function InputField(props: InputProps): JSX.Element {
  const { name, hint, isOptional, type = 'text', step, autocomplete } = props
  const value = useValue(props)
  const attributes = { type, step, name, value, autocomplete, required: !isOptional }
  // Preact's JSX types take an input's `type` only as one literal, and `h` takes the union.
  return (
    <Labelled label={useLabel(props)} hint={hint}>
      {h('input', attributes)}
    </Labelled>
  )
}

/** It is always empty, since a password is never sent back. */
export function PasswordField(props: Naming & { isNew?: boolean }): JSX.Element {
  const words = useWords()
  const hint = props.isNew ? words.say('page.field.password-hint') : undefined
  const autocomplete = props.isNew ? 'new-password' : 'current-password'
  return (
    <Labelled label={useLabel(props)} hint={hint}>
      <input type="password" name={props.name} value="" autocomplete={autocomplete} required />
    </Labelled>
  )
}

type TextAreaProps = FieldProps & {
  readonly id?: string
  readonly rows: number
  readonly maxLength?: number
}

export function TextAreaField(props: TextAreaProps): JSX.Element {
  const { id, name, hint, rows, maxLength, isOptional } = props
  const value = useValue(props)
  return (
    <Labelled label={useLabel(props)} hint={hint}>
      <textarea id={id} name={name} rows={rows} maxlength={maxLength} required={!isOptional}>
        {value}
      </textarea>
    </Labelled>
  )
}

type SelectProps = FieldProps & {
  readonly options: readonly SelectOption[]
  readonly autocomplete?: string
}

export function SelectField(props: SelectProps): JSX.Element {
  const { name, hint, options, autocomplete, isOptional } = props
  const chosen = useValue(props)
  const startsEmpty = options[0]?.value === ''
  return (
    <Labelled label={useLabel(props)} hint={hint}>
      <select name={name} required={startsEmpty && !isOptional} autocomplete={autocomplete}>
        {options.map(({ value, label }) => (
          <option value={value} selected={value === chosen}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  )
}

type CheckboxProps = Naming & {
  readonly isTicked?: boolean
  /** What it sends when ticked, if not `on`. */
  readonly value?: string
}

export function CheckboxField(props: CheckboxProps): JSX.Element {
  const entered = useContext(EnteredContext)
  const isTicked = entered ? Boolean(entered[props.name]) : props.isTicked
  return (
    <label class="tick">
      <input type="checkbox" name={props.name} value={props.value} checked={isTicked} />
      <span>{useLabel(props)}</span>
    </label>
  )
}
