/** The step of a forum's sign-in at which the member agrees or refuses. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type Provider from 'oidc-provider'
import type { Interaction, InteractionResults } from 'oidc-provider'
import { z } from 'zod'
import type { Account } from '../../accounts/account.js'
import { requireConfirmed } from '../../accounts/account.js'
import { forumById } from '../../club/forums.js'
import type { Services } from '../../club/services.js'
import { enteredIn } from '../pages/forms/entered.js'
import { sendProblemPage } from '../pages/site/message-page.js'
import { pageWords } from '../pages/site/page-words.js'
import { signInPath } from '../pages/site/paths.js'
import { sendPage } from '../pages/site/send-page.js'
import { closeSession, SESSION_COOKIE } from '../pages/site/session.js'
import { accountOf } from '../sign-in.js'
import { ConsentPage } from './pages.js'

const paramsSchema = z.object({
  client_id: z.string(),
  redirect_uri: z.string(),
  scope: z.string().default('openid'),
})

/** A forum's sign-in that waits for the member's answer. */
export interface PendingSignIn {
  readonly provider: Provider
  readonly interaction: Interaction
  /** When the member signed in to the club, in seconds. */
  readonly signedInAt: number
}

function sessionStart(request: FastifyRequest): number {
  const claims = request.server.jwt.decode(request.cookies[SESSION_COOKIE] ?? '')
  return z.object({ iat: z.int() }).parse(claims).iat
}

/** A forum may ask that the password was typed lately, or for this very sign-in. */
function earliestSessionStart({ iat, params }: Interaction): number {
  const wantsPassword = String(params.prompt).split(' ').includes('login')
  return wantsPassword ? iat : iat - Number(params.max_age ?? Number.POSITIVE_INFINITY)
}

/** Runs `work` unless the sign-in has run out, or the forum wants the password typed afresh. */
export async function withPendingSignIn(
  { db }: Services,
  provider: Provider,
  reply: FastifyReply,
  work: (pending: PendingSignIn) => Promise<FastifyReply>,
): Promise<FastifyReply> {
  const { request } = reply
  const interaction = await provider.interactionDetails(request.raw, reply.raw).catch(() => null)
  if (!interaction) {
    const detail = pageWords(request).say('page.forum.expired')
    return sendProblemPage(reply, { status: 400, code: 'expired', detail })
  }
  requireConfirmed(accountOf(request))
  const signedInAt = sessionStart(request)
  if (signedInAt >= earliestSessionStart(interaction)) {
    return work({ provider, interaction, signedInAt })
  }
  await closeSession(reply, db)
  return reply.redirect(signInPath(request.url), 303)
}

export async function askConsent(
  services: Services,
  reply: FastifyReply,
  { interaction }: PendingSignIn,
): Promise<FastifyReply> {
  const params = paramsSchema.parse(interaction.params)
  const forum = await forumById(services, params.client_id)
  const page = <ConsentPage forum={forum?.name ?? ''} account={accountOf(reply.request)} />
  // A browser holds a form's redirects to the page's policy, and this form ends at the forum.
  return sendPage(reply, page, { formTarget: new URL(params.redirect_uri).origin })
}

async function grantAccess(pending: PendingSignIn, account: Account): Promise<InteractionResults> {
  const { provider, interaction, signedInAt } = pending
  const accountId = account.subject
  // The library may still remember another member who used this browser.
  if (interaction.session && interaction.session.accountId !== accountId) {
    const otherSession = await provider.Session.findByUid(interaction.session.uid)
    await otherSession?.destroy()
    interaction.session = undefined
    await interaction.persist()
  }
  const { client_id: clientId, scope } = paramsSchema.parse(interaction.params)
  const grant = new provider.Grant({ accountId, clientId })
  grant.addOIDCScope(scope)
  return { login: { accountId, ts: signedInAt }, consent: { grantId: await grant.save() } }
}

export async function takeConsent(
  reply: FastifyReply,
  pending: PendingSignIn,
): Promise<FastifyReply> {
  const { request } = reply
  const result = enteredIn(request.body).refuse
    ? { error: 'access_denied' }
    : await grantAccess(pending, accountOf(request))
  const options = { mergeWithLastSubmission: false }
  const next = await pending.provider.interactionResult(request.raw, reply.raw, result, options)
  return reply.redirect(next, 303)
}
