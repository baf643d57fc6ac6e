/** What a page says about the form that was just sent. Without a text, each shows nothing. */
import type { JSX } from 'preact'

export function DoneNotice({ text }: { text: string | undefined }): JSX.Element | null {
  if (!text) return null
  return (
    <p class="done" role="status">
      {text}
    </p>
  )
}

/** It takes the focus, so that the browser scrolls to it even without a script. */
export function ErrorNotice({ text }: { text: string | undefined }): JSX.Element | null {
  if (!text) return null
  return (
    <p class="fault" role="alert" tabindex={-1} autofocus>
      {text}
    </p>
  )
}
