/** Changing the position that a chapter starts from. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import { changePosition } from '../../../club/study/chapters.js'
import { requireChapterKey } from '../../../club/study/record-ids.js'
import { type GameRecord, isAuthorOf, readRecord } from '../../../club/study/records.js'
import { failure } from '../../../support/failure.js'
import { gameParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import type { Refused } from '../forms/entered.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { enteredPosition, PositionFields } from './position-fields.js'

function PositionPage({
  record,
  refused,
}: {
  record: GameRecord
  refused: Refused | undefined
}): JSX.Element {
  const words = useWords()
  const path = gamePath(record.id)
  return (
    <Layout title={words.say('page.studies.change-position')}>
      <PostForm action={`${path}/start`} class="forms">
        <ErrorNotice text={refused?.error} />
        <PositionFields protocol={record.protocol} entered={refused?.entered} />
        <p class="buttons">
          <Button>{words.say('page.save')}</Button>
          <a href={path}>{words.say('page.study.leave')}</a>
        </p>
      </PostForm>
    </Layout>
  )
}

export const changePositionRoutes: Routes = async (app, { services }) => {
  async function ownChapter(request: FastifyRequest, id: string): Promise<GameRecord> {
    const record = await readRecord(services, id, accountOf(request).id)
    if (!isAuthorOf(record, request.account)) throw failure('forbidden', 'not-yours')
    return record
  }

  const sendForm = (reply: FastifyReply, record: GameRecord, refused?: Refused): FastifyReply =>
    sendPage(reply, <PositionPage record={record} refused={refused} />)

  const options = { schema: { params: gameParams }, preHandler: requireSignIn }
  app.get('/games/:id/start', options, async (request, reply) =>
    sendForm(reply, await ownChapter(request, request.params.id)),
  )

  app.post('/games/:id/start', options, async (request, reply) => {
    const record = await ownChapter(request, request.params.id)
    return submitForm(reply, {
      async act(entered) {
        const start = enteredPosition(record.protocol, entered)
        await changePosition(services, accountOf(request), requireChapterKey(record.id), start)
        return `${gamePath(record.id)}?after=0`
      },
      showAgain: (refused) => sendForm(reply, record, refused),
    })
  })
}
