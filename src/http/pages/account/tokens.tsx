/** Personal tokens for the API. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import {
  createApiToken,
  listApiTokens,
  revokeApiToken,
  tokenNameField,
} from '../../../accounts/api-tokens.js'
import { givenPassword } from '../../../accounts/fields.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { rowNumber } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import type { Refused } from '../forms/entered.js'
import { parseFields } from '../forms/entered.js'
import { InputField, PasswordField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { requireSignIn } from './sign-in.js'

interface ListedToken {
  readonly id: number
  readonly name: string
  readonly usedAt: Date | null
}

function RevokeForm({ token, isFirst }: { token: ListedToken; isFirst: boolean }): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const { id, name, usedAt } = token
  const lastUse = usedAt
    ? words.say('page.tokens.used', { name, when: localTime(usedAt, visit) })
    : words.say('page.tokens.unused', { name })
  return (
    <PostForm action="/tokens/revoke" hidden={{ id }}>
      {isFirst && <h2>{words.say('page.tokens.yours')}</h2>}
      <p>{lastUse}</p>
      <Button class="plain">{words.say('page.tokens.revoke')}</Button>
    </PostForm>
  )
}

interface TokensProps {
  readonly tokens: readonly ListedToken[]
  /** The secret of a token that has just been made. It is shown only this once. */
  readonly secret?: string
  readonly refused?: Refused
}

function TokensPage({ tokens, secret, refused }: TokensProps): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.tokens.title')} done={secret && words.say('page.tokens.made')}>
      {secret && <p class="secret">{secret}</p>}
      <div class="forms">
        <PostForm action="/tokens" entered={refused?.entered}>
          <ErrorNotice text={refused?.error} />
          <p>{words.say('page.tokens.about')}</p>
          <InputField name="tokenName" />
          <PasswordField name="currentPassword" />
          <Button>{words.say('page.tokens.make')}</Button>
        </PostForm>
        {tokens.map((token, index) => (
          <RevokeForm token={token} isFirst={index === 0} />
        ))}
      </div>
    </Layout>
  )
}

const tokenShape = { tokenName: tokenNameField, currentPassword: givenPassword }

export const tokenRoutes: Routes = async (app, { services }) => {
  async function sendTokens(
    reply: FastifyReply,
    outcome: Omit<TokensProps, 'tokens'> = {},
  ): Promise<FastifyReply> {
    const tokens = await listApiTokens(services, accountOf(reply.request).id)
    return sendPage(reply, <TokensPage tokens={tokens} {...outcome} />)
  }

  app.get('/tokens', { preHandler: requireSignIn }, (_, reply) => sendTokens(reply))

  app.post('/tokens', { preHandler: requireSignIn, config: GUESSABLE }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { tokenName, currentPassword } = parseFields(tokenShape, entered)
        const account = accountOf(request)
        const { token } = await createApiToken(services, account, currentPassword, tokenName)
        // There is no redirect, since the secret must not pass through an address.
        return sendTokens(reply, { secret: token })
      },
      showAgain: (refused) => sendTokens(reply, { refused }),
    }),
  )

  app.post('/tokens/revoke', { preHandler: requireSignIn }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { id } = parseFields({ id: rowNumber }, entered)
        await revokeApiToken(services, accountOf(request).id, id)
        return '/tokens'
      },
      showAgain: (refused) => sendTokens(reply, { refused }),
    }),
  )
}
