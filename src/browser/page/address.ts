/** Changes the address without loading a page. */

const RETRY_MS = 1000

let retry: number | undefined

/** Safari refuses more than about 100 changes in ten seconds, so the last one is tried again. */
export function replaceAddress(address: string): void {
  clearTimeout(retry)
  try {
    history.replaceState(null, '', address)
  } catch {
    retry = window.setTimeout(() => replaceAddress(address), RETRY_MS)
  }
}
