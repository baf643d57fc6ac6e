/** The list of studies. */

import type { JSX } from 'preact'
import { listStudies, type Study } from '../../../club/study/studies.js'
import { cursorQuery, type Routes } from '../../routes.js'
import { ButtonLink, NextPageLink } from '../parts/links.js'
import { StudyItem } from '../parts/list-items.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { TheoryLayout } from './theory-layout.js'

const PAGE_SIZE = 20

function StudiesPage({
  studies,
  next,
}: {
  studies: readonly Study[]
  next: string | null
}): JSX.Element {
  const say = useWords().under('page.studies')
  return (
    <TheoryLayout section="studies">
      <p>{say('about')}</p>
      <ButtonLink href="/studies/new" text={say('new')} />
      {studies.length === 0 && <p>{say('none')}</p>}
      <ul class="list">
        {studies.map((study) => (
          <StudyItem study={study} />
        ))}
      </ul>
      <NextPageLink cursor={next} />
    </TheoryLayout>
  )
}

export const studyListRoutes: Routes = async (app, { services }) => {
  app.get(
    '/studies',
    { schema: { querystring: cursorQuery } },
    async ({ account, query }, reply) => {
      const list = await listStudies(services, account?.id ?? null, { ...query, limit: PAGE_SIZE })
      return sendPage(reply, <StudiesPage {...list} />)
    },
  )
}
