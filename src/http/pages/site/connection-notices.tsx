/** What the script may have to say about the connection and about news out of sight, and the place where it says it. */

import type { JSX } from 'preact'
import { useWords } from './visit.js'

export function ConnectionNotices(): JSX.Element {
  const say = useWords().under('page')
  return (
    <>
      <div id="connection" role="status" />
      <template id="notice-offline">
        <p class="fault">{say('offline')}</p>
      </template>
      <template id="notice-online">
        <p class="done">{say('online')}</p>
      </template>
      <template id="notice-news">
        <p class="unseen-news">
          <span /> <a href="#main">{say('show-news')}</a>
        </p>
      </template>
      <template id="notice-signed-out">
        <p class="warning">
          {say('signed-out')} <a href="/sign-in">{say('sign-in.button')}</a>
        </p>
      </template>
    </>
  )
}
