/** OpenID Connect: the authorization code flow with PKCE, and nothing else. */
import type { IncomingMessage } from 'node:http'
import Provider, { interactionPolicy } from 'oidc-provider'
import type { Account } from '../../accounts/account.js'
import { signingKey, storeFor } from '../../club/forums.js'
import type { Services } from '../../club/services.js'
import { secretNamed } from '../../db/database.js'
import { accountById } from '../../db/raw-queries.js'
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js'

export interface Club {
  readonly issuer: string
  /** Who is signed in to the club's own pages in this browser. */
  signedIn(request: IncomingMessage): Promise<Account | null>
  pageFor(interaction: string): string
  errorPage(request: IncomingMessage, cause: string): string
}

const LIFETIMES = {
  AuthorizationCode: MINUTE,
  AccessToken: HOUR,
  IdToken: HOUR,
  Interaction: HOUR,
  Session: 30 * DAY,
  Grant: 365 * DAY,
}

export async function createProvider(services: Services, club: Club): Promise<Provider> {
  const { db, log } = services
  // The library keeps a session of its own, which must not outlive a sign-out or a new password here.
  const policy = interactionPolicy.base()
  const isStale = new interactionPolicy.Check(
    'club_session',
    'sign-in is required',
    'login_required',
    async ({ req, oidc }) => String((await club.signedIn(req))?.id) !== oidc.session?.accountId,
  )
  policy.get('login')?.checks.add(isStale)

  const provider = new Provider(club.issuer, {
    adapter: (model) => storeFor(services, model),
    jwks: { keys: [await signingKey(db)] },
    cookies: { keys: [await secretNamed(db, 'oidc-cookies')] },
    responseTypes: ['code'],
    scopes: ['openid'],
    pkce: { required: () => true },
    allowOmittingSingleRegisteredRedirectUri: false,
    clientAuthMethods: ['client_secret_basic', 'client_secret_post'],
    clientBasedCORS: () => false,
    claims: {
      openid: ['sub'],
      profile: ['name', 'preferred_username', 'profile', 'locale', 'zoneinfo'],
      email: ['email', 'email_verified'],
    },
    // Forums' plug-ins often read the ID token alone.
    conformIdTokenClaims: false,
    features: Object.fromEntries(
      [
        'devInteractions',
        'rpInitiatedLogout',
        'pushedAuthorizationRequests',
        'dPoP',
        'resourceIndicators',
      ].map((name) => [name, { enabled: false }]),
    ),
    ttl: Object.fromEntries(
      Object.entries(LIFETIMES).map(([name, length]) => [name, length / SECOND]),
    ),
    interactions: { policy, url: (_, { uid }) => club.pageFor(uid) },
    async findAccount(_, sub) {
      const account = await accountById(db, Number(sub))
      if (!account?.confirmedAt || account.blockedAt) return undefined
      const { name, email, language, timeZone } = account
      const profile = `${services.publicUrl}/players/${encodeURIComponent(name)}`
      return {
        accountId: sub,
        claims: () => ({
          sub,
          name,
          preferred_username: name,
          profile,
          email,
          email_verified: true,
          locale: language,
          zoneinfo: timeZone,
        }),
      }
    },
    renderError(context, { error, error_description }) {
      context.type = 'html'
      context.body = club.errorPage(context.req, error_description ?? error)
    },
  })
  provider.proxy = true
  provider.on('server_error', (_, err) => log.error({ err }, 'A forum sign-in failed'))
  return provider
}
