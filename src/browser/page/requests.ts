/** Asks the server for the same pages that a link or a form would lead to. */

import { reportConnection } from './connection.js'

/** On a weak signal a request may hang for minutes without failing. */
const PATIENCE_MS = 15_000
/** A proxy gives these for a server that is down, and the server for a database that is. */
const UNREACHABLE = [502, 503, 504]
const HIDDEN = [401, 404]

export interface FetchedPage {
  readonly page: Document
  /** Where a redirect led, if there was one. */
  readonly redirectedTo: string | null
}

export const parsePage = (html: string): Document =>
  new DOMParser().parseFromString(html, 'text/html')

/** Gives `null` if the server cannot be reached, and then the page says so. */
async function fetchText(
  address: string,
  init?: RequestInit,
): Promise<{ response: Response; text: string } | null> {
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS)
  const request = { ...init, headers: { accept: 'text/html' }, signal: patience.signal }
  const response = await fetch(address, request).catch(() => null)
  const text = await response?.text().catch(() => null)
  clearTimeout(timer)
  if (!response || typeof text !== 'string' || UNREACHABLE.includes(response.status)) {
    reportConnection(false)
    return null
  }
  reportConnection(true)
  return { response, text }
}

export async function fetchPage(address: string, init?: RequestInit): Promise<FetchedPage | null> {
  const answer = await fetchText(address, init)
  if (!answer) return null
  const { response, text } = answer
  return { page: parsePage(text), redirectedTo: response.redirected ? response.url : null }
}

/** Gives `null` if there is no telling. A page that its reader may no longer see has none. */
export async function fetchVersion(address: string): Promise<string | null> {
  const answer = await fetchText(address)
  if (answer?.response.ok) return answer.text
  return answer && HIDDEN.includes(answer.response.status) ? '' : null
}

/** What the form would send, without its files. */
export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  const fields = new URLSearchParams()
  for (const [name, value] of new FormData(form)) {
    if (typeof value === 'string') fields.append(name, value)
  }
  return fields
}
