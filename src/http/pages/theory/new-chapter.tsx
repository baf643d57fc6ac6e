/** Beginning a study or a chapter, from a position that is set up or taken from a game. */

import type { FastifyReply, FastifyRequest } from 'fastify'
import type { JSX } from 'preact'
import { z } from 'zod'
import { tableSchema } from '../../../club/archive/explorer.js'
import { addChapter, takePosition } from '../../../club/study/chapters.js'
import { chapterIdOf } from '../../../club/study/record-ids.js'
import {
  chapterTitleField,
  listStudies,
  ownStudy,
  type Study,
  titleField,
} from '../../../club/study/studies.js'
import { optional } from '../../../protocol/excerpt.js'
import { bareProtocol } from '../../../protocol/position.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { type Routes, rowNumber } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { checkboxField, filledFields, parseFields, type Refused } from '../forms/entered.js'
import { CheckboxField, InputField, SelectField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit } from '../site/visit.js'
import { enteredPosition, PositionFields } from './position-fields.js'
import { type ChosenTable, chooseTable, TablePicker } from './table-picker.js'

const OWN_STUDIES_OFFERED = 30

const querystring = tableSchema.extend({
  study: optional(rowNumber),
  game: z.string().max(40).optional(),
  after: optional(rowNumber),
})
type Query = z.infer<typeof querystring>

interface Beginning {
  readonly query: Query
  readonly protocol: Protocol
  /** It is `null` for a position that comes from a game. */
  readonly chosen: ChosenTable | null
  /** The study that the address names, or else those that may be chosen. */
  readonly study: Study | null
  readonly studies: readonly Study[]
}

const hasMoves = ({ game }: Protocol): boolean => game.steps.length > 0

function StudyFields({ study, studies }: Beginning): JSX.Element {
  const { words } = useVisit()
  const own = studies.map(({ id, title }) => ({ value: String(id), label: title }))
  const options = [{ value: '', label: words.say('page.studies.into-new') }, ...own]
  return (
    <>
      {own.length > 0 && <SelectField name="study" options={options} isOptional />}
      {!study && <InputField name="study-title" isOptional={own.length > 0} />}
      {(study || own.length > 0) && <InputField name="chapter-title" isOptional />}
    </>
  )
}

function NewChapterPage({
  beginning,
  refused,
}: {
  beginning: Beginning
  refused: Refused | undefined
}): JSX.Element {
  const { words, idempotencyKey } = useVisit()
  const { query, protocol, chosen, study } = beginning
  const action = `/studies/new?${new URLSearchParams(filledFields({ ...query, after: String(query.after ?? '') }))}`
  return (
    <Layout title={words.say(study ? 'page.studies.new-chapter' : 'page.studies.new')}>
      {study && <p class="terms">{study.title}</p>}
      {chosen && <TablePicker chosen={chosen} hidden={{ study: study?.id }} />}
      <PostForm
        action={action}
        class="forms"
        hidden={{ key: idempotencyKey }}
        entered={refused?.entered}
      >
        <ErrorNotice text={refused?.error} />
        <StudyFields {...beginning} />
        {hasMoves(protocol) ? (
          <p>{words.say('page.studies.with-moves')}</p>
        ) : (
          <PositionFields protocol={protocol} entered={refused?.entered} />
        )}
        <CheckboxField name="problem" />
        <Button>{words.say('page.studies.create')}</Button>
      </PostForm>
    </Layout>
  )
}

const chapterShape = {
  key: z.uuid(),
  study: optional(rowNumber),
  'chapter-title': chapterTitleField.default(''),
  problem: checkboxField,
}

export const newChapterRoutes: Routes = async (app, { services }) => {
  async function loadBeginning(request: FastifyRequest, query: Query): Promise<Beginning> {
    const account = accountOf(request)
    const study = query.study ? await ownStudy(services, account, query.study) : null
    if (!query.game) {
      const chosen = chooseTable(query, pageWords(request))
      return { query, protocol: chosen.start, chosen, study, studies: [] }
    }
    const protocol = await takePosition(services, account.id, query.game, query.after ?? 0)
    const { studies } = await listStudies(services, account.id, {
      mine: true,
      limit: OWN_STUDIES_OFFERED,
    })
    return { query, protocol, chosen: null, study, studies: study ? [] : studies }
  }

  const sendForm = (reply: FastifyReply, beginning: Beginning, refused?: Refused): FastifyReply =>
    sendPage(reply, <NewChapterPage beginning={beginning} refused={refused} />)

  const options = { schema: { querystring }, preHandler: requireSignIn }
  app.get('/studies/new', options, async (request, reply) =>
    sendForm(reply, await loadBeginning(request, request.query)),
  )

  app.post('/studies/new', options, async (request, reply) => {
    const beginning = await loadBeginning(request, request.query)
    return submitForm(reply, {
      async act(entered) {
        const given = parseFields(chapterShape, entered)
        const into =
          beginning.study?.id ??
          given.study ??
          parseFields({ 'study-title': titleField }, entered)['study-title']
        const source = beginning.protocol
        const protocol = hasMoves(source)
          ? source
          : bareProtocol(enteredPosition(source, entered), source.names)
        const chapter = {
          key: given.key,
          title: given['chapter-title'],
          isProblem: given.problem,
          protocol,
        }
        const id = chapterIdOf(await addChapter(services, accountOf(request), into, chapter))
        return `${gamePath(id)}?after=${protocol.game.turn}&vary=yes#trial`
      },
      showAgain: (refused) => sendForm(reply, beginning, refused),
    })
  })
}
