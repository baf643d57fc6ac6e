/** Hands each tap in the move form to the open form, in place of asking for a page. */

import { asQuery } from '../../http/pages/move/query.js'
import { find, sourceOf } from '../page/elements.js'
import { afterEachUpdate, sendInPlace } from '../page/update.js'
import { OpenForm } from './open-form.js'

let open: OpenForm | null = null

const enter = ({ name, value }: HTMLInputElement): void => open?.tap(asQuery({ [name]: value }))

function isChanged(input: HTMLInputElement): boolean {
  if (input.type === 'radio') return input.checked && !input.defaultChecked
  return input.value !== input.defaultValue
}

function followPage(): void {
  const section = find('#move', HTMLElement)
  if (section !== open?.section) open = section && new OpenForm(section)
  void open?.update()
}

/** The reader may have begun before the script came. */
function takeEarlyInput(): void {
  const inputs = document.querySelectorAll<HTMLInputElement>('#move-form input')
  for (const input of [...inputs].filter(isChanged)) enter(input)
}

function review(event: Event, isWanted: boolean): void {
  if (!open?.canReview) return
  event.preventDefault()
  open.review(isWanted)
  const staysInFields = isWanted && find('#move-form', HTMLFormElement)
  if (staysInFields) return
  find('h2', HTMLElement, open.section)?.focus({ preventScroll: true })
  open.section.scrollIntoView()
}

function onClick(event: MouseEvent): void {
  const button = sourceOf(event, '#move-form button[name=set]', HTMLButtonElement)
  if (button) {
    event.preventDefault()
    if (button.value) open?.tap(button.value)
  }
  if (sourceOf(event, '#change-move', HTMLAnchorElement)) review(event, false)
  // The review comes so fast that the second half of a double tap could send the move unseen.
  const isRepeat = event.detail > 1
  if (isRepeat && sourceOf(event, '#send-move button', HTMLElement)) event.preventDefault()
}

function onSubmit(event: Event): void {
  if (sourceOf(event, '#move-form', HTMLFormElement)) review(event, true)
  const sending = sourceOf(event, '#send-move', HTMLFormElement)
  if (!sending) return
  event.preventDefault()
  void sendInPlace(sending)
}

export function watchMoveForm(): void {
  followPage()
  takeEarlyInput()
  afterEachUpdate(followPage)
  document.addEventListener('click', onClick)
  document.addEventListener('submit', onSubmit)
  document.addEventListener('input', (event) => {
    const input = sourceOf(event, '#move-form input', HTMLInputElement)
    if (input) enter(input)
  })
  window.addEventListener('popstate', () => {
    open?.goTo(Object.fromEntries(new URLSearchParams(location.search)))
    void open?.update()
  })
}
