/** Says when a tournament would end, while its form is being filled in. */

import { find } from '../page/elements.js'
import { fetchPage, fieldsOf } from '../page/requests.js'

export function showTournamentFinish(): void {
  const form = find('#new-tournament', HTMLFormElement)
  let latest = 0
  form?.addEventListener('change', async () => {
    const asked = ++latest
    const request = { method: 'POST', body: fieldsOf(form) }
    const answer = await fetchPage('/tournaments/finish', request)
    const finish = answer?.page.getElementById('finish')?.textContent ?? ''
    if (asked === latest) document.getElementById('finish')?.replaceChildren(finish)
  })
}
