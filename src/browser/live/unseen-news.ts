/** Repeats, at the top of the screen, what has come into a part of the page that is out of sight. */

import { showNotice } from '../page/connection.js'
import { find } from '../page/elements.js'
import { afterEachUpdate } from '../page/update.js'

/** An offer, a piece of the feed, and the result of a game that has just ended. */
const NEWS = '#offers .warning > p, #recent p, main:has(#comments) #state'

const newsOnPage = (): Element[] => [...document.querySelectorAll(NEWS)]
const isAbove = (element: Element): boolean => element.getBoundingClientRect().bottom < 0

export function repeatUnseenNews(): void {
  let known = newsOnPage().map(({ textContent }) => textContent)
  let repeated: Element | undefined

  function dropIfSeen(): void {
    if (!repeated || (repeated.isConnected && isAbove(repeated))) return
    find('#connection .unseen-news', HTMLElement)?.remove()
    repeated = undefined
  }

  afterEachUpdate(() => {
    const news = newsOnPage()
    const fresh = news.findLast((each) => !known.includes(each.textContent) && isAbove(each))
    known = news.map(({ textContent }) => textContent)
    if (!fresh) return dropIfSeen()
    repeated = fresh
    showNotice('news')
    find('#connection .unseen-news span', HTMLElement)?.append(fresh.textContent ?? '')
  })
  window.addEventListener('scroll', dropIfSeen, { passive: true })
}
