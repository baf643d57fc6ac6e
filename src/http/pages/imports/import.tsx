/** Bringing old games to the club, as a file or as pasted text. */

import multipart from '@fastify/multipart'
import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import { z } from 'zod'
import type { ImportHeading } from '../../../club/study/imports.js'
import { listImports } from '../../../club/study/imports.js'
import { bringGames, refusedGame } from '../../../club/study/uploads.js'
import { threadField } from '../../../play/talk/threads.js'
import { optional } from '../../../protocol/excerpt.js'
import { MAX_FILE_BYTES } from '../../../protocol/sources/limits.js'
import { isZip } from '../../../protocol/sources/split.js'
import { errorOf, ProtocolError } from '../../../protocol/text/lines.js'
import { MAX_PROTOCOL_BYTES } from '../../../protocol/text/read.js'
import { decodeText } from '../../../support/decode-text.js'
import { failure } from '../../../support/failure.js'
import { DRAWING, LARGEST_FORM_BYTES } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { cursorQuery, rowNumber } from '../../routes.js'
import { askToSignIn } from '../account/sign-in.js'
import { filledFields } from '../forms/entered.js'
import { Labelled } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ButtonLink, NextPageLink } from '../parts/links.js'
import { ImportItem } from '../parts/list-items.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit } from '../site/visit.js'
import { NumberedBox, type NumberedText } from './numbered-box.js'
import { ResultsPage } from './results.js'

const PAGE_SIZE = 20
/** It is one byte over the limit, so that the protocol's reader sees the excess and says so. */
const BYTES_TAKEN = MAX_FILE_BYTES + 1

interface RefusedImport {
  readonly box: NumberedText
  readonly error: string
}

function ImportForm({ refused }: { refused: RefusedImport | undefined }): JSX.Element {
  const { words } = useVisit()
  return (
    <PostForm action="/import" enctype="multipart/form-data">
      <ErrorNotice text={refused?.error} />
      <Labelled label={words.say('page.import.file')}>
        <input type="file" name="file" />
      </Labelled>
      <Labelled label={words.say('page.import.text')} isWide>
        <NumberedBox
          name="text"
          text=""
          firstLine={1}
          {...refused?.box}
          placeholder={words.say('page.import.example')}
        />
      </Labelled>
      <Button>{words.say('page.import.button')}</Button>
    </PostForm>
  )
}

interface ImportProps {
  readonly imports: readonly ImportHeading[]
  readonly next: string | null
  readonly forum: string | undefined
  readonly refused: RefusedImport | undefined
}

function ImportPage({ imports, next, forum, refused }: ImportProps): JSX.Element {
  const { words, account } = useVisit()
  return (
    <Layout title={words.say('page.import.title')}>
      <p>{words.say('page.import.about')}</p>
      {account && <ImportForm refused={refused} />}
      {!account && (
        <ButtonLink href="/sign-in?next=/import" text={words.say('page.sign-in.button')} />
      )}
      <div class="folds">
        <Fold id="format" title={words.say('page.import.format')} open={Boolean(refused)}>
          <p>{words.say('page.import.format-head')}</p>
          <p class="said">{words.say('page.import.example')}</p>
          <p>{words.say('page.import.format-turn')}</p>
          <p>{words.say('page.import.format-more')}</p>
          <p>{words.say('page.import.format-paper')}</p>
        </Fold>
      </div>
      {imports.length > 0 && (
        <>
          <h2>{words.say('page.import.list')}</h2>
          <ul class="list">
            {imports.map((heading) => (
              <ImportItem heading={heading} />
            ))}
          </ul>
          <NextPageLink cursor={next} filters={filledFields({ forum })} />
        </>
      )}
    </Layout>
  )
}

const uploadSchema = z.object({
  file: z.instanceof(Buffer).catch(Buffer.alloc(0)),
  text: z.string().catch(''),
})

/** The chosen file, or else the pasted text. */
function sourceIn(body: unknown): Buffer {
  const { file, text } = uploadSchema.parse(body)
  return file.length > 0 ? file : Buffer.from(text)
}

/** Only a text of one game's length comes back in the box. */
function asText(source: Buffer): string {
  const isText = source.length <= MAX_PROTOCOL_BYTES && !isZip(source)
  return isText ? decodeText(source) : ''
}

const querystring = cursorQuery.extend({
  forum: optional(threadField),
  upload: optional(rowNumber),
  place: optional(rowNumber),
})

export const importRoutes: Routes = async (app, { services }) => {
  await app.register(multipart, {
    attachFieldsToBody: 'keyValues',
    throwFileSizeLimit: false,
    limits: { fileSize: BYTES_TAKEN, fieldSize: BYTES_TAKEN, files: 1, fields: 2 },
  })

  async function sendImports(
    reply: FastifyReply,
    query: Partial<z.infer<typeof querystring>>,
    refused?: RefusedImport,
  ): Promise<FastifyReply> {
    const { imports, next } = await listImports(services, { ...query, limit: PAGE_SIZE })
    const page = <ImportPage imports={imports} next={next} forum={query.forum} refused={refused} />
    return sendPage(reply, page)
  }

  app.get('/import', { schema: { querystring } }, async (request, reply) => {
    const { account, query } = request
    if (!account || !query.upload) return sendImports(reply, query)
    const { fault, ...game } = await refusedGame(
      services,
      account.id,
      query.upload,
      query.place ?? 1,
    )
    const error = errorOf(fault).explain(pageWords(request))
    return sendImports(reply, {}, { error, box: { ...game, faultyLine: fault.line } })
  })

  app.post(
    '/import',
    { config: DRAWING, bodyLimit: LARGEST_FORM_BYTES },
    async (request, reply) => {
      const { account } = request
      const source = sourceIn(request.body)
      // A file cannot be carried through the sign-in as other fields are, but its text can.
      if (!account) return askToSignIn(reply, { text: asText(source) })
      return submitForm(reply, {
        async act() {
          if (source.length === 0) throw failure('invalid', 'no-protocol')
          const brought = await bringGames(services, account, source, pageWords(request).language)
          if ('items' in brought) return `/uploads/${brought.id}`
          if (!brought.isRepeat && brought.warnings.length === 0) return gamePath(brought.id)
          const upload = { id: 0, isDone: true, items: [{ place: 1, name: '', outcome: brought }] }
          return sendPage(reply, <ResultsPage upload={upload} />)
        },
        showAgain({ error }, cause) {
          // A file with a slip in it comes back in the box, to be mended there.
          const faultyLine = cause instanceof ProtocolError ? cause.line : null
          return sendImports(
            reply,
            {},
            { error, box: { text: asText(source), firstLine: 1, faultyLine } },
          )
        },
      })
    },
  )
}
