/** Follows the links and sends the forms that it finds on the pages, with damage. */
import { itemAt } from '../support/members.js'
import { escaped, type HttpInput, type World } from './inputs.js'

interface Target {
  readonly method: string
  readonly path: string
  readonly fields: readonly [name: string, value: string][]
}

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1]?.replaceAll('&amp;', '&')

function targetsIn(html: string, here: string): Target[] {
  const links = [...html.matchAll(/<a [^>]*>/g)].map(([tag]) => ({
    method: 'GET',
    address: attribute(tag, 'href') ?? '',
    tags: [],
  }))
  const forms = [...html.matchAll(/(<form[^>]*>)(.*?)<\/form>/gs)].map(
    ([, tag = '', inside = '']) => ({
      method: attribute(tag, 'method')?.toUpperCase() ?? 'GET',
      address: attribute(tag, 'action') ?? here,
      tags: inside.match(/<(?:input|textarea|button)[^>]*>|<select.*?<\/select>/gs) ?? [],
    }),
  )
  // Paths of this site only.
  const own = [...links, ...forms].filter(({ address }) => /^\/(?![/\\]|api\/)/.test(address))
  return own.map(({ method, address, tags }) => {
    const { pathname, searchParams } = new URL(address, 'http://localhost')
    const fields = tags.map((tag): [string, string] => [
      attribute(tag, 'name') ?? '',
      attribute(tag, 'value') ?? '',
    ])
    return { method, path: pathname, fields: [...searchParams, ...fields.filter(([name]) => name)] }
  })
}

const ID_IN_PATH = /(?<=^\/(?:games|sets|players|tournaments)\/)(?!new|finish)[^/]+|\d+/g
const routeOf = ({ method, path }: Target): string => `${method} ${path.replace(ID_IN_PATH, '')}`

export class Visitor {
  /** By route, so that one with a thousand links is tried no more often than one with a few. */
  readonly #targets = new Map<string, Target[]>()
  #csrf = { cookie: '', token: '' }

  learn(path: string, response: Response, html: string): void {
    const cookie = response.headers
      .getSetCookie()
      .find((line) => line.startsWith('_csrf='))
      ?.split(';')[0]
    const token = /name="_csrf" value="([^"]+)"/.exec(html)?.[1]
    if (cookie && token) this.#csrf = { cookie, token }
    for (const target of targetsIn(html, path)) {
      const route = routeOf(target)
      const earlier = this.#targets.get(route) ?? []
      this.#targets.set(route, [target, ...earlier.slice(0, 5)])
    }
  }

  next({ dice, stage }: World): HttpInput {
    const entrances = [
      '/',
      '/sign-up',
      '/keeper',
      ...Object.entries(stage.numbers).map(([kind, ids]) => kind + dice.pick(ids)),
      `/games/${dice.pick(stage.known('id'))}`,
    ]
    const { method, path, fields }: Target =
      this.#targets.size === 0 || dice.oneIn(8)
        ? { method: 'GET', path: dice.pick(entrances), fields: [] }
        : dice.pick(dice.pick([...this.#targets.values()]))
    const pairs = fields.flatMap(([name, value]) => {
      if (name === '_csrf') return `_csrf=${escaped(this.#csrf.token)}`
      const likely = value || (dice.oneIn(2) ? dice.pick(stage.known(name)) : '')
      const text = dice.oneIn(fields.length + 1)
        ? dice.pick([dice.nasty(), dice.mutate(likely)])
        : likely
      const copies = dice.oneIn(30) ? dice.pick([0, 2]) : 1
      return Array<string>(copies).fill(`${escaped(name)}=${escaped(text)}`)
    })
    const member = path.startsWith('/keeper') ? stage.keeper : itemAt(stage.members, dice.below(2))
    const session = dice.oneIn(10) ? '' : member.token
    const headers = { accept: 'text/html', cookie: `${this.#csrf.cookie}; session=${session}` }
    const query = pairs.join('&')
    if (method === 'GET') return { method, path: `${path}?${query}`, headers }
    const formHeaders = { ...headers, 'content-type': 'application/x-www-form-urlencoded' }
    return { method, path, headers: formHeaders, body: query }
  }
}
