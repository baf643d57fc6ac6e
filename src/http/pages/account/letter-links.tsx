/** Where the links in account letters lead. GET only shows a form: mail scanners open links. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import { confirmAddress } from '../../../accounts/address.js'
import { passwordField } from '../../../accounts/fields.js'
import { followLink, LINKS } from '../../../accounts/links.js'
import { resetPassword } from '../../../accounts/reset.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import type { Refused } from '../forms/entered.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { PasswordField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { MessagePage } from '../site/message-page.js'
import { sendPage } from '../site/send-page.js'
import { openSession } from '../site/session.js'
import { useWords } from '../site/visit.js'

function ConfirmAddressPage(): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('letter.confirm-address.subject')}>
      <div class="forms">
        <PostForm>
          <p>{words.say('page.confirm.ask')}</p>
          <Button>{words.say('letter.confirm-address.button')}</Button>
        </PostForm>
      </div>
    </Layout>
  )
}

function AddressConfirmedPage({ name, email }: { name: string; email: string }): JSX.Element {
  const words = useWords()
  const text = words.say('page.confirm.welcome', { name, email })
  return <MessagePage title={words.say('page.confirm.done')} text={text} />
}

function NewPasswordPage({ name, refused }: { name: string; refused?: Refused }): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('letter.reset-password.subject')}>
      <div class="forms">
        <PostForm>
          <ErrorNotice text={refused?.error} />
          <p>{words.say('page.forgot.for', { name })}</p>
          <PasswordField name="password" isNew />
          <Button>{words.say('page.save')}</Button>
        </PostForm>
      </div>
    </Layout>
  )
}

const linkToken = (request: FastifyRequest): string => enteredIn(request.query).token ?? ''

export const letterLinkRoutes: Routes = async (app, { services }) => {
  const config = { ...GUESSABLE, hasOwnProof: true }

  const confirmPath = LINKS['confirm-address'].path
  app.get(confirmPath, (_, reply) => sendPage(reply, <ConfirmAddressPage />))
  app.post(confirmPath, { config }, async (request, reply) => {
    const { name, email } = await confirmAddress(services, linkToken(request))
    return sendPage(reply, <AddressConfirmedPage name={name} email={email} />)
  })

  async function sendPasswordForm(reply: FastifyReply, refused?: Refused): Promise<FastifyReply> {
    const token = linkToken(reply.request)
    const { account } = await followLink(services.db, services.now(), ['reset-password'], token)
    return sendPage(reply, <NewPasswordPage name={account.name} refused={refused} />)
  }

  const resetPath = LINKS['reset-password'].path
  app.get(resetPath, { config }, (_, reply) => sendPasswordForm(reply))
  app.post(resetPath, { config }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { password } = parseFields({ password: passwordField }, entered)
        openSession(reply, await resetPassword(services, linkToken(request), password))
        return '/?done=password'
      },
      showAgain: (refused) => sendPasswordForm(reply, refused),
    }),
  )
}
