/** Signing in and out, and the guard of the pages that need an account. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import { givenPassword, loginField } from '../../../accounts/fields.js'
import { signIn } from '../../../accounts/passwords.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { GUESSABLE, LARGEST_FORM_BYTES } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { InputField, PasswordField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { safePath, signInPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { closeSession, openSession } from '../site/session.js'
import { useWords } from '../site/visit.js'

interface SignInProps {
  /**
   * `_next` is where to go afterwards. With `_again`, the other fields are those of a form whose
   * session had expired. The underscores keep the two forms' names apart.
   */
  readonly entered: Entered
  readonly error?: string
}

export function SignInPage({ entered, error }: SignInProps): JSX.Element {
  const words = useWords()
  const carried = Object.entries(entered).filter(
    ([name]) => !/password|^_login$|^_csrf$/i.test(name),
  )
  const afterSignUp = entered._again ? '/' : safePath(entered._next)
  const links = [
    { href: '/forgot', text: words.say('page.forgot.link') },
    { href: '/forgot', text: words.say('page.forgot.guest') },
    {
      href: `/sign-up?next=${encodeURIComponent(afterSignUp)}`,
      text: words.say('page.sign-up.link'),
    },
  ]
  return (
    <Layout title={words.say('page.sign-in.title')}>
      <div class="forms">
        <PostForm action="/sign-in" entered={entered} hidden={Object.fromEntries(carried)}>
          <ErrorNotice text={error} />
          {entered._again && <p>{words.say('page.sign-in.again')}</p>}
          <InputField name="_login" label={words.say('page.field.login')} autocomplete="username" />
          <PasswordField name="_password" label={words.say('page.field.password')} />
          <Button>{words.say('page.sign-in.button')}</Button>
        </PostForm>
      </div>
      <LinkList links={links} />
    </Layout>
  )
}

/** Answers a form whose session has expired. Its `fields` are sent again after the sign-in. */
export function askToSignIn(reply: FastifyReply, fields: Entered): FastifyReply {
  const entered = { ...fields, _next: reply.request.url, _again: 'yes' }
  return sendPage(reply, <SignInPage entered={entered} />)
}

/** A route's `preHandler`. A form that it stops is sent again after the sign-in. */
export async function requireSignIn(
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply | undefined> {
  if (request.account) return undefined
  if (request.method !== 'POST') return reply.redirect(signInPath(request.url), 303)
  return askToSignIn(reply, enteredIn(request.body))
}

const signInShape = { _login: loginField, _password: givenPassword }

export const signInRoutes: Routes = async (app, { services }) => {
  app.get('/sign-in', (request, reply) => {
    const next = safePath(enteredIn(request.query).next)
    if (request.account) return reply.redirect(next, 303)
    return sendPage(reply, <SignInPage entered={{ _next: next }} />)
  })

  app.post('/sign-in', { config: GUESSABLE, bodyLimit: LARGEST_FORM_BYTES }, (_, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { _login, _password } = parseFields(signInShape, entered)
        openSession(reply, await signIn(services, _login, _password))
        const next = safePath(entered._next)
        // 307 has the browser send the same fields on.
        return entered._again ? reply.redirect(next, 307) : next
      },
      showAgain: (refused) => sendPage(reply, <SignInPage {...refused} />),
    }),
  )

  app.post('/sign-out', async (_, reply) => {
    await closeSession(reply, services.db)
    return reply.redirect('/', 303)
  })
}
