/** Reporting a comment, a name or table talk, and the queue of such reports. */
import { z } from 'zod'
import { plainLine } from '../../../accounts/fields.js'
import {
  listReports,
  noteField,
  REPORT_KINDS,
  report,
  SETTLEMENTS,
  settleReport,
} from '../../../club/desk/reports.js'
import { playerNamed } from '../../../club/ratings/profile.js'
import { acknowledgement, numberParams, paging, type Routes, rowNumber } from '../../routes.js'
import { accountOf, SIGNED_IN } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'
import { AT_THE_DESK } from './desk.js'

const note = noteField.default('')
const newReportSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['comment', 'remark']), id: rowNumber, note }),
  z.strictObject({ kind: z.literal('name'), name: plainLine(40), note }),
])

const queueSchema = z.object({
  reports: z.array(
    z.object({
      id: z.int(),
      kind: z.string().describe(REPORT_KINDS.join(', ')),
      text: z.string(),
      game: z.string().nullable(),
      author: z.string(),
      authorId: z.int(),
      reporter: z.string(),
      note: z.string(),
      at: moment,
    }),
  ),
  next: z.string().nullable(),
})

export const reportRoutes: Routes = async (app, { services }) => {
  app.post(
    '/reports',
    {
      schema: {
        tags: ['The club'],
        security: SIGNED_IN,
        summary: 'Report a comment, a name or table talk to the keepers',
        body: newReportSchema,
        response: { 201: acknowledgement },
      },
    },
    async (request, reply) => {
      const { body } = request
      const { id } = body.kind === 'name' ? await playerNamed(services, body.name) : body
      await report(services, accountOf(request), body.kind, id, body.note)
      return reply.code(201).send({})
    },
  )

  app.get(
    '/keeper/reports',
    {
      schema: {
        ...AT_THE_DESK,
        summary: 'The reports that wait',
        querystring: paging,
        response: { 200: queueSchema },
      },
    },
    async ({ query }) => {
      const { rows, next } = await listReports(services, query)
      const reports = rows.map((row) => {
        return { ...row, author: row.author.name, reporter: row.reporter.name, at: stamp(row.at) }
      })
      return { reports, next }
    },
  )

  app.post(
    '/keeper/reports/:id/settle',
    {
      schema: {
        ...AT_THE_DESK,
        summary: 'Remove what was reported, or dismiss the report',
        params: numberParams,
        body: z.strictObject({ settlement: z.enum(SETTLEMENTS) }),
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      await settleReport(services, accountOf(request), request.params.id, request.body.settlement)
      return {}
    },
  )
}
