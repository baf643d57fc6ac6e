/** Plain shapes of text. */
import type { ComponentChildren, JSX } from 'preact'

export function Paragraphs({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </>
  )
}

interface ListProps {
  readonly class: 'ruled' | 'story'
  readonly lines: readonly string[]
}

export function TextList({ class: look, lines }: ListProps): JSX.Element {
  return (
    <ul class={look}>
      {lines.map((line) => (
        <li>{line}</li>
      ))}
    </ul>
  )
}

interface FoldProps {
  readonly id?: string
  readonly class?: string
  readonly title: string
  readonly open?: boolean
  readonly children: ComponentChildren
}

/** A part of a page that opens when its title is pressed. */
export function Fold({ title, children, ...attributes }: FoldProps): JSX.Element {
  return (
    <details {...attributes}>
      <summary>{title}</summary>
      {children}
    </details>
  )
}
