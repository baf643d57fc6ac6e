/** Has the server redraw the move form after each tap. */

import { find, sourceOf } from '../page/elements.js'
import { dropPendingUpdate, refreshPage } from '../page/update.js'

const TYPING_MS = 250

let timer: number | undefined

function cancelUpdate(): void {
  dropPendingUpdate()
  clearTimeout(timer)
}

function updateSoon(delay: number, source: HTMLInputElement | HTMLButtonElement): void {
  const typed = find('#typed', HTMLInputElement)
  // Going back to the controls gives up the typed text, which would override them.
  if (typed && typed !== source) typed.value = ''
  document.body.classList.add('busy')
  cancelUpdate()
  timer = window.setTimeout(refreshPage, delay)
}

function press(button: HTMLButtonElement): void {
  const step = Number(button.dataset.by ?? 0)
  for (const [name, value] of new URLSearchParams(button.value)) {
    const input = button.form?.elements.namedItem(name)
    if (!(input instanceof HTMLInputElement)) continue
    // Counted here, so that quick presses add up before the server has answered.
    const stepped = Math.max(Number(input.min), Number(input.value || input.placeholder) + step)
    input.value = step ? String(Math.min(Number(input.max), stepped)) : value
  }
  updateSoon(step ? TYPING_MS : 0, button)
}

export function watchMoveForm(): void {
  document.addEventListener('click', (event) => {
    const button = sourceOf(event, '#move-form button[name=set]', HTMLButtonElement)
    if (!button) return
    event.preventDefault()
    press(button)
  })
  document.addEventListener('input', (event) => {
    const input = sourceOf(event, '#move-form input', HTMLInputElement)
    if (input) updateSoon(input.type === 'radio' ? 0 : TYPING_MS, input)
  })
  document.addEventListener('submit', cancelUpdate)
}
