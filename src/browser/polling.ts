/** Asks the server from time to time whether the open page has changed. */

import { mainElement } from './page/elements.js'
import { refreshPage } from './page/update.js'

const POLL_MS = 4000

async function poll(): Promise<void> {
  const { version, path } = mainElement().dataset
  if (!version || document.hidden) return
  const response = await fetch(`${path}/version`).catch(() => null)
  if (!response?.ok) return
  const latest = await response.text()
  if (latest !== mainElement().dataset.version) await refreshPage()
}

export function pollForChanges(): void {
  setInterval(poll, POLL_MS)
  document.addEventListener('visibilitychange', poll)
}
