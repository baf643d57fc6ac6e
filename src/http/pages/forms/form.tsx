/** Forms, their buttons and their hidden fields. */

import { type ComponentChildren, type ComponentProps, createContext, type JSX } from 'preact'
import type { Entered } from '../../../protocol/games/move-form.js'
import { useVisit } from '../site/visit.js'

/** What the form around a field was last sent with, if it is being shown again. */
export const EnteredContext = createContext<Entered | undefined>(undefined)

export type HiddenValues = Readonly<Record<string, string | number | undefined>>

export function HiddenFields({ values }: { values: HiddenValues }): JSX.Element {
  const inputs = Object.entries(values).map(([name, value = '']) => (
    <input type="hidden" name={name} value={value} />
  ))
  return <>{inputs}</>
}

export interface FormProps {
  /** By default it is the page's own address. */
  readonly action?: string
  readonly id?: string
  readonly class?: string
  readonly enctype?: 'multipart/form-data'
  readonly hidden?: HiddenValues
  /** The visible fields show this in place of their own values. */
  readonly entered?: Entered
  readonly children: ComponentChildren
}

/** A form that only asks for a page. */
export function GetForm({ hidden = {}, entered, children, ...attributes }: FormProps): JSX.Element {
  return (
    <form {...attributes}>
      <EnteredContext.Provider value={entered}>{children}</EnteredContext.Provider>
      <HiddenFields values={hidden} />
    </form>
  )
}

/** A form that changes something. It carries the token against forgery. */
export function PostForm({ hidden, entered, children, ...attributes }: FormProps): JSX.Element {
  const { csrfToken } = useVisit()
  return (
    <form method="post" {...attributes}>
      <EnteredContext.Provider value={entered}>{children}</EnteredContext.Provider>
      <HiddenFields values={{ _csrf: csrfToken, ...hidden }} />
    </form>
  )
}

export function Button(props: ComponentProps<'button'>): JSX.Element {
  return <button type="submit" {...props} />
}
