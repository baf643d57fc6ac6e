/** Where the links of account letters lead. GET only shows a form: mail scanners open every link. */
import { z } from 'zod'
import { confirmAddress } from '../../accounts/address.js'
import { nameField, passwordField } from '../../accounts/fields.js'
import { join } from '../../accounts/guests.js'
import { followLink, LINKS } from '../../accounts/links.js'
import { resetPassword } from '../../accounts/passwords.js'
import { GUESSABLE } from '../limits.js'
import type { Routes } from '../routes.js'
import { pageWords, sendPage } from './page.js'

const querystring = z.looseObject({ token: z.string().catch('') })

export const linkPages: Routes = async (app, { services }) => {
  app.get(LINKS['confirm-address'].path, (request, reply) => {
    const words = pageWords(request)
    return sendPage(reply, 'form', words, {
      title: words.say('letter.confirm-address.subject'),
      text: words.say('page.confirm.ask'),
      button: words.say('letter.confirm-address.button'),
    })
  })

  app.post(LINKS['confirm-address'].path, { config: GUESSABLE, schema: { querystring } }, async (request, reply) => {
    const { name, email } = await confirmAddress(services, request.query.token)
    const words = pageWords(request)
    const text = words.say('page.confirm.welcome', { name, email })
    return sendPage(reply, 'message', words, { title: words.say('page.confirm.done'), text })
  })

  app.get(LINKS['reset-password'].path, { config: GUESSABLE, schema: { querystring } }, async (request, reply) => {
    await followLink(services.db, services.now(), ['reset-password'], request.query.token)
    const words = pageWords(request)
    return sendPage(reply, 'form', words, {
      title: words.say('letter.reset-password.subject'),
      passwordLabel: words.say('page.reset.label'),
      button: words.say('page.reset.button'),
    })
  })

  app.post(
    LINKS['reset-password'].path,
    { config: GUESSABLE, schema: { querystring, body: z.object({ password: passwordField }) } },
    async (request, reply) => {
      const { name } = await resetPassword(services, request.query.token, request.body.password)
      const words = pageWords(request)
      const text = words.say('page.reset.welcome', { name })
      return sendPage(reply, 'message', words, { title: words.say('page.reset.done'), text })
    },
  )

  app.get(LINKS.join.path, { config: GUESSABLE, schema: { querystring } }, async (request, reply) => {
    const { account } = await followLink(services.db, services.now(), ['join'], request.query.token)
    const words = pageWords(request)
    return sendPage(reply, 'form', words, {
      title: words.say('letter.join.subject'),
      nameLabel: words.say('page.join.name'),
      name: account.isNamed ? account.name : '',
      passwordLabel: words.say('page.join.password'),
      button: words.say('page.join.button'),
    })
  })

  app.post(
    LINKS.join.path,
    { config: GUESSABLE, schema: { querystring, body: z.object({ name: nameField, password: passwordField }) } },
    async (request, reply) => {
      const { name, email } = await join(services, request.query.token, request.body.name, request.body.password)
      const words = pageWords(request)
      return sendPage(reply, 'message', words, {
        title: words.say('page.join.done'),
        text: words.say('page.confirm.welcome', { name, email }),
      })
    },
  )
}
