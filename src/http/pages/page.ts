import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { languageField } from '../../accounts/fields.js'
import type { Figures } from '../../support/figures.js'
import { renderHtml } from '../../support/templates.js'
import { type Words, wordsIn } from '../../support/words.js'
import { languageFor } from '../language.js'
import type { Problem } from '../problem.js'
import { ASSETS } from './assets.js'

export const LANGUAGE_COOKIE = 'lang'

/** Nothing inline, and nothing from elsewhere. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; base-uri 'none'"

export const languageAsked = ({
  query,
}: FastifyRequest): z.infer<typeof languageField> | undefined =>
  z.object({ lang: languageField }).safeParse(query).data?.lang

/** The address's language, then the account's, then the one last chosen here, then the browser's. */
export function pageWords(request: FastifyRequest): Words {
  const remembered = request.account
    ? undefined
    : languageField.safeParse(request.cookies?.[LANGUAGE_COOKIE]).data
  return wordsIn(languageAsked(request) ?? remembered ?? languageFor(request, 'ru'))
}

export type Say = (key: string, figures?: Figures) => string

/** Sentences under `page.`. */
export const sayOn =
  (request: FastifyRequest): Say =>
  (key, figures) =>
    pageWords(request).sayUnchecked(`page.${key}`, figures)

export const momentFor =
  (request: FastifyRequest) =>
  (moment: Date): string =>
    pageWords(request).moment(moment, request.account?.timeZone ?? 'UTC')

const playerPath = (name: string): string => `/players/${encodeURIComponent(name)}`

export function sendPage(
  reply: FastifyReply,
  template: string,
  data: { title: string; [more: string]: unknown },
): FastifyReply {
  const { request } = reply
  const words = pageWords(request)
  const address = new URL(
    request.method === 'GET' ? request.url.replace(/^\/+/, '/') : '/',
    'http://localhost',
  )
  const here = address.pathname + address.search
  address.searchParams.set('lang', words.language === 'ru' ? 'en' : 'ru')
  // An error outside the pages' own routes has no session, and shows no form.
  const csrf = 'generateCsrf' in reply ? reply.generateCsrf() : ''
  const shared = {
    words,
    say: sayOn(request),
    assets: ASSETS,
    account: request.account,
    csrf,
    here,
    otherLanguage: address.search,
    playerPath,
  }
  // A browser holds a form's redirects to the policy too, and a forum's sign-in ends at the forum.
  const policy = [
    POLICY,
    `form-action 'self' ${data.leadsTo ?? ''}`.trim(),
    ...(data.isEmbedded ? [] : ["frame-ancestors 'none'"]),
  ].join('; ')
  if (data.isEmbedded) reply.raw.removeHeader('x-frame-options')
  return reply
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', policy)
    .send(renderHtml(`pages/${template}`, { ...shared, ...data }))
}

export const sendProblemPage = (
  reply: FastifyReply,
  { status, code, detail }: Pick<Problem, 'status' | 'code' | 'detail'>,
): FastifyReply =>
  sendPage(reply.code(status), 'message', {
    title: sayOn(reply.request)('problem'),
    text: detail,
    isBadLink: code === 'bad-link',
  })
