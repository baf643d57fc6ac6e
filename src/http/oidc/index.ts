/** One sign-in with the forum. The library is loaded only once a forum is registered. */
import type { IncomingMessage } from 'node:http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type Provider from 'oidc-provider'
import type { Interaction } from 'oidc-provider'
import { z } from 'zod'
import { requireConfirmed } from '../../accounts/account.js'
import { forumById, listForums, OIDC_PATH } from '../../club/forums.js'
import { failure } from '../../support/failure.js'
import { renderHtml } from '../../support/templates.js'
import { wordsIn } from '../../support/words.js'
import { languageFor } from '../language.js'
import { ASSETS } from '../pages/assets.js'
import { enteredIn } from '../pages/forms.js'
import { pageWords, sayOn, sendPage, sendProblemPage } from '../pages/page.js'
import { closeSession, SESSION_COOKIE, signedIn } from '../pages/session.js'
import type { Routes } from '../routes.js'
import { accountOf, accountWithToken } from '../sign-in.js'

const ASKING_PATH = '/forum-sign-in'
const paramsSchema = z.object({
  client_id: z.string(),
  redirect_uri: z.string(),
  scope: z.string().default('openid'),
})

export const oidcRoutes: Routes = async (app, { services }) => {
  const tokenIn = ({ headers }: Pick<IncomingMessage, 'headers'>): string =>
    app.parseCookie(headers.cookie ?? '')[SESSION_COOKIE] ?? ''
  let loading: Promise<Provider> | undefined

  async function providerFor({ raw }: FastifyRequest): Promise<Provider> {
    if (!loading && (await listForums(services)).length === 0)
      throw failure('not-found', 'not-found')
    loading ??= import('./provider.js').then(({ createProvider }) =>
      createProvider(services, {
        issuer: services.publicUrl + OIDC_PATH,
        signedIn: (request) => accountWithToken(app, services.db, tokenIn(request)),
        pageFor: (uid) => `${ASKING_PATH}/${uid}`,
        errorPage({ headers }, cause) {
          const words = wordsIn(languageFor({ headers, account: null }, 'ru'))
          const say = (key: string): string => words.sayUnchecked(`page.${key}`, { cause })
          return renderHtml('pages/message', {
            words,
            say,
            assets: ASSETS,
            isEmbedded: true,
            title: say('problem'),
            text: say('forum.failed'),
          })
        },
      }),
    )
    // The library builds its links from these headers, and every link must come from PUBLIC_URL.
    const { host, protocol } = new URL(services.publicUrl)
    Object.assign(raw.headers, {
      'x-forwarded-host': host,
      'x-forwarded-proto': protocol.slice(0, -1),
    })
    return loading.catch((error: unknown) => {
      loading = undefined
      throw error
    })
  }

  await app.register(async (endpoints) => {
    endpoints.removeAllContentTypeParsers()
    endpoints.addContentTypeParser('*', (_request, _body, done) => done(null))
    endpoints.all(`${OIDC_PATH}/*`, { config: { hasOwnProof: true } }, async (request, reply) => {
      const provider = await providerFor(request)
      // With response_mode=form_post its page sends a form to the forum.
      reply.raw.setHeader(
        'content-security-policy',
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; frame-ancestors 'none'",
      )
      reply.hijack()
      await provider.callback()(
        Object.assign(request.raw, {
          originalUrl: request.url,
          url: request.url.slice(OIDC_PATH.length),
        }),
        reply.raw,
      )
    })
  })

  /** Runs `work` unless the sign-in has run out, or the forum wants the password typed afresh. */
  async function withInteraction(
    reply: FastifyReply,
    work: (
      provider: Provider,
      interaction: Interaction,
      signedInAt: number,
    ) => Promise<FastifyReply>,
  ): Promise<FastifyReply> {
    const { request } = reply
    const provider = await providerFor(request)
    const interaction = await provider.interactionDetails(request.raw, reply.raw).catch(() => null)
    if (!interaction)
      return sendProblemPage(reply, {
        status: 400,
        code: 'expired',
        detail: sayOn(request)('forum.expired'),
      })
    requireConfirmed(accountOf(request))
    const { iat } = z.object({ iat: z.int() }).parse(app.jwt.decode(tokenIn(request)))
    const { prompt, max_age: maxAge } = interaction.params
    const allowedAge = String(prompt).split(' ').includes('login')
      ? 0
      : Number(maxAge ?? Number.POSITIVE_INFINITY)
    if (iat >= interaction.iat - allowedAge) return work(provider, interaction, iat)
    closeSession(reply)
    return reply.redirect(`/sign-in?next=${encodeURIComponent(request.url)}`, 303)
  }

  app.get(`${ASKING_PATH}/:uid`, { preHandler: signedIn }, (request, reply) =>
    withInteraction(reply, async (_, { params }) => {
      const { client_id, redirect_uri } = paramsSchema.parse(params)
      const { name, email } = accountOf(request)
      const forum = (await forumById(services, client_id))?.name ?? ''
      const say = (key: string): string =>
        pageWords(request).sayUnchecked(`page.forum.${key}`, { forum, name, email })
      const forms = [
        { texts: [say('ask')], fields: [], button: say('button') },
        { fields: [{ name: 'refuse', type: 'hidden', value: 'yes' }], button: say('refuse') },
      ]
      return sendPage(reply, 'forms', {
        title: say('title'),
        forms,
        leadsTo: new URL(redirect_uri).origin,
      })
    }),
  )

  app.post(`${ASKING_PATH}/:uid`, { preHandler: signedIn }, (request, reply) =>
    withInteraction(reply, async (provider, interaction, ts) => {
      const accountId = String(accountOf(request).id)
      const finish = async (
        result: Parameters<Provider['interactionResult']>[2],
      ): Promise<FastifyReply> =>
        reply.redirect(
          await provider.interactionResult(request.raw, reply.raw, result, {
            mergeWithLastSubmission: false,
          }),
          303,
        )
      if (enteredIn(request.body).refuse) return finish({ error: 'access_denied' })
      if (interaction.session && interaction.session.accountId !== accountId) {
        await (await provider.Session.findByUid(interaction.session.uid))?.destroy()
        interaction.session = undefined
        await interaction.persist()
      }
      const { client_id: clientId, scope } = paramsSchema.parse(interaction.params)
      const grant = new provider.Grant({ accountId, clientId })
      grant.addOIDCScope(scope)
      return finish({ login: { accountId, ts }, consent: { grantId: await grant.save() } })
    }),
  )
}
