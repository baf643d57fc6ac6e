/** Tells the server that a player is at their game, so that it need not write to them. */

import { PRESENCE } from '../../support/live.js'
import { SECOND } from '../../support/time.js'
import { find, mainElement } from '../page/elements.js'

const SIGNS_OF_LIFE = ['pointerdown', 'pointermove', 'keydown', 'wheel']

export function reportPresence(): void {
  let activeAt = Date.now()
  let reportedAt = 0

  function reportIfDue(): void {
    const { path, presence } = mainElement().dataset
    const isActive = !document.hidden && Date.now() - activeAt < PRESENCE.idleAfter
    if (!presence || !isActive || Date.now() - reportedAt < PRESENCE.betweenReports) return
    const token = find('input[name=_csrf]', HTMLInputElement)
    if (!token) return
    reportedAt = Date.now()
    const body = new URLSearchParams({ _csrf: token.value })
    // If it is lost, the worst that follows is a letter.
    fetch(`${path}/presence`, { method: 'POST', body }).catch(() => {})
  }

  function noteActivity(): void {
    activeAt = Date.now()
  }

  for (const name of SIGNS_OF_LIFE) window.addEventListener(name, noteActivity, { passive: true })
  document.addEventListener('visibilitychange', noteActivity)
  setInterval(reportIfDue, SECOND)
  reportIfDue()
}
