/** Steps through a game's turns without losing the place on the page. */

import { sourceOf } from '../page/elements.js'
import { showPage } from '../page/update.js'

export function stepWithoutReload(): void {
  document.addEventListener('click', (event) => {
    const link = sourceOf(event, '.steps a', HTMLAnchorElement)
    if (!link) return
    event.preventDefault()
    void showPage(link.href)
  })
}
