/** Signing in by cookie, and the token that every form carries against forged requests. */

import cookie from '@fastify/cookie'
import csrf from '@fastify/csrf-protection'
import type { FastifyInstance, FastifyReply } from 'fastify'
import type { Account } from '../../../accounts/account.js'
import { type ClubSettings, clubSetting } from '../../../accounts/club-settings.js'
import type { Services } from '../../../club/services.js'
import type { Db } from '../../../db/transaction.js'
import { DAY, SECOND } from '../../../support/time.js'
import { accountWithToken, revokeToken, TOKEN_DAYS, tokenFor } from '../../sign-in.js'
import { enteredIn } from '../forms/entered.js'
import { sendProblemPage } from './message-page.js'
import { LANGUAGE_COOKIE, languageInAddress, pageWords } from './page-words.js'

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The request holds a secret of its own, such as a letter's, and so needs no CSRF token. */
    hasOwnProof?: boolean
  }
  interface FastifyRequest {
    announcement?: ClubSettings['announcement']
  }
}

export const SESSION_COOKIE = 'session'
const SESSION_SECONDS = (TOKEN_DAYS * DAY) / SECOND
const YEAR_SECONDS = (365 * DAY) / SECOND

export function openSession(reply: FastifyReply, account: Account): void {
  const token = tokenFor(reply.server, account, reply.server.cookieSeries)
  reply.setCookie(SESSION_COOKIE, token, { maxAge: SESSION_SECONDS })
}

/** A copy of the cookie stops working too. */
export async function closeSession(reply: FastifyReply, db: Db): Promise<void> {
  await revokeToken(reply.server, db, reply.request.cookies[SESSION_COOKIE] ?? '')
  reply.clearCookie(SESSION_COOKIE)
}

export async function registerSessions(
  app: FastifyInstance,
  { db }: Services,
  isHttps: boolean,
): Promise<void> {
  const flags = { path: '/', httpOnly: true, sameSite: 'lax', secure: isHttps } as const
  await app.register(cookie, { parseOptions: flags })
  await app.register(csrf, {
    // The token outlives the session, so that a form left open can be sent after a new sign-in.
    cookieOpts: { ...flags, maxAge: YEAR_SECONDS },
    // Never in the address, where it would stay in the browser's history and in a proxy's log.
    getToken: ({ body }) => enteredIn(body)._csrf,
  })

  app.addHook('preParsing', async (request, reply) => {
    const token = request.cookies[SESSION_COOKIE]
    if (token) request.account = await accountWithToken(app, db, token)
    if (request.headers.accept?.includes('text/html')) {
      request.announcement = await clubSetting(db, 'announcement')
    }
    // The account's language is kept too, for the error pages that know no account.
    const language = languageInAddress(request) ?? request.account?.language
    const isNew = language && language !== request.cookies[LANGUAGE_COOKIE]
    if (isNew) reply.setCookie(LANGUAGE_COOKIE, language, { maxAge: YEAR_SECONDS })
  })
  // The body of an upload has been read only by this stage.
  app.addHook('preHandler', (request, reply, done) => {
    if (request.method !== 'POST' || request.routeOptions.config.hasOwnProof) return done()
    app.csrfProtection(request, reply, done)
  })
  app.setErrorHandler((error, request, reply) => {
    const isForged = String(Object(error).code).startsWith('FST_CSRF')
    if (!isForged) throw error
    const detail = pageWords(request).say('page.forged')
    return sendProblemPage(reply, { status: 403, code: 'forged', detail })
  })
}
