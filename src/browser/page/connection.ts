/** Says when the server cannot be reached, and when it can again. */

import { find, sourceOf } from './elements.js'

const PROBE_MS = 3000
const BACK_SHOWN_MS = 5000

type Notice = 'offline' | 'online' | 'signed-out' | 'news'

let isOffline = false
let timer: number | undefined
const listeners: (() => void)[] = []

/** The page brings each notice's words in a template. */
export function showNotice(notice: Notice | null): void {
  const template = notice && find(`template#notice-${notice}`, HTMLTemplateElement)
  find('#connection', HTMLElement)?.replaceChildren(template?.content.cloneNode(true) ?? '')
}

/** The browser's own `onLine` is only a hint: a server on the same machine needs no network. */
async function probe(): Promise<void> {
  const response = await fetch('/health', { cache: 'no-store' }).catch(() => null)
  reportConnection(response?.ok === true)
}

export function reportConnection(isReached: boolean): void {
  if (isReached && !isOffline) return
  if (isReached === isOffline) showNotice(isReached ? 'online' : 'offline')
  isOffline = !isReached
  clearTimeout(timer)
  if (isOffline) {
    timer = window.setTimeout(probe, PROBE_MS)
    return
  }
  timer = window.setTimeout(() => find('#connection .done', HTMLElement)?.remove(), BACK_SHOWN_MS)
  for (const listener of listeners) listener()
}

export function whenBackOnline(listener: () => void): void {
  listeners.push(listener)
}

/** It must be the last to listen for forms, since it stops only those that would load a page. */
export function watchConnection(): void {
  window.addEventListener('offline', probe)
  window.addEventListener('online', probe)
  document.addEventListener('submit', (event) => {
    if (!isOffline || event.defaultPrevented || !sourceOf(event, 'form', HTMLFormElement)) return
    // The browser would leave the page for one of its own, which says less.
    event.preventDefault()
    showNotice('offline')
    void probe()
  })
}
