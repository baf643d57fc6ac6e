/** The queue of reports. */
import type { JSX } from 'preact'
import { z } from 'zod'
import {
  type ListedReport,
  listReports,
  SETTLEMENTS,
  settleReport,
} from '../../../club/desk/reports.js'
import { cursorQuery, numberParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import { Button, PostForm } from '../forms/form.js'
import { NextPageLink } from '../parts/links.js'
import { memberPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { localTime, useVisit, useWords } from '../site/visit.js'
import { afterDoing, DeskLayout, doneNoticeOf, PAGE_SIZE } from './desk-layout.js'

const PATH = '/keeper/reports'

function ReportItem({ report }: { report: ListedReport }): JSX.Element {
  const visit = useVisit()
  const { id, kind, game, text, note, at, author, authorId, reporter } = report
  const say = visit.words.under('desk.reports', { kind })
  return (
    <li>
      <b>{say('what', { name: author.name, game: game ?? '' })}</b>
      <blockquote class="typed">{text}</blockquote>
      <p class="typed">
        <small>{say('by', { name: reporter.name, when: localTime(at, visit) })}</small> {note}
      </p>
      <PostForm action={`${PATH}/${id}`} class="buttons">
        <a class="button plain" href={memberPath(authorId)}>
          {say('author')}
        </a>
        {kind !== 'name' && (
          <Button class="plain" name="settlement" value="remove">
            {say('remove')}
          </Button>
        )}
        <Button class="plain" name="settlement" value="dismiss">
          {say('dismiss')}
        </Button>
      </PostForm>
    </li>
  )
}

interface QueueProps {
  readonly rows: readonly ListedReport[]
  readonly next: string | null
  readonly done: string | undefined
}

function ReportQueuePage({ rows, next, done }: QueueProps): JSX.Element {
  const words = useWords()
  return (
    <DeskLayout tab="reports" done={done}>
      {rows.length === 0 && <p>{words.say('desk.reports.none')}</p>}
      <ul class="ruled">
        {rows.map((report) => (
          <ReportItem report={report} />
        ))}
      </ul>
      <NextPageLink cursor={next} />
    </DeskLayout>
  )
}

export const reportQueueRoutes: Routes = async (app, { services }) => {
  app.get(PATH, { schema: { querystring: cursorQuery } }, async (request, reply) => {
    const found = await listReports(services, { ...request.query, limit: PAGE_SIZE })
    return sendPage(reply, <ReportQueuePage {...found} done={doneNoticeOf(request)} />)
  })

  app.post(`${PATH}/:id`, { schema: { params: numberParams } }, async (request, reply) => {
    const { settlement } = parseFields({ settlement: z.enum(SETTLEMENTS) }, enteredIn(request.body))
    await settleReport(services, accountOf(request), request.params.id, settlement)
    return reply.redirect(afterDoing(PATH, settlement === 'remove' ? 'erase' : 'dismiss'), 303)
  })
}
