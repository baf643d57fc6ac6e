/** Asking for a letter with a link that sets a new password. */

import type { JSX } from 'preact'
import { loginField } from '../../../accounts/fields.js'
import { LINK_LETTERS_AN_HOUR } from '../../../accounts/links.js'
import { requestReset } from '../../../accounts/reset.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { InputField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

function ForgotPasswordPage({ entered, error }: { entered: Entered; error?: string }): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.forgot.title')}>
      <div class="forms">
        <PostForm action="/forgot" entered={entered}>
          <ErrorNotice text={error} />
          <p>
            {words.say(entered.sent ? 'page.forgot.sent' : 'page.forgot.ask', {
              count: LINK_LETTERS_AN_HOUR,
            })}
          </p>
          <InputField name="_login" label={words.say('page.field.login')} autocomplete="username" />
          <Button>{words.say('page.forgot.button')}</Button>
        </PostForm>
      </div>
    </Layout>
  )
}

export const forgotPasswordRoutes: Routes = async (app, { services }) => {
  app.get('/forgot', (request, reply) =>
    sendPage(reply, <ForgotPasswordPage entered={enteredIn(request.query)} />),
  )

  app.post('/forgot', { config: GUESSABLE }, (_, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { _login } = parseFields({ _login: loginField }, entered)
        await requestReset(services, _login)
        return '/forgot?sent=yes'
      },
      showAgain: (refused) => sendPage(reply, <ForgotPasswordPage {...refused} />),
    }),
  )
}
