/** Fetches the page that a reload would give, and blends it into the open one. */

import { Idiomorph } from 'idiomorph'
import { mainElement, moveForm, sourceOf } from './elements.js'
import { fetchPage, fieldsOf } from './requests.js'

/** Goes up with each change, so that an answer to an older state of the page is dropped. */
let edition = 0

export function dropPendingUpdate(): void {
  edition++
}

/** What the reader has opened or typed outside the move form survives an update. */
function isReadersOwn(attribute: string, element: Element): boolean {
  if (attribute === 'data-touched') return true
  if (attribute === 'open') return element.matches('[open], [data-touched]')
  const isEntered = attribute === 'value' || attribute === 'selected'
  return isEntered && !element.matches('#move-form *, [type=hidden]')
}

function blendIn(page: Document): void {
  for (const each of page.querySelectorAll('noscript')) each.replaceChildren()
  Idiomorph.morph(mainElement(), page.getElementById('main'), {
    ignoreActiveValue: document.activeElement?.matches('input:not([type=radio])'),
    callbacks: {
      beforeAttributeUpdated: (attribute, element) => !isReadersOwn(attribute, element),
      beforeNodeMorphed: ({ nodeName }) => nodeName !== 'TEXTAREA' && nodeName !== 'NOSCRIPT',
    },
  })
}

export async function showPage(address: string): Promise<void> {
  const asked = ++edition
  const page = await fetchPage(address).catch(() => null)
  if (asked !== edition) return
  if (page?.getElementById('state')) {
    blendIn(page)
    history.replaceState(null, '', address)
  } else {
    document.querySelector('#verdict p')?.replaceChildren(mainElement().dataset.offline ?? '')
  }
  document.body.classList.remove('busy')
}

/** Brings the open page up to date, and keeps all that its reader has entered. */
export function refreshPage(): Promise<void> {
  const form = moveForm()
  const fields = form ? fieldsOf(form) : new URLSearchParams(location.search)
  const filled = [...fields].filter(([name, value]) => value !== '' && name !== 'done')
  const query = filled.length > 0 ? `?${new URLSearchParams(filled)}` : ''
  return showPage(`${mainElement().dataset.path}${query}`)
}

/** A fold that the reader has opened or closed stays so. */
export function watchFolds(): void {
  document.addEventListener('click', (event) => {
    sourceOf(event, 'summary', HTMLElement)?.parentElement?.setAttribute('data-touched', 'yes')
  })
}
