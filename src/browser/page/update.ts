/** Fetches the page that a reload, a link or a form would give, and blends it into the open one. */

import { replaceAddress } from './address.js'
import { blendIn } from './blend.js'
import { showNotice, whenBackOnline } from './connection.js'
import { find, mainElement } from './elements.js'
import { fetchPage, fieldsOf, parsePage } from './requests.js'

/** Goes up with each request, so that the answer to an older one is dropped. */
let edition = 0
let sending: Promise<void> | null = null
const listeners: (() => void)[] = []

export function afterEachUpdate(listener: () => void): void {
  listeners.push(listener)
}

/** Says whether it was shown. Only the same page for the same reader can be blended in. */
function show(page: Document): boolean {
  const own = mainElement().dataset
  const { path, reader } = page.getElementById('main')?.dataset ?? {}
  if (path !== own.path || reader !== own.reader) return false
  find('#connection .warning', HTMLElement)?.remove()
  blendIn(page)
  document.title = page.title
  for (const listener of listeners) listener()
  return true
}

export async function showPage(address: string): Promise<void> {
  const asked = ++edition
  const answer = await fetchPage(address)
  if (!answer || asked !== edition) return
  if (show(answer.page)) replaceAddress(address)
  else location.assign(address)
}

/** For a page that came unasked, and is newer than any that is being fetched. */
export function showSentPage(html: string): void {
  edition++
  show(parsePage(html))
}

export async function whenFormIsSent(): Promise<void> {
  await sending
}

/** The page stays as it is, so that all that was entered can still be sent. */
function offerSignIn(): void {
  showNotice('signed-out')
  const link = find('#connection a', HTMLAnchorElement)
  link?.addEventListener('click', () => {
    link.search = String(new URLSearchParams({ next: location.pathname + location.search }))
  })
}

/** Brings the open page up to date, and keeps all that its reader has entered. */
export async function refreshPage(): Promise<void> {
  const followsSending = sending !== null
  await sending
  const query = new URLSearchParams(location.search)
  // The word that a form has done its work stays until something else happens.
  if (!followsSending) query.delete('done')
  const asked = ++edition
  const answer = await fetchPage(`${mainElement().dataset.path}?${query}`)
  if (!answer || asked !== edition || show(answer.page)) return
  const isSignedOut = answer.page.getElementById('main')?.dataset.reader === ''
  if (isSignedOut && mainElement().dataset.reader) offerSignIn()
}

async function send(form: HTMLFormElement): Promise<void> {
  const answer = await fetchPage(form.action, { method: 'POST', body: fieldsOf(form) })
  if (!answer) return
  const { page, redirectedTo } = answer
  // Such as the sign-in, which the browser must show itself.
  if (!show(page)) return form.submit()
  if (redirectedTo) replaceAddress(redirectedTo)
  window.scrollTo(0, 0)
  find('#main [role=alert], #main h1', HTMLElement)?.focus()
}

/** For a form that can be sent twice with no harm. Unanswered, it stays there to be sent again. */
export async function sendInPlace(form: HTMLFormElement): Promise<void> {
  if (sending) return
  edition++
  form.setAttribute('aria-busy', 'true')
  sending = send(form).finally(() => {
    sending = null
    form.removeAttribute('aria-busy')
  })
  await sending
}

export function catchUpWhenBackOnline(): void {
  whenBackOnline(() => {
    if (mainElement().dataset.path) void refreshPage()
  })
}
