/** RFC 8058: a mail program unsubscribes with one POST. GET only shows a form. */

import type { JSX } from 'preact'
import { z } from 'zod'
import { UNSUBSCRIBE_PATH, unsubscribe } from '../../../accounts/preferences.js'
import type { Routes } from '../../routes.js'
import { Button, PostForm } from '../forms/form.js'
import { Layout } from '../site/layout.js'
import { MessagePage } from '../site/message-page.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

function UnsubscribePage(): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('letter.foot.unsubscribe')}>
      <div class="forms">
        <PostForm>
          <p>{words.say('page.unsubscribe.ask')}</p>
          <Button>{words.say('page.unsubscribe.button')}</Button>
        </PostForm>
      </div>
    </Layout>
  )
}

function UnsubscribedPage(): JSX.Element {
  const words = useWords()
  return (
    <MessagePage
      title={words.say('page.unsubscribe.done')}
      text={words.say('page.unsubscribe.back')}
    />
  )
}

const querystring = z.looseObject({ key: z.string().catch('') })

export const unsubscribeRoutes: Routes = async (app, { services }) => {
  // The body may be of either form type, and says nothing that the address does not.
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, _body, done) => done(null))

  app.get(UNSUBSCRIBE_PATH, (_, reply) => sendPage(reply, <UnsubscribePage />))

  const options = { config: { hasOwnProof: true }, schema: { querystring } }
  app.post(UNSUBSCRIBE_PATH, options, async (request, reply) => {
    await unsubscribe(services, request.query.key)
    return sendPage(reply, <UnsubscribedPage />)
  })
}
