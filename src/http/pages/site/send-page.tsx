/** Turns a page into HTML, and sends it with its security policy. */

import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import { renderToString } from 'preact-render-to-string'
import { announcementIn } from '../../../club/desk/settings.js'
import { pageWords } from './page-words.js'
import type { Visit } from './visit.js'
import { VisitContext } from './visit.js'

/** A page may use nothing inline, and nothing from another site. */
const SOURCES = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
]

interface Permissions {
  /** Other sites may show the page in a frame. */
  readonly mayBeFramed?: boolean
  /** Another origin that the page's forms may redirect to. */
  readonly formTarget?: string
}

function securityPolicy({ mayBeFramed, formTarget }: Permissions): string {
  const forms = formTarget ? `form-action 'self' ${formTarget}` : "form-action 'self'"
  const frames = mayBeFramed ? [] : ["frame-ancestors 'none'"]
  return [...SOURCES, forms, ...frames].join('; ')
}

export function visitOf(reply: FastifyReply): Visit {
  const { request } = reply
  const words = pageWords(request)
  return {
    words,
    announcement: request.announcement && announcementIn(words.language, request.announcement),
    account: request.account,
    // Two slashes at the start would be read as the name of a host.
    address: request.method === 'GET' ? request.url.replace(/^\/+/, '/') : '/',
    // An error outside the pages' own routes has no session, and shows no form.
    csrfToken: 'generateCsrf' in reply ? reply.generateCsrf() : '',
    idempotencyKey: randomUUID(),
  }
}

export function renderPage(page: JSX.Element, visit: Visit): string {
  const html = renderToString(<VisitContext.Provider value={visit}>{page}</VisitContext.Provider>)
  return `<!doctype html>${html}`
}

export function sendPage(
  reply: FastifyReply,
  page: JSX.Element,
  permissions: Permissions = {},
): FastifyReply {
  const html = renderPage(page, visitOf(reply))
  if (permissions.mayBeFramed) reply.raw.removeHeader('x-frame-options')
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', securityPolicy(permissions))
    .send(html)
}

/** For a page that waits for work in the background. It needs no script. */
export const reloadSoon = (reply: FastifyReply): FastifyReply => reply.header('refresh', '4')
