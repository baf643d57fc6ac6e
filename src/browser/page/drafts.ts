/**
 * Keeps what is typed in a form until the server has accepted it. So it outlives a reload, a step
 * to another page, a refusal and an expired sign-in. It stays in this tab, for this reader.
 */

import { ACCEPTED_COOKIE } from '../../http/pages/forms/accepted.js'
import { mainElement, sourceOf } from './elements.js'
import { afterEachUpdate } from './update.js'

type Box = HTMLTextAreaElement | HTMLInputElement

/** The browser itself remembers the lines that it completes, such as a name or an address. */
const BOXES = 'form[method=post] textarea, form[method=post] input[type=text]:not([autocomplete])'

/** A browser may forbid storage, or have no room in it. The page must work all the same. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}

const boxesIn = (parent: ParentNode): Box[] => [...parent.querySelectorAll<Box>(BOXES)]

const actionOf = (form: HTMLFormElement | null): string =>
  new URL(form?.getAttribute('action') ?? '', location.href).pathname

/** A form that a page has several of, such as to edit each comment, stands in a part with an id. */
function keyOf({ form, name }: Box): string {
  const place = form?.closest('[id]')?.id
  return ['draft', mainElement().dataset.reader, actionOf(form), place, name].join(' ')
}

function save(box: Box): void {
  withStorage((storage) => {
    // If the new text does not fit, the old one must not come back in its place.
    storage.removeItem(keyOf(box))
    storage.setItem(keyOf(box), box.value)
  })
}

function restore(box: Box): void {
  const draft = withStorage((storage) => storage.getItem(keyOf(box)))
  if (typeof draft !== 'string' || draft === box.value) return
  // In a line that shows a saved setting, a draft would pass for that setting.
  if (box instanceof HTMLInputElement && box.defaultValue !== '') return
  box.value = draft
  const fold = box.closest('details')
  if (fold) fold.open = true
}

/** A refused form comes back with what the server got, such as the text of an uploaded file. */
function saveRefused(): void {
  for (const box of boxesIn(document)) {
    if (box.value && box.form?.querySelector('[role=alert]')) save(box)
  }
}

function noteSending(form: HTMLFormElement): void {
  const action = actionOf(form)
  const keys = boxesIn(form).map(keyOf)
  withStorage((storage) => {
    if (action === '/sign-out') storage.clear()
    else storage.setItem(`sent ${action}`, keys.join('\n'))
  })
}

function dropAccepted(): void {
  const prefix = `${ACCEPTED_COOKIE}=`
  const cookie = document.cookie.split('; ').find((each) => each.startsWith(prefix))
  if (!cookie) return
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS and a new browser
  document.cookie = `${prefix}; path=/; max-age=0`
  const note = `sent ${decodeURIComponent(cookie.slice(prefix.length))}`
  withStorage((storage) => {
    const keys = storage.getItem(note)?.split('\n') ?? []
    for (const key of [...keys, note]) storage.removeItem(key)
  })
}

function restoreAll(): void {
  dropAccepted()
  for (const box of boxesIn(document)) restore(box)
}

export function keepDrafts(): void {
  saveRefused()
  restoreAll()
  afterEachUpdate(restoreAll)
  document.addEventListener('input', (event) => {
    const box =
      sourceOf(event, BOXES, HTMLTextAreaElement) ?? sourceOf(event, BOXES, HTMLInputElement)
    if (box) save(box)
  })
  document.addEventListener('submit', (event) => {
    const form = sourceOf(event, 'form[method=post]', HTMLFormElement)
    if (form) noteSending(form)
  })
}
