import { EventReader } from '../../scripts/support/event-reader.js'

/** Uses the pages as a browser without scripts would: cookies, forms and redirects. */
export class SiteClient {
  cookies = new Map()

  constructor(club, player = undefined) {
    this.url = club.server.url
    if (player) this.cookies.set('session', player.token)
  }

  #cookieHeader = () => [...this.cookies].map((pair) => pair.join('=')).join('; ')

  follow = (path) => EventReader.open(this.url + path, { cookie: this.#cookieHeader() })

  async send(path, init = {}) {
    const cookie = this.#cookieHeader()
    const headers = { cookie, accept: 'text/html', 'accept-language': 'en', ...init.headers }
    const response = await fetch(new URL(path, this.url), { ...init, headers, redirect: 'manual' })
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/)
      this.cookies.set(name, value)
    }
    const html = await response.text()
    const text = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ')
    return {
      status: response.status,
      headers: response.headers,
      location: response.headers.get('location'),
      html,
      text,
    }
  }

  get = (path) => this.send(path)

  async fetchCsrfToken() {
    const { html } = await this.get('/forgot')
    return /name="_csrf" value="([^"]+)"/.exec(html)[1]
  }

  /** Sends the form of a page that only asks to confirm. */
  confirm({ html }) {
    const [form] = /<form method="post".*?<\/form>/s.exec(html)
    const unescaped = (text) =>
      text.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&amp;', '&')
    const hidden = [...form.matchAll(/type="hidden" name="([^"]+)" value(?:="([^"]*)")?/g)]
    const fields = hidden.map(([, name, value = '']) => [name, unescaped(value)])
    return this.post(/action="([^"]+)"/.exec(form)[1], Object.fromEntries(fields))
  }

  async post(path, fields = {}) {
    this.token ??= await this.fetchCsrfToken()
    return this.send(path, {
      method: 'POST',
      body: new URLSearchParams({ _csrf: this.token, ...fields }),
    })
  }
}

/** What a reader's streams of a game begin with, by the API and by the pages, less random tokens. */
export async function firstEventsFor(club, reader, path) {
  const site = new SiteClient(club, reader.token && reader)
  const opening = [reader.follow(`${path}/events`), site.follow(`${path}/events`)]
  if (reader.token) opening.push(reader.follow('/me/events'), site.follow('/events'))
  const streams = await Promise.all(opening)
  for (const stream of streams) stream.close()
  const events = JSON.stringify(streams.map((stream) => stream.events))
  return events.replace(/(name=\\"(?:_csrf|key)\\" value=\\"|csrfToken&quot;:&quot;)[\w-]+/g, '$1')
}
