/** Turns the open page into a newer one, and leaves alone what its reader is doing there. */

import { Idiomorph } from 'idiomorph'
import { mainElement, sourceOf } from './elements.js'

/** What the reader has opened or typed outside the move form survives an update. */
function isReadersOwn(attribute: string, element: Element): boolean {
  if (attribute === 'data-touched') return true
  if (attribute === 'open') return element.matches('[open], [data-touched]')
  const isEntered = ['value', 'selected', 'checked'].includes(attribute)
  return isEntered && !element.matches('#move-form *, [type=hidden], button')
}

/** A move form that the script draws takes only its data from the server. */
function mayMorph(old: Node, fresh: Node): boolean {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return true
  if (!old.hasAttribute('data-drawn')) return !old.matches('textarea, noscript')
  old.className = fresh.className
  old.dataset.setup = fresh.dataset.setup
  return false
}

/** Not every browser holds its place by itself when something above it grows or shrinks. */
function keepingPlace(change: () => void): void {
  const focused = document.activeElement?.closest('#main input, #main textarea')
  const anchor = focused ?? document.getElementById('move-form')
  const before = anchor?.getBoundingClientRect()
  change()
  const wasInSight = before && before.top < window.innerHeight && before.bottom > 0
  if (!wasInSight || !anchor?.isConnected || window.scrollY === 0) return
  window.scrollBy(0, anchor.getBoundingClientRect().top - before.top)
}

export function blendIn(page: Document): void {
  for (const each of page.querySelectorAll('noscript')) each.replaceChildren()
  keepingPlace(() => {
    Idiomorph.morph(mainElement(), page.getElementById('main'), {
      ignoreActiveValue: document.activeElement?.matches('input:not([type=radio])'),
      callbacks: {
        beforeAttributeUpdated: (attribute, element) => !isReadersOwn(attribute, element),
        beforeNodeMorphed: mayMorph,
      },
    })
  })
}

/** A fold that the reader has opened or closed stays so. */
export function watchFolds(): void {
  document.addEventListener('click', (event) => {
    sourceOf(event, 'summary', HTMLElement)?.parentElement?.setAttribute('data-touched', 'yes')
  })
}
