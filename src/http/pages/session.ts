/** Signing in by cookie, and the token that every form carries against forged requests. */
import cookie from '@fastify/cookie'
import csrf from '@fastify/csrf-protection'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { Account } from '../../accounts/account.js'
import type { Services } from '../../club/services.js'
import { DAY, SECOND } from '../../support/time.js'
import { accountWithToken, TOKEN_DAYS, tokenFor } from '../sign-in.js'
import { enteredIn, type Field } from './forms.js'
import { LANGUAGE_COOKIE, languageAsked, sayOn, sendPage, sendProblemPage } from './page.js'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The request holds a secret of its own, such as a letter's, and so needs no token against forgery. */
    hasOwnProof?: boolean
  }
}

export const SESSION_COOKIE = 'session'
const YEAR = (365 * DAY) / SECOND

export function openSession(reply: FastifyReply, account: Account): void {
  reply.setCookie(SESSION_COOKIE, tokenFor(reply.server, account), {
    maxAge: (TOKEN_DAYS * DAY) / SECOND,
  })
}

export function closeSession(reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE)
}

/** Only a path of this site. */
export const safePath = (next: string | undefined): string =>
  /^\/(?![/\\])[!-~]*$/.test(next ?? '') ? (next ?? '/') : '/'

/** The fields of a form that found its sign-in expired travel with the new sign-in, and are then sent on. */
export function sendSignIn(
  reply: FastifyReply,
  entered: Record<string, string | undefined>,
  error?: string,
): FastifyReply {
  const say = sayOn(reply.request)
  const carried = Object.entries(entered).filter(
    ([name]) => !/password|^_login$|^_csrf$/i.test(name),
  )
  const fields: Field[] = [
    { name: '_login', type: 'text', autocomplete: 'username', value: entered._login },
    { name: '_password', type: 'password', autocomplete: 'current-password' },
    ...carried.map(([name, value]): Field => ({ name, type: 'hidden', value })),
  ]
  const next = encodeURIComponent(entered._again ? '/' : safePath(entered._next))
  return sendPage(reply, 'forms', {
    title: say('sign-in.title'),
    forms: [
      {
        action: '/sign-in',
        texts: entered._again ? [say('sign-in.again')] : [],
        fields,
        button: say('sign-in.button'),
        error,
      },
    ],
    links: [
      { href: '/forgot', text: say('forgot.link') },
      { href: `/sign-up?next=${next}`, text: say('sign-up.link') },
    ],
  })
}

/** A route's `preHandler`. */
export async function signedIn(
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply | undefined> {
  if (request.account) return undefined
  if (request.method !== 'POST')
    return reply.redirect(`/sign-in?next=${encodeURIComponent(request.url)}`, 303)
  return sendSignIn(reply, { ...enteredIn(request.body), _next: request.url, _again: 'yes' })
}

export async function useSessions(
  app: FastifyInstance,
  { db }: Services,
  isHttps: boolean,
): Promise<void> {
  const flags = { path: '/', httpOnly: true, sameSite: 'lax', secure: isHttps } as const
  await app.register(cookie, { parseOptions: flags })
  // It outlives the sign-in, so that a form left open can still be sent after signing in again.
  // An upload has it in its address, since its body is read only after this check.
  await app.register(csrf, {
    cookieOpts: { ...flags, maxAge: YEAR },
    getToken: ({ body, query }) => enteredIn(body)._csrf ?? enteredIn(query)._csrf,
  })

  app.addHook('preParsing', async (request, reply) => {
    const token = request.cookies[SESSION_COOKIE]
    if (token) request.account = await accountWithToken(app, db, token)
    const language = languageAsked(request)
    if (language) reply.setCookie(LANGUAGE_COOKIE, language, { maxAge: YEAR })
  })
  app.addHook('preValidation', (request, reply, done) => {
    if (request.method !== 'POST' || request.routeOptions.config.hasOwnProof) return done()
    app.csrfProtection(request, reply, done)
  })
  app.setErrorHandler((error, request, reply) => {
    if (!String(Object(error).code).startsWith('FST_CSRF')) throw error
    return sendProblemPage(reply, { status: 403, code: 'forged', detail: sayOn(request)('forged') })
  })
}
