/** Taking one's games away, and leaving the club. */

import type { JSX } from 'preact'
import { givenPassword } from '../../../accounts/fields.js'
import { deleteAccount } from '../../../club/members/delete-account.js'
import { sendGamesZip } from '../../games-zip.js'
import { GUESSABLE, ZIPPING } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { parseFields } from '../forms/entered.js'
import { PasswordField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { MessagePage } from '../site/message-page.js'
import { sendPage } from '../site/send-page.js'
import { closeSession } from '../site/session.js'
import { useWords } from '../site/visit.js'
import { requireSignIn } from './sign-in.js'

function DeleteAccountPage({ error }: { error?: string }): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.delete.title')}>
      <div class="forms">
        <PostForm>
          <ErrorNotice text={error} />
          <p>{words.say('page.delete.games')}</p>
          <p>{words.say('page.delete.kept')}</p>
          <p>{words.say('page.delete.erased')}</p>
          <p>{words.say('page.delete.final')}</p>
          <PasswordField name="currentPassword" />
          <Button>{words.say('page.delete.button')}</Button>
        </PostForm>
      </div>
      <LinkList links={[{ href: '/games.zip', text: words.say('page.zip') }]} />
    </Layout>
  )
}

function AccountDeletedPage(): JSX.Element {
  const words = useWords()
  return (
    <MessagePage title={words.say('page.delete.done-title')} text={words.say('page.delete.done')} />
  )
}

export const deleteAccountRoutes: Routes = async (app, { services }) => {
  app.get('/games.zip', { preHandler: requireSignIn, config: ZIPPING }, (_, reply) =>
    sendGamesZip(services, reply),
  )

  app.get('/delete-account', { preHandler: requireSignIn }, (_, reply) =>
    sendPage(reply, <DeleteAccountPage />),
  )

  app.post('/delete-account', { preHandler: requireSignIn, config: GUESSABLE }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { currentPassword } = parseFields({ currentPassword: givenPassword }, entered)
        const account = accountOf(request)
        await deleteAccount(services, account, currentPassword)
        await closeSession(reply, services.db)
        return `/account-deleted?lang=${account.language}`
      },
      showAgain: ({ error }) => sendPage(reply, <DeleteAccountPage error={error} />),
    }),
  )

  app.get('/account-deleted', (request, reply) =>
    request.account ? reply.redirect('/', 303) : sendPage(reply, <AccountDeletedPage />),
  )
}
