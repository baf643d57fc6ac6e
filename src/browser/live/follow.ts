/** Keeps the open page up to date: by a stream where that works, and otherwise by polling. */

import type { PageEvent } from '../../http/pages/live/page-event.js'
import { SECOND } from '../../support/time.js'
import { reportConnection, whenBackOnline } from '../page/connection.js'
import { mainElement } from '../page/elements.js'
import { fetchVersion } from '../page/requests.js'
import { afterEachUpdate, refreshPage, showSentPage, whenFormIsSent } from '../page/update.js'
import { PageStream } from './stream.js'
import { TabOrder } from './tabs.js'

const BETWEEN_POLLS = { shown: 4 * SECOND, hidden: 30 * SECOND }

const shownVersion = (): string => mainElement().dataset.version ?? ''

function addressOf(route: 'events' | 'version'): string {
  const { path = '' } = mainElement().dataset
  return `${path.replace(/\/$/, '')}/${route}`
}

function streamAddress(): string {
  const { reader = '' } = mainElement().dataset
  const query = { version: shownVersion(), reader, lang: document.documentElement.lang }
  return `${addressOf('events')}?${new URLSearchParams(query)}`
}

/** The server draws a sent page for the bare address, so it would lose any state that this holds. */
function hasBareAddress(): boolean {
  const names = [...new URLSearchParams(location.search).keys()]
  return names.every((name) => name === 'done' || name === 'lang')
}

class Follower {
  readonly #tabs = new TabOrder(() => this.#adjustStream())
  readonly #stream = new PageStream({
    onPage: (event) => void this.#show(event),
    onPing: () => this.#onPing(),
  })
  /** The version that the stream told of last, and those that it has left behind. */
  #latest = shownVersion()
  readonly #outdated = new Set<string>()
  #polledAt = Date.now()
  #isPolling = false

  start(): void {
    this.#use()
    setInterval(() => this.#tick(), SECOND)
    afterEachUpdate(() => this.#adjustStream())
    whenBackOnline(() => this.#reconnect())
    window.addEventListener('online', () => this.#reconnect())
    document.addEventListener('visibilitychange', () => this.#onVisibilityChange())
    for (const name of ['pageshow', 'focus', 'pointerdown']) {
      window.addEventListener(name, () => this.#use())
    }
    // A frozen tab hears no other, and would keep its connection from them.
    document.addEventListener('freeze', () => this.#leave())
    window.addEventListener('pagehide', () => this.#leave())
  }

  #use(): void {
    if (!document.hidden && shownVersion()) this.#tabs.claim()
    this.#adjustStream()
  }

  #leave(): void {
    this.#tabs.release()
    this.#stream.close()
  }

  #reconnect(): void {
    this.#stream.startAfresh()
    this.#adjustStream()
  }

  /** A phone that has slept may have lost the stream without knowing it. */
  #onVisibilityChange(): void {
    if (document.hidden) return
    this.#stream.startAfresh()
    this.#use()
    void this.#poll()
  }

  #adjustStream(): void {
    if (shownVersion() && this.#tabs.mayStream) this.#stream.keepOpen(streamAddress())
    else this.#stream.close()
  }

  #tick(): void {
    this.#adjustStream()
    if (this.#stream.isWorking) this.#polledAt = Date.now()
    const interval = BETWEEN_POLLS[document.hidden ? 'hidden' : 'shown']
    if (Math.abs(Date.now() - this.#polledAt) >= interval) void this.#poll()
  }

  #onPing(): void {
    reportConnection(true)
    // The fetch that was to follow the last event may have failed.
    if (this.#outdated.has(shownVersion())) void this.#poll()
  }

  async #poll(): Promise<void> {
    if (this.#isPolling || !shownVersion()) return
    this.#isPolling = true
    const version = await fetchVersion(addressOf('version'))
    await whenFormIsSent()
    if (version !== shownVersion() && version !== null) await refreshPage()
    this.#polledAt = Date.now()
    this.#isPolling = false
  }

  async #show({ version, html }: PageEvent): Promise<void> {
    this.#outdated.add(this.#latest).delete(version)
    this.#latest = version
    await whenFormIsSent()
    if (version !== this.#latest || version === shownVersion()) return
    // A form's answer can be newer than the last event, and must not be replaced by it.
    const isNewer = this.#outdated.has(shownVersion())
    if (html && isNewer && hasBareAddress()) showSentPage(html)
    else await refreshPage()
  }
}

export function followChanges(): void {
  if (mainElement().dataset.path) new Follower().start()
}
