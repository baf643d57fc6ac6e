/** Signing up, in and out, and asking for a new password. */

import type { FastifyReply } from 'fastify'
import {
  emailField,
  givenPassword,
  loginField,
  nameField,
  passwordField,
  timeZoneField,
} from '../../accounts/fields.js'
import { isSignUpClosed } from '../../accounts/keepers.js'
import { requestReset, signIn } from '../../accounts/passwords.js'
import { signUp } from '../../accounts/sign-up.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { FORM_LIMIT_KB, GUESSABLE } from '../limits.js'
import type { Routes } from '../routes.js'
import { enteredIn, type Field, passwordInput, read, refilled, submit } from './forms.js'
import { pageWords, sayOn, sendPage } from './page.js'
import { closeSession, openSession, safePath, sendSignIn } from './session.js'
import { zoneInput } from './zones.js'

function sendSignUp(reply: FastifyReply, entered: Entered, error?: string): FastifyReply {
  const { request } = reply
  const say = sayOn(request)
  const fields: Field[] = [
    { name: 'name', type: 'text', autocomplete: 'username', hint: say('field.name-hint') },
    { name: 'email', type: 'email', autocomplete: 'email', hint: say('field.email-hint') },
    passwordInput('password', true, request),
    // The script offers the device's own zone in place of this guess.
    {
      ...zoneInput(
        pageWords(request).language === 'ru' ? 'Europe/Moscow' : 'UTC',
        pageWords(request).language,
      ),
      autocomplete: error ? undefined : 'off',
    },
    { name: 'next', type: 'hidden' },
  ]
  const forms = [
    { action: '/sign-up', fields: refilled(fields, entered), button: say('sign-up.button'), error },
  ]
  return sendPage(reply, 'forms', {
    title: say('sign-up.title'),
    forms,
    links: [{ href: '/sign-in', text: say('sign-in.link') }],
  })
}

function sendForgot(reply: FastifyReply, entered: Entered, error?: string): FastifyReply {
  const say = sayOn(reply.request)
  const fields = refilled([{ name: '_login', type: 'text', autocomplete: 'username' }], entered)
  const texts = [say(entered.sent ? 'forgot.sent' : 'forgot.ask')]
  return sendPage(reply, 'forms', {
    title: say('forgot.title'),
    forms: [{ action: '/forgot', texts, fields, button: say('forgot.button'), error }],
  })
}

export const accountPages: Routes = async (app, { services }) => {
  app.get('/sign-up', async (request, reply) => {
    if (!(await isSignUpClosed(services))) return sendSignUp(reply, enteredIn(request.query))
    const text = pageWords(request).say('error.sign-up-closed')
    return sendPage(reply, 'message', { title: sayOn(request)('sign-up.title'), text })
  })
  app.post('/sign-up', { config: GUESSABLE }, (request, reply) =>
    submit(
      reply,
      async (entered) => {
        const fields = read(
          { name: nameField, email: emailField, password: passwordField, timeZone: timeZoneField },
          entered,
        )
        // A second click finds the account that the first has just made.
        const account = await signUp(services, {
          ...fields,
          language: pageWords(request).language,
        }).catch((error: unknown) =>
          signIn(services, fields.email, fields.password).catch(() => Promise.reject(error)),
        )
        openSession(reply, account)
        return safePath(entered.next)
      },
      (error, entered) => sendSignUp(reply, entered, error),
    ),
  )

  app.get('/sign-in', (request, reply) => {
    const next = safePath(enteredIn(request.query).next)
    return request.account ? reply.redirect(next, 303) : sendSignIn(reply, { _next: next })
  })
  app.post('/sign-in', { config: GUESSABLE, bodyLimit: FORM_LIMIT_KB * 1024 }, (_, reply) =>
    submit(
      reply,
      async (entered) => {
        const { _login, _password } = read(
          { _login: loginField, _password: givenPassword },
          entered,
        )
        openSession(reply, await signIn(services, _login, _password))
        return { path: safePath(entered._next), repeats: Boolean(entered._again) }
      },
      (error, entered) => sendSignIn(reply, entered, error),
    ),
  )
  app.post('/sign-out', (_, reply) => {
    closeSession(reply)
    return reply.redirect('/', 303)
  })

  app.get('/forgot', (request, reply) => sendForgot(reply, enteredIn(request.query)))
  app.post('/forgot', { config: GUESSABLE }, (_, reply) =>
    submit(
      reply,
      (entered) =>
        requestReset(services, read({ _login: loginField }, entered)._login).then(
          () => '/forgot?sent=yes',
        ),
      (error, entered) => sendForgot(reply, entered, error),
    ),
  )
}
