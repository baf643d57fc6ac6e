/** Where the links in account letters lead. GET only shows a form: mail scanners open links. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import { confirmAddress } from '../../../accounts/address.js'
import { nameField, passwordField } from '../../../accounts/fields.js'
import { join } from '../../../accounts/guests.js'
import { followLink, LINKS } from '../../../accounts/links.js'
import { resetPassword } from '../../../accounts/passwords.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import type { Refused } from '../forms/entered.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { InputField, PasswordField } from '../forms/fields.js'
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

/** A guest who was invited by address joins by choosing a name as well as a password. */
const PASSWORD_PURPOSES = ['reset-password', 'join'] as const
type PasswordPurpose = (typeof PASSWORD_PURPOSES)[number]

interface NewPasswordProps {
  readonly purpose: PasswordPurpose
  readonly account: Account
  readonly refused: Refused | undefined
}

function NewPasswordPage({ purpose, account, refused }: NewPasswordProps): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say(`letter.${purpose}.subject`)}>
      <div class="forms">
        <PostForm entered={refused?.entered}>
          <ErrorNotice text={refused?.error} />
          {purpose === 'join' && (
            <InputField
              name="name"
              autocomplete="username"
              hint={words.say('page.field.name-hint')}
              value={account.isNamed ? account.name : ''}
            />
          )}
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

  async function sendPasswordForm(
    reply: FastifyReply,
    purpose: PasswordPurpose,
    refused?: Refused,
  ): Promise<FastifyReply> {
    const token = linkToken(reply.request)
    const { account } = await followLink(services.db, services.now(), [purpose], token)
    return sendPage(
      reply,
      <NewPasswordPage purpose={purpose} account={account} refused={refused} />,
    )
  }

  function savePassword(
    purpose: PasswordPurpose,
    token: string,
    entered: Entered,
  ): Promise<Account> {
    const { password } = parseFields({ password: passwordField }, entered)
    if (purpose === 'reset-password') return resetPassword(services, token, password)
    const { name } = parseFields({ name: nameField }, entered)
    return join(services, token, name, password)
  }

  for (const purpose of PASSWORD_PURPOSES) {
    const { path } = LINKS[purpose]
    app.get(path, { config }, (_, reply) => sendPasswordForm(reply, purpose))
    app.post(path, { config }, (request, reply) =>
      submitForm(reply, {
        async act(entered) {
          openSession(reply, await savePassword(purpose, linkToken(request), entered))
          return '/?done=password'
        },
        showAgain: (refused) => sendPasswordForm(reply, purpose, refused),
      }),
    )
  }
}
