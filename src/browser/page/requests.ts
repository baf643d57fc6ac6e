/** Asks the server for the same pages that a link or a form would lead to. */

import { reportConnection } from './connection.js'

/** On a weak signal a request may hang for minutes without failing. */
const PATIENCE_MS = 15_000
/** A proxy gives these for a server that is down, and the server for a database that is. */
const UNREACHABLE = [502, 503, 504]

export interface FetchedPage {
  readonly page: Document
  /** Where a redirect led, if there was one. */
  readonly redirectedTo: string | null
}

/** Gives `null` if the server cannot be reached, and then the page says so. */
export async function fetchPage(address: string, init?: RequestInit): Promise<FetchedPage | null> {
  const patience = new AbortController()
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS)
  const request = { ...init, headers: { accept: 'text/html' }, signal: patience.signal }
  const response = await fetch(address, request).catch(() => null)
  const html = await response?.text().catch(() => null)
  clearTimeout(timer)
  if (!response || typeof html !== 'string' || UNREACHABLE.includes(response.status)) {
    reportConnection(false)
    return null
  }
  reportConnection(true)
  const page = new DOMParser().parseFromString(html, 'text/html')
  return { page, redirectedTo: response.redirected ? response.url : null }
}

/** What the form would send, without its files. */
export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  const fields = new URLSearchParams()
  for (const [name, value] of new FormData(form)) {
    if (typeof value === 'string') fields.append(name, value)
  }
  return fields
}
