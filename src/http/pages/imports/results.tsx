/** What became of each game that was brought. */

import type { JSX } from 'preact'
import { type ItemOutcome, readUpload, type Upload } from '../../../club/study/uploads.js'
import { errorOf } from '../../../protocol/text/lines.js'
import { numberParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { LinkList } from '../parts/links.js'
import { TextList } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { gamePath } from '../site/paths.js'
import { reloadSoon, sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

function OutcomeView({ outcome, mendAt }: { outcome: ItemOutcome; mendAt: string }): JSX.Element {
  const words = useWords()
  const say = words.under('page.import')
  if ('fault' in outcome) {
    return (
      <p class="fault">
        {errorOf(outcome.fault).explain(words)}{' '}
        {outcome.fault.line && <a href={mendAt}>{say('mend')}</a>}
      </p>
    )
  }
  return (
    <>
      <a href={gamePath(outcome.id)}>{outcome.id}</a> — {say(outcome.isRepeat ? 'repeat' : 'added')}
      {outcome.warnings.length > 0 && <TextList class="story" lines={outcome.warnings} />}
    </>
  )
}

/** Those that need their sender's attention come first. */
function urgencyOf(outcome: ItemOutcome): number {
  if ('fault' in outcome) return 2
  return Number(outcome.warnings.length > 0)
}

export function ResultsPage({ upload: { id, items, isDone } }: { upload: Upload }): JSX.Element {
  const words = useWords()
  const say = words.under('page.import')
  const read = items.flatMap(({ outcome, ...item }) => (outcome ? { ...item, outcome } : []))
  const refused = read.filter(({ outcome }) => 'fault' in outcome).length
  const repeated = read.filter(({ outcome }) => 'id' in outcome && outcome.isRepeat).length
  const listed = isDone
    ? read.toSorted((one, other) => urgencyOf(other.outcome) - urgencyOf(one.outcome))
    : []
  const links = [
    { href: '/import', text: say('another') },
    { href: '/archive?origin=import', text: words.say('page.archive.title') },
  ]
  return (
    <Layout title={say('result')}>
      {!isDone && (
        <label>
          {say('progress', { done: read.length, count: items.length })}{' '}
          <progress value={read.length} max={items.length} />
        </label>
      )}
      {items.length > 1 && (
        <p role="status">
          {say('totals', { added: read.length - refused - repeated, repeated, refused })}
        </p>
      )}
      <ul class="ruled">
        {listed.map(({ place, name, outcome }) => (
          <li>
            {name && <b>{name}: </b>}
            <OutcomeView outcome={outcome} mendAt={`/import?upload=${id}&place=${place}`} />
          </li>
        ))}
      </ul>
      <LinkList links={links} />
    </Layout>
  )
}

export const uploadRoutes: Routes = async (app, { services }) => {
  app.get(
    '/uploads/:id',
    { schema: { params: numberParams }, preHandler: requireSignIn },
    async (request, reply) => {
      const upload = await readUpload(services, accountOf(request).id, request.params.id)
      return sendPage(upload.isDone ? reply : reloadSoon(reply), <ResultsPage upload={upload} />)
    },
  )
}
