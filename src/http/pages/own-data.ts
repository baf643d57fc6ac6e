/** Personal tokens, taking one's games away, and leaving. */
import type { FastifyReply } from 'fastify'
import {
  createApiToken,
  listApiTokens,
  revokeApiToken,
  tokenNameField,
} from '../../accounts/api-tokens.js'
import { givenPassword } from '../../accounts/fields.js'
import { deleteAccount } from '../../club/members/delete-account.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { sendGamesZip } from '../games-zip.js'
import { GUESSABLE, ZIPPING } from '../limits.js'
import { type Routes, rowNumber } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { type Form, passwordInput, read, refilled, submit } from './forms.js'
import { momentFor, sayOn, sendPage } from './page.js'
import { closeSession, signedIn } from './session.js'

function sendFarewell(reply: FastifyReply, error?: string): FastifyReply {
  const say = sayOn(reply.request)
  const form: Form = {
    texts: ['games', 'kept', 'erased', 'final'].map((key) => say(`delete.${key}`)),
    fields: [passwordInput('currentPassword', false, reply.request)],
    button: say('delete.button'),
    error,
  }
  const links = [{ href: '/games.zip', text: say('zip') }]
  return sendPage(reply, 'forms', { title: say('delete.title'), forms: [form], links })
}

export const ownDataPages: Routes = async (app, { services }) => {
  const guarded = { preHandler: signedIn, config: GUESSABLE }

  async function sendTokens(
    reply: FastifyReply,
    { error, entered = {}, made }: { error?: string; entered?: Entered; made?: string } = {},
  ): Promise<FastifyReply> {
    const { request } = reply
    const [say, when] = [sayOn(request), momentFor(request)]
    const making: Form = {
      action: '/tokens',
      texts: [say('tokens.about')],
      fields: refilled(
        [{ name: 'tokenName', type: 'text' }, passwordInput('currentPassword', false, request)],
        entered,
      ),
      button: say('tokens.make'),
      error,
    }
    const revoking = (await listApiTokens(services, accountOf(request).id)).map(
      ({ id, name, usedAt }, at): Form => ({
        ...(at === 0 && { heading: say('tokens.yours') }),
        action: '/tokens/revoke',
        texts: [
          usedAt
            ? say('tokens.used', { name, when: when(usedAt) })
            : say('tokens.unused', { name }),
        ],
        fields: [{ name: 'id', type: 'hidden', value: String(id) }],
        button: say('tokens.revoke'),
      }),
    )
    const done = made && say('tokens.made')
    return sendPage(reply, 'forms', {
      title: say('tokens.title'),
      done,
      secret: made,
      forms: [making, ...revoking],
    })
  }

  app.get('/tokens', { preHandler: signedIn }, (_, reply) => sendTokens(reply))
  app.post('/tokens', guarded, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const { tokenName, currentPassword } = read(
          { tokenName: tokenNameField, currentPassword: givenPassword },
          entered,
        )
        const { token } = await createApiToken(
          services,
          accountOf(request),
          currentPassword,
          tokenName,
        )
        // No redirect: the token must not pass through an address.
        return { send: () => sendTokens(reply, { made: token }) }
      },
      (error, entered) => sendTokens(reply, { error, entered }),
    ),
  )
  app.post('/tokens/revoke', { preHandler: signedIn }, (request, reply) =>
    submit(
      reply,
      (entered) =>
        revokeApiToken(services, accountOf(request).id, read({ id: rowNumber }, entered).id).then(
          () => '/tokens',
        ),
      (error) => sendTokens(reply, { error }),
    ),
  )

  app.get('/games.zip', { preHandler: signedIn, config: ZIPPING }, (_, reply) =>
    sendGamesZip(services, reply),
  )

  app.get('/delete-account', { preHandler: signedIn }, (_, reply) => sendFarewell(reply))
  app.post('/delete-account', guarded, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const { currentPassword } = read({ currentPassword: givenPassword }, entered)
        await deleteAccount(services, accountOf(request), currentPassword)
        closeSession(reply)
        return `/account-deleted?lang=${accountOf(request).language}`
      },
      (error) => sendFarewell(reply, error),
    ),
  )
  app.get('/account-deleted', (request, reply) => {
    const say = sayOn(request)
    if (request.account) return reply.redirect('/', 303)
    return sendPage(reply, 'message', { title: say('delete.done-title'), text: say('delete.done') })
  })
}
