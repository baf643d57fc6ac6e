/** OpenID Connect: the authorization code flow, and nothing else. */

import type { IncomingMessage } from 'node:http'
import Provider, {
  type AccountClaims,
  interactionPolicy,
  type KoaContextWithOIDC,
} from 'oidc-provider'
import type { Account } from '../../accounts/account.js'
import { signingKey, storeFor } from '../../club/forums.js'
import type { Services } from '../../club/services.js'
import { secretNamed } from '../../db/database.js'
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js'
import { playerPath } from '../pages/site/paths.js'

/** What the library needs from the club's own pages. */
interface ClubSite {
  readonly issuer: string
  /** Who is signed in to the club in this browser. */
  signedInAccount(request: IncomingMessage): Promise<Account | null>
  consentPath(interactionId: string): string
  renderErrorPage(request: IncomingMessage, cause: string): string
}

const LIFETIME_SECONDS = {
  AuthorizationCode: MINUTE / SECOND,
  AccessToken: HOUR / SECOND,
  IdToken: HOUR / SECOND,
  Interaction: HOUR / SECOND,
  Session: (30 * DAY) / SECOND,
  Grant: (365 * DAY) / SECOND,
}

const UNUSED_FEATURES = {
  devInteractions: { enabled: false },
  rpInitiatedLogout: { enabled: false },
  pushedAuthorizationRequests: { enabled: false },
  dPoP: { enabled: false },
  resourceIndicators: { enabled: false },
}

/** The library has its own session, which must not outlive a sign-out or a new password here. */
function signInPolicy(site: ClubSite): interactionPolicy.Prompt[] {
  async function isStale({ req, oidc }: KoaContextWithOIDC): Promise<boolean> {
    const account = await site.signedInAccount(req)
    return !account || account.subject !== oidc.session?.accountId
  }
  const description = 'sign-in is required'
  const check = new interactionPolicy.Check('club_session', description, 'login_required', isStale)
  const policy = interactionPolicy.base()
  policy.get('login')?.checks.add(check)
  return policy
}

function claimsOf(account: Account, publicUrl: string): AccountClaims {
  return {
    sub: account.subject,
    name: account.name,
    preferred_username: account.name,
    profile: publicUrl + playerPath(account.name),
    email: account.email,
    email_verified: true,
    locale: account.language,
    zoneinfo: account.timeZone,
  }
}

export async function createProvider(services: Services, site: ClubSite): Promise<Provider> {
  const { db, log } = services
  const provider = new Provider(site.issuer, {
    adapter: (model) => storeFor(services, model),
    jwks: { keys: [await signingKey(db)] },
    cookies: { keys: [await secretNamed(db, 'oidc-cookies')] },
    responseTypes: ['code'],
    scopes: ['openid'],
    // Every forum has a secret, and the common plug-ins send no PKCE. One that is sent is checked.
    pkce: { required: () => false },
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
    features: UNUSED_FEATURES,
    ttl: LIFETIME_SECONDS,
    interactions: { policy: signInPolicy(site), url: (_, { uid }) => site.consentPath(uid) },
    async findAccount(_, sub) {
      const account = await db.account.findUnique({ where: { subject: sub } })
      if (!account?.confirmedAt || account.blockedAt) return undefined
      return { accountId: sub, claims: () => claimsOf(account, services.publicUrl) }
    },
    renderError(context, { error, error_description }) {
      context.type = 'html'
      context.body = site.renderErrorPage(context.req, error_description ?? error)
    },
  })
  provider.proxy = true
  provider.on('server_error', (_, err) => log.error({ err }, 'A forum sign-in failed'))
  return provider
}
