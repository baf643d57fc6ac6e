/** Joining the club. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import { clubSettings } from '../../../accounts/club-settings.js'
import { emailField, nameField, passwordField, timeZoneField } from '../../../accounts/fields.js'
import { signIn } from '../../../accounts/passwords.js'
import { aboutField, signUp } from '../../../accounts/sign-up.js'
import { timeZoneOptions } from '../../../accounts/time-zones.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { Language } from '../../../support/language.js'
import { MINUTE } from '../../../support/time.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { InputField, PasswordField, SelectField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ButtonLink, LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { MessagePage } from '../site/message-page.js'
import { pageWords } from '../site/page-words.js'
import { safePath, signInPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { openSession } from '../site/session.js'
import { useWords } from '../site/visit.js'

interface SignUpProps {
  readonly entered: Entered
  readonly error?: string
  readonly isByApproval: boolean
}

function SignUpPage({ entered, error, isByApproval }: SignUpProps): JSX.Element {
  const words = useWords()
  const guessedZone = words.language === 'ru' ? 'Europe/Moscow' : 'UTC'
  const zones = timeZoneOptions(guessedZone, words.language)
  // Where autocomplete is off, the script chooses the device's own zone in place of the guess.
  const zoneAutocomplete = error ? undefined : 'off'
  return (
    <Layout title={words.say('page.sign-up.title')}>
      <div class="forms">
        <PostForm action="/sign-up" entered={entered} hidden={{ next: entered.next }}>
          <ErrorNotice text={error} />
          <InputField
            name="name"
            autocomplete="username"
            hint={words.say('page.field.name-hint')}
          />
          <InputField
            name="email"
            type="email"
            autocomplete="email"
            hint={words.say('page.field.email-hint')}
          />
          <PasswordField name="password" isNew />
          <SelectField
            name="timeZone"
            options={zones}
            value={guessedZone}
            autocomplete={zoneAutocomplete}
          />
          {isByApproval && (
            <InputField name="about" hint={words.say('page.field.about-hint')} isOptional />
          )}
          <Button>{words.say('page.sign-up.button')}</Button>
        </PostForm>
      </div>
      <LinkList
        links={[{ href: signInPath(safePath(entered.next)), text: words.say('page.sign-in.link') }]}
      />
    </Layout>
  )
}

function SignUpClosedPage({ mayBeInvited }: { mayBeInvited: boolean }): JSX.Element {
  const words = useWords()
  return (
    <MessagePage title={words.say('page.sign-up.title')} text={words.say('error.sign-up-closed')}>
      {mayBeInvited && <p>{words.say('page.sign-up.may-be-invited')}</p>}
    </MessagePage>
  )
}

function ApplicationSentPage(): JSX.Element {
  const words = useWords()
  return (
    <MessagePage
      title={words.say('page.sign-up.applied')}
      text={words.say('error.awaiting-approval')}
    />
  )
}

function KnownAccountPage({ account, next }: { account: Account; next: string }): JSX.Element {
  const words = useWords()
  const { name, email } = account
  return (
    <Layout title={words.say('page.sign-up.known-title')}>
      <p>{words.say('page.sign-up.known', { name, email })}</p>
      <ButtonLink href={next} text={words.say('page.sign-up.go-on')} />
    </Layout>
  )
}

const signUpShape = {
  name: nameField,
  email: emailField,
  password: passwordField,
  timeZone: timeZoneField,
  about: aboutField,
}

export const signUpRoutes: Routes = async (app, { services }) => {
  /** One who gives an account's address and its password is signed in to that account. */
  async function signUpOrIn(
    entered: Entered,
    language: Language,
  ): Promise<{ account: Account; isNew: boolean }> {
    const fields = parseFields(signUpShape, entered)
    try {
      return { account: await signUp(services, { ...fields, language }), isNew: true }
    } catch (error) {
      const account = await signIn(services, fields.email, fields.password).catch(() => null)
      if (!account) throw error
      // A second click finds the account that the first has just made.
      const age = services.now().getTime() - account.createdAt.getTime()
      return { account, isNew: account.name === fields.name && age < MINUTE }
    }
  }

  async function sendForm(
    reply: FastifyReply,
    entered: Entered,
    error?: string,
  ): Promise<FastifyReply> {
    const { signUp: mode, invitesByAddress } = await clubSettings(services.db)
    if (mode === 'closed')
      return sendPage(reply, <SignUpClosedPage mayBeInvited={invitesByAddress} />)
    return sendPage(
      reply,
      <SignUpPage entered={entered} error={error} isByApproval={mode === 'approval'} />,
    )
  }

  app.get('/sign-up', (request, reply) => sendForm(reply, enteredIn(request.query)))

  app.post('/sign-up', { config: GUESSABLE }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { account, isNew } = await signUpOrIn(entered, pageWords(request).language)
        if (account.application !== null) return sendPage(reply, <ApplicationSentPage />)
        openSession(reply, account)
        const next = safePath(entered.next)
        if (isNew) return next
        request.account = account
        return sendPage(reply, <KnownAccountPage account={account} next={next} />)
      },
      showAgain: ({ entered, error }) => sendForm(reply, entered, error),
    }),
  )
}
