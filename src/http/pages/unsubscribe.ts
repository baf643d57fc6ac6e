/** RFC 8058: a mail program unsubscribes with one POST. GET only shows a form. */
import { z } from 'zod'
import { UNSUBSCRIBE_PATH, unsubscribe } from '../../accounts/preferences.js'
import type { Routes } from '../routes.js'
import { pageWords, sendPage } from './page.js'

const querystring = z.looseObject({ key: z.string().catch('') })

export const unsubscribePages: Routes = async (app, { services }) => {
  // The body may be of either form type, and says nothing that the address does not.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))

  app.get(UNSUBSCRIBE_PATH, (request, reply) => {
    const words = pageWords(request)
    const say = (key: string): string => words.say(`page.unsubscribe.${key}`)
    return sendPage(reply, 'form', words, {
      title: words.say('letter.foot.unsubscribe'),
      text: say('ask'),
      button: say('button'),
    })
  })

  app.post(UNSUBSCRIBE_PATH, { schema: { querystring } }, async (request, reply) => {
    await unsubscribe(services, request.query.key)
    const words = pageWords(request)
    return sendPage(reply, 'message', words, {
      title: words.say('page.unsubscribe.done'),
      text: words.say('page.unsubscribe.back'),
    })
  })
}
