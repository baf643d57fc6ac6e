import { once } from 'node:events'
import { createServer } from 'node:http'
import * as client from 'openid-client'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { runTask } from '../../src/server/tasks/index.js'
import { expectUsable, press, textOf, useBrowser } from '../support/browser.js'
import { PASSWORD, useClub } from '../support/club.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('a forum with a real OpenID Connect client', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)
  const site = createServer((_, response) => response.end('The forum'))
  const forum = {}

  beforeAll(async () => {
    await once(site.listen(0, '127.0.0.1'), 'listening')
    forum.redirect = `http://127.0.0.1:${site.address().port}/callback`
    expect((await fetch(`${club.server.url}/oidc/jwks`)).status).toBe(404)
    const lines = []
    await runTask(
      club.server.services,
      { task: 'forum add', args: ['Our <forum>', forum.redirect] },
      { print: (line) => lines.push(line) },
    )
    const [issuer, id, secret] = ['Issuer', 'Client ID', 'Client secret'].map(
      (label) => new RegExp(`${label}: +(\\S+)`).exec(lines.join('\n'))[1],
    )
    forum.config = await client.discovery(new URL(issuer), id, secret, undefined, {
      execute: [client.allowInsecureRequests, client.enableNonRepudiationChecks],
    })
  })
  afterAll(() => site.close())

  async function begin(more = {}) {
    const checks = {
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
    }
    const challenge = {
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    }
    const fields = {
      redirect_uri: forum.redirect,
      scope: 'openid profile email',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      ...challenge,
      ...more,
    }
    const url = client.buildAuthorizationUrl(
      forum.config,
      Object.fromEntries(Object.entries(fields).filter(([, value]) => value)),
    )
    const finish = async (page, changed = {}) => {
      await page.waitForURL(`${forum.redirect}*`)
      return client.authorizationCodeGrant(forum.config, new URL(page.url()), {
        ...checks,
        ...changed,
      })
    }
    return { url: url.href, finish }
  }

  async function signIn(page, { name }) {
    await page.getByLabel('Name or e-mail').fill(name)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Sign in')
  }

  test('signs a member in, across a restart of the server, and a code works once', async () => {
    const anna = await club.enrol({ name: 'Анна' })
    const first = await begin()
    const page = await visit(null, first.url)
    await signIn(page, anna)
    await page.getByText('Our <forum> will learn').waitFor()
    await expectUsable(page)
    await press(page, 'Continue as Анна')
    await page.waitForURL(`${forum.redirect}*`)
    await club.server.stop()
    await club.start()
    const tokens = await first.finish(page)
    const claims = { name: 'Анна', email: anna.email, email_verified: true }
    expect(tokens.claims()).toMatchObject(claims)
    expect(
      await client.fetchUserInfo(forum.config, tokens.access_token, tokens.claims().sub),
    ).toMatchObject(claims)
    await expect(first.finish(page)).rejects.toMatchObject({ error: 'invalid_grant' })
  })

  test("the second time needs no click, until the club's own sign-in changes", async () => {
    const [anna, boris] = [await club.enrol(), await club.enrol()]
    const page = await visit(anna, (await begin()).url)
    await press(page, `Continue as ${anna.name}`)
    await page.waitForURL(`${forum.redirect}*`)
    const second = await begin({ prompt: 'none' })
    await page.goto(second.url)
    expect((await second.finish(page)).claims().name).toBe(anna.name)

    await page.goto('/settings')
    await press(page, 'Sign out')
    const third = await begin()
    await page.goto(third.url)
    await signIn(page, boris)
    await press(page, `Continue as ${boris.name}`)
    await expect(
      third.finish(page, { pkceCodeVerifier: client.randomPKCECodeVerifier() }),
    ).rejects.toMatchObject({
      error: 'invalid_grant',
    })
    expect((await third.finish(page)).claims().name).toBe(boris.name)
  })

  test('a forum with no PKCE signs in by its secret, and PKCE cannot be dropped half-way', async () => {
    const anna = await club.enrol()
    const without = await begin({ code_challenge: '', code_challenge_method: '' })
    const page = await visit(anna, without.url)
    await press(page, `Continue as ${anna.name}`)
    await page.waitForURL(`${forum.redirect}*`)
    const stranger = await fetch(`${club.server.url}/oidc/token`, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'authorization_code',
        code: new URL(page.url()).searchParams.get('code'),
        redirect_uri: forum.redirect,
        client_id: forum.config.clientMetadata().client_id,
      }),
    })
    expect((await stranger.json()).error).toBe('invalid_client')
    const noVerifier = { pkceCodeVerifier: undefined }
    const { subject } = await club.db.account.findFirstOrThrow({ where: { name: anna.name } })
    expect((await without.finish(page, noVerifier)).claims().sub).toBe(subject)

    const begun = await begin()
    await page.goto(begun.url)
    await expect(begun.finish(page, noVerifier)).rejects.toMatchObject({ error: 'invalid_grant' })
  })

  test('refuses another address, plain PKCE, an unconfirmed player and one who says no', async () => {
    const page = await visit(
      await club.enrol(),
      (await begin({ redirect_uri: `${forum.redirect}/more` })).url,
    )
    expect(await textOf(page)).toContain('redirect_uri')
    await page.goto((await begin({ code_challenge_method: 'plain' })).url)
    expect(new URL(page.url()).searchParams.get('error')).toBe('invalid_request')
    const refused = await begin()
    await page.goto(refused.url)
    await press(page, 'Do not sign in')
    await expect(refused.finish(page)).rejects.toMatchObject({ error: 'access_denied' })
    expect(
      await textOf(await visit(await club.enrol({ confirmed: false }), (await begin()).url)),
    ).toContain('Confirm your address')
  })
})
