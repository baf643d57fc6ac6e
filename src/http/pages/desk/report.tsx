/** A reader reports a comment, a name or table talk. */
import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import { z } from 'zod'
import {
  noteField,
  REPORT_KINDS,
  type ReportKind,
  report,
  type Subject,
  subjectOf,
} from '../../../club/desk/reports.js'
import { numberParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { parseFields, type Refused } from '../forms/entered.js'
import { InputField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { gamePath, playerPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const paramsSchema = numberParams.extend({ kind: z.enum(REPORT_KINDS) })

interface ReportProps {
  readonly kind: ReportKind
  readonly subject: Subject
  readonly state: 'new' | 'sent' | Refused
}

function ReportPage({ kind, subject: { game, text }, state }: ReportProps): JSX.Element {
  const words = useWords()
  const say = words.under('desk.report', { kind })
  const refused = typeof state === 'object' ? state : undefined
  return (
    <Layout title={say('title')} done={state === 'sent' ? say('sent') : undefined}>
      <blockquote class="typed">{kind === 'name' ? words.name(text) : text}</blockquote>
      {state !== 'sent' && (
        <PostForm class="forms" entered={refused?.entered}>
          <ErrorNotice text={refused?.error} />
          <p>{say('about')}</p>
          <InputField name="note" isOptional />
          <Button>{say('send')}</Button>
        </PostForm>
      )}
      <LinkList links={[{ href: game ? gamePath(game) : playerPath(text), text: say('back') }]} />
    </Layout>
  )
}

export const reportRoutes: Routes = async (app, { services }) => {
  async function sendReport(
    reply: FastifyReply,
    { kind, id }: z.infer<typeof paramsSchema>,
    state: ReportProps['state'],
  ): Promise<FastifyReply> {
    const subject = await subjectOf(services, accountOf(reply.request), kind, id)
    return sendPage(reply, <ReportPage kind={kind} subject={subject} state={state} />)
  }

  const options = { schema: { params: paramsSchema }, preHandler: requireSignIn }
  app.get('/report/:kind/:id', options, (request, reply) =>
    sendReport(reply, request.params, 'new'),
  )
  app.post('/report/:kind/:id', options, (request, reply) => {
    const { params } = request
    return submitForm(reply, {
      async act(entered) {
        const { note } = parseFields({ note: noteField.default('') }, entered)
        await report(services, accountOf(request), params.kind, params.id, note)
        return sendReport(reply, params, 'sent')
      },
      showAgain: (refused) => sendReport(reply, params, refused),
    })
  })
}
