/** One sign-in with the forum. The library is loaded only once a forum is registered. */

import type { IncomingMessage } from 'node:http'
import type { FastifyRequest } from 'fastify'
import type Provider from 'oidc-provider'
import type { Account } from '../../accounts/account.js'
import { listForums, OIDC_PATH } from '../../club/forums.js'
import { failure } from '../../support/failure.js'
import { requireSignIn } from '../pages/account/sign-in.js'
import { SESSION_COOKIE } from '../pages/site/session.js'
import type { Routes } from '../routes.js'
import { accountWithToken } from '../sign-in.js'
import { askConsent, takeConsent, withPendingSignIn } from './consent.js'
import { renderErrorPage } from './pages.js'

const CONSENT_PATH = '/forum-sign-in'

/** It has no `form-action`: with `response_mode=form_post` a form is sent to the forum. */
const LIBRARY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "frame-ancestors 'none'",
].join('; ')

export const oidcRoutes: Routes = async (app, { services }) => {
  function signedInAccount({ headers }: IncomingMessage): Promise<Account | null> {
    const token = app.parseCookie(headers.cookie ?? '')[SESSION_COOKIE] ?? ''
    return accountWithToken(app, services.db, token)
  }

  async function loadProvider(): Promise<Provider> {
    const forums = await listForums(services)
    if (forums.length === 0) throw failure('not-found', 'not-found')
    const { createProvider } = await import('./provider.js')
    return createProvider(services, {
      issuer: services.publicUrl + OIDC_PATH,
      signedInAccount,
      consentPath: (uid) => `${CONSENT_PATH}/${uid}`,
      renderErrorPage,
    })
  }

  let loadedProvider: Promise<Provider> | undefined

  function providerFor({ raw }: FastifyRequest): Promise<Provider> {
    // The library builds its links from these headers, and every link must come from PUBLIC_URL.
    const { host, protocol } = new URL(services.publicUrl)
    raw.headers['x-forwarded-host'] = host
    raw.headers['x-forwarded-proto'] = protocol.slice(0, -1)
    loadedProvider ??= loadProvider().catch((error: unknown) => {
      // The next request tries again.
      loadedProvider = undefined
      throw error
    })
    return loadedProvider
  }

  await app.register(async (endpoints) => {
    // The library reads the body itself.
    endpoints.removeAllContentTypeParsers()
    endpoints.addContentTypeParser('*', (_request, _body, done) => done(null))
    endpoints.all(`${OIDC_PATH}/*`, { config: { hasOwnProof: true } }, async (request, reply) => {
      const provider = await providerFor(request)
      reply.raw.setHeader('content-security-policy', LIBRARY_POLICY)
      reply.hijack()
      // The library learns its mount path from the difference between the two addresses.
      const addresses = { originalUrl: request.url, url: request.url.slice(OIDC_PATH.length) }
      await provider.callback()(Object.assign(request.raw, addresses), reply.raw)
    })
  })

  app.get(`${CONSENT_PATH}/:uid`, { preHandler: requireSignIn }, async (request, reply) => {
    const provider = await providerFor(request)
    return withPendingSignIn(services, provider, reply, (pending) =>
      askConsent(services, reply, pending),
    )
  })

  app.post(`${CONSENT_PATH}/:uid`, { preHandler: requireSignIn }, async (request, reply) => {
    const provider = await providerFor(request)
    return withPendingSignIn(services, provider, reply, (pending) => takeConsent(reply, pending))
  })
}
