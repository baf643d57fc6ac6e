/** Puts a game's text for a forum on the clipboard. */

import { find, sourceOf } from '../page/elements.js'
import { fetchPage, fieldsOf } from '../page/requests.js'

const sharedBox = (page: Document): HTMLTextAreaElement | null =>
  find('#shared', HTMLTextAreaElement, page)

/** Where the clipboard is closed to us, as on plain HTTP, the address shows the text to copy. */
async function copy(address: string, text: Promise<string>, source: HTMLElement): Promise<void> {
  try {
    // Safari lets a page write only during the click itself, so it is handed the promise.
    const blob = text.then((each) => new Blob([each], { type: 'text/plain' }))
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])
    source.parentElement?.querySelector('output')?.replaceChildren(source.dataset.copied ?? '')
  } catch {
    location.assign(address)
  }
}

async function textInPage(address: string): Promise<string> {
  const answer = await fetchPage(address)
  const box = answer && sharedBox(answer.page)
  if (!box) throw new Error('The page has no text to share')
  return box.value
}

async function textInFile(address: string): Promise<string> {
  const response = await fetch(address)
  if (!response.ok) throw new Error(`The server answered ${response.status}`)
  return response.text()
}

export function copyOnRequest(): void {
  sharedBox(document)?.select()
  document.addEventListener('submit', (event) => {
    const form = sourceOf(event, '#share-form', HTMLFormElement)
    if (!form) return
    event.preventDefault()
    const address = `${form.action}?${fieldsOf(form)}`
    void copy(address, textInPage(address), form)
  })
  document.addEventListener('click', (event) => {
    const link = sourceOf(event, 'a[data-copied]', HTMLAnchorElement)
    if (!link) return
    event.preventDefault()
    void copy(link.href, textInFile(link.href), link)
  })
}
