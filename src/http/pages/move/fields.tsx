/** The fields that a game describes for its move. Without a script, each button reloads them. */

import type { ComponentChildren, JSX } from 'preact'
import { useRef } from 'preact/hooks'
import {
  type Choice,
  type FormPart,
  isAllowed,
  type Stepper,
  stepOf,
} from '../../../protocol/games/move-form.js'
import { Button } from '../forms/form.js'
import { useGamePage } from '../game/game-form.js'
import { Fold } from '../parts/text.js'
import { useWords } from '../site/visit.js'

function ChoiceCards({ field }: { field: Choice }): JSX.Element {
  const id = `field-${field.name}`
  return (
    <fieldset id={id}>
      <legend>{field.label}</legend>
      <div class="cards">
        {field.options.map(({ value, label, detail, paint }) => (
          <label class={`card ${paint ?? 'plain'}`}>
            <input
              type="radio"
              id={`${id}-${value.replaceAll(' ', '_')}`}
              name={field.name}
              value={value}
              checked={value === field.value}
            />
            <b>{label}</b>
            {detail && <small>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  )
}

interface StepperProps {
  readonly field: Stepper
  readonly partTitle: string
  /** The address that brings the reader back to this part of the form. */
  readonly partAddress: string
}

function CountStepper({ field, partTitle, partAddress }: StepperProps): JSX.Element {
  const words = useWords()
  const { name, label, badge, hint, value, usual, step, min, max, shortcuts } = field
  const id = `field-${name}`
  const setButton = { name: 'set', formaction: partAddress, formnovalidate: true }
  // At the end of the range a button is not `disabled`, which would take the focus from it.
  const stepButton = (direction: -1 | 1): object => {
    const count = stepOf(field, direction)
    if (count === null) return { ...setButton, value: '', 'aria-disabled': true }
    return { ...setButton, value: `${name}=${count}` }
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would bring its own frame and margins
    <div id={id} class="stepper" role="group" aria-label={`${partTitle}: ${label}`}>
      <label for={`${id}-count`}>
        {badge && (
          <span class={`badge ${badge.paint}`} aria-hidden="true">
            {badge.letter}
          </span>
        )}
        <span>{label}</span> <small>{hint}</small>
      </label>
      <Button {...stepButton(-1)} aria-label={words.say('page.move.less')}>
        −
      </Button>
      <input
        id={`${id}-count`}
        type="number"
        inputmode="numeric"
        name={name}
        value={value}
        placeholder={String(usual)}
        min={min}
        max={max}
        aria-invalid={!isAllowed(field)}
        step={step}
      />
      <Button {...stepButton(1)} aria-label={words.say('page.move.more')}>
        +
      </Button>
      {shortcuts.map((shortcut) => (
        <Button {...setButton} value={countsAsQuery(shortcut.sets)}>
          {shortcut.label}
        </Button>
      ))}
    </div>
  )
}

function countsAsQuery(counts: Readonly<Record<string, number>>): string {
  const query = new URLSearchParams()
  for (const [name, count] of Object.entries(counts)) query.set(name, String(count))
  return String(query)
}

interface PartFoldProps {
  readonly id: string
  readonly title: string
  readonly isOpen: boolean
  readonly children: ComponentChildren
}

/** Once open, it never folds by itself, as it would under the finger when its field is cleared. */
export function PartFold({ isOpen, ...fold }: PartFoldProps): JSX.Element {
  const wasOpen = useRef(false)
  wasOpen.current ||= isOpen
  return <Fold class="part" open={wasOpen.current} {...fold} />
}

export function MovePart({ id, part }: { id: string; part: FormPart }): JSX.Element {
  const words = useWords()
  const { title, fields, notes, isFolded } = part
  const address = `${useGamePage().path}#${id}`
  const hasChoice = fields.some(({ kind }) => kind === 'choice')
  return (
    <PartFold id={id} title={title} isOpen={!isFolded}>
      {fields.map((field) =>
        field.kind === 'choice' ? (
          <ChoiceCards key={field.name} field={field} />
        ) : (
          <CountStepper key={field.name} field={field} partTitle={title} partAddress={address} />
        ),
      )}
      {hasChoice && (
        <noscript>
          <p>
            <Button class="plain" formaction={address} formnovalidate>
              {words.say('page.move.next')}
            </Button>
          </p>
        </noscript>
      )}
      {notes.map((note) => (
        <p class="note">{note}</p>
      ))}
    </PartFold>
  )
}
