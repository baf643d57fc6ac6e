/** Unsent text outlives the sending of another form. */

import { mainElement, sourceOf } from './elements.js'

const DRAFTS = 'textarea[id]:not([readonly])'

const keyOf = ({ id }: Element): string => `${mainElement().dataset.path}#${id}`

export function keepDrafts(): void {
  for (const box of document.querySelectorAll<HTMLTextAreaElement>(DRAFTS)) {
    box.value = sessionStorage.getItem(keyOf(box)) ?? box.value
  }
  document.addEventListener('input', (event) => {
    const box = sourceOf(event, DRAFTS, HTMLTextAreaElement)
    if (box) sessionStorage.setItem(keyOf(box), box.value)
  })
  document.addEventListener('submit', (event) => {
    const boxes = sourceOf(event, 'form', HTMLFormElement)?.querySelectorAll(DRAFTS) ?? []
    for (const box of boxes) sessionStorage.removeItem(keyOf(box))
  })
}
