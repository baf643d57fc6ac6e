/** Where the links of account letters lead. GET only shows a form: mail scanners open every link. */
import type { FastifyReply } from 'fastify'
import { confirmAddress } from '../../accounts/address.js'
import { nameField, passwordField } from '../../accounts/fields.js'
import { join } from '../../accounts/guests.js'
import { followLink, LINKS } from '../../accounts/links.js'
import { resetPassword } from '../../accounts/passwords.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { GUESSABLE } from '../limits.js'
import type { Routes } from '../routes.js'
import { enteredIn, type Field, passwordInput, read, refilled, submit } from './forms.js'
import { pageWords, sayOn, sendPage } from './page.js'
import { openSession } from './session.js'

const config = { ...GUESSABLE, hasOwnProof: true }
const tokenIn = ({ request }: FastifyReply): string => enteredIn(request.query).token ?? ''

export const linkPages: Routes = async (app, { services }) => {
  app.get(LINKS['confirm-address'].path, (request, reply) => {
    const words = pageWords(request)
    const forms = [
      {
        texts: [words.say('page.confirm.ask')],
        fields: [],
        button: words.say('letter.confirm-address.button'),
      },
    ]
    return sendPage(reply, 'forms', { title: words.say('letter.confirm-address.subject'), forms })
  })

  app.post(LINKS['confirm-address'].path, { config }, async (request, reply) => {
    const { name, email } = await confirmAddress(services, tokenIn(reply))
    const say = sayOn(request)
    return sendPage(reply, 'message', {
      title: say('confirm.done'),
      text: say('confirm.welcome', { name, email }),
    })
  })

  for (const purpose of ['reset-password', 'join'] as const) {
    const sendForm = async (
      reply: FastifyReply,
      entered: Entered,
      error?: string,
    ): Promise<FastifyReply> => {
      const { account } = await followLink(services.db, services.now(), [purpose], tokenIn(reply))
      const words = pageWords(reply.request)
      const name: Field = {
        name: 'name',
        type: 'text',
        autocomplete: 'username',
        hint: words.say('page.field.name-hint'),
        value: account.isNamed ? account.name : '',
      }
      const fields = refilled(
        [...(purpose === 'join' ? [name] : []), passwordInput('password', true, reply.request)],
        entered,
      )
      return sendPage(reply, 'forms', {
        title: words.say(`letter.${purpose}.subject`),
        forms: [{ fields, button: words.say('page.save'), error }],
      })
    }
    app.get(LINKS[purpose].path, { config }, (_, reply) => sendForm(reply, {}))
    app.post(LINKS[purpose].path, { config }, (_, reply) =>
      submit(
        reply,
        async (entered) => {
          const { password } = read({ password: passwordField }, entered)
          const token = tokenIn(reply)
          openSession(
            reply,
            await (purpose === 'join'
              ? join(services, token, read({ name: nameField }, entered).name, password)
              : resetPassword(services, token, password)),
          )
          return '/?done=password'
        },
        (error, entered) => sendForm(reply, entered, error),
      ),
    )
  }
}
