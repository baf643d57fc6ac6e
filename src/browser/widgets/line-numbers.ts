/** Keeps a numbered box as tall as its text, and opens it at the line that is at fault. */

import { find, sourceOf } from '../page/elements.js'

function addNumbers(box: HTMLTextAreaElement): void {
  const numbers = box.previousElementSibling
  const first = Number.parseInt(numbers?.textContent ?? '', 10)
  const lines = box.value.split('\n').length + 1
  const missing = Array.from({ length: lines - box.rows }, (_, at) => `${first + box.rows + at}\n`)
  numbers?.append(missing.join(''))
  box.rows += missing.length
  box.scrollTop = 0
}

export function numberLines(): void {
  const box = find('.numbered textarea', HTMLTextAreaElement)
  if (!box) return
  addNumbers(box)
  const faulty = find('.numbered mark', HTMLElement)
  if (faulty) box.parentElement?.scrollTo(0, faulty.offsetTop - 3 * faulty.offsetHeight)
  document.addEventListener('input', (event) => {
    const typedIn = sourceOf(event, '.numbered textarea', HTMLTextAreaElement)
    if (typedIn) addNumbers(typedIn)
  })
}
