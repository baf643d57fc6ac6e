/** What a member sees while signing in to a forum. */

import type { IncomingMessage } from 'node:http'
import type { JSX } from 'preact'
import type { Account } from '../../accounts/account.js'
import { wordsIn } from '../../support/words.js'
import { languageFor } from '../language.js'
import { Button, PostForm } from '../pages/forms/form.js'
import { Layout } from '../pages/site/layout.js'
import { MessagePage } from '../pages/site/message-page.js'
import { renderPage } from '../pages/site/send-page.js'
import { useWords } from '../pages/site/visit.js'

export function ConsentPage({ forum, account }: { forum: string; account: Account }): JSX.Element {
  const words = useWords()
  return (
    <Layout title={words.say('page.forum.title', { forum })}>
      <div class="forms">
        <PostForm>
          <p>{words.say('page.forum.ask', { forum, email: account.email })}</p>
          <Button>{words.say('page.forum.button', { name: account.name })}</Button>
        </PostForm>
        <PostForm hidden={{ refuse: 'yes' }}>
          <Button class="plain">{words.say('page.forum.refuse')}</Button>
        </PostForm>
      </div>
    </Layout>
  )
}

/** The library sends this itself, outside the pages' sessions, so it has no menu and no form. */
export function renderErrorPage({ headers }: IncomingMessage, cause: string): string {
  const words = wordsIn(languageFor({ headers, account: null }, 'ru'))
  const text = words.say('page.forum.failed', { cause })
  const page = <MessagePage title={words.say('page.problem')} text={text} isEmbedded />
  return renderPage(page, { words, account: null, address: '/', csrfToken: '', idempotencyKey: '' })
}
