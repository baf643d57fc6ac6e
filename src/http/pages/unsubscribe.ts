/** RFC 8058: a mail program unsubscribes with one POST. GET only shows a form. */
import { z } from 'zod'
import { UNSUBSCRIBE_PATH, unsubscribe } from '../../accounts/preferences.js'
import type { Routes } from '../routes.js'
import { pageWords, sayOn, sendPage } from './page.js'

const querystring = z.looseObject({ key: z.string().catch('') })

export const unsubscribePages: Routes = async (app, { services }) => {
  // The body may be of either form type, and says nothing that the address does not.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))

  app.get(UNSUBSCRIBE_PATH, (request, reply) => {
    const say = sayOn(request)
    const forms = [
      { texts: [say('unsubscribe.ask')], fields: [], button: say('unsubscribe.button') },
    ]
    return sendPage(reply, 'forms', {
      title: pageWords(request).say('letter.foot.unsubscribe'),
      forms,
    })
  })

  app.post(
    UNSUBSCRIBE_PATH,
    { config: { hasOwnProof: true }, schema: { querystring } },
    async (request, reply) => {
      await unsubscribe(services, request.query.key)
      return sendPage(reply, 'message', {
        title: sayOn(request)('unsubscribe.done'),
        text: sayOn(request)('unsubscribe.back'),
      })
    },
  )
}
