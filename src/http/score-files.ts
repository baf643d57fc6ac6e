/** A set's and a tournament's files, for the API and the pages alike. */
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { languageField } from '../accounts/fields.js'
import type { Services } from '../club/services.js'
import { layOutSet, sheetsOfSet } from '../club/set-scores.js'
import { layOutTournament } from '../club/tournaments/cross-table.js'
import { readTournament } from '../club/tournaments/tournament.js'
import { readSet } from '../play/read/set-report.js'
import { excerptSchema } from '../protocol/excerpt.js'
import { writeBbcode } from '../protocol/render/forum/bbcode.js'
import { scoresAsBbcode, scoresAsCsv } from '../protocol/render/scores-as-text.js'
import type { Words } from '../support/words.js'

export const scoreQuery = z.object({
  lang: languageField.optional(),
  dialect: excerptSchema.shape.dialect,
})
type Dialect = z.infer<typeof scoreQuery>['dialect']

interface ScoreFile {
  /** With `:id` in it. */
  readonly path: string
  readonly mediaType: string
  readonly summary: string
  write(
    services: Services,
    id: number,
    readerId: number | null,
    words: Words,
    dialect: Dialect,
  ): Promise<Buffer | string>
}

const TEXT = 'text/plain; charset=utf-8'

const tableOf = async (
  services: Services,
  id: number,
  words: Words,
): Promise<ReturnType<typeof layOutTournament>> =>
  layOutTournament(await readTournament(services, id), services.publicUrl, words)

export const SCORE_FILES: readonly ScoreFile[] = [
  {
    path: '/sets/:id/protocol.pdf',
    mediaType: 'application/pdf',
    summary: 'All the blanks of a set or match, with the score on top',
    async write(services, id, readerId, words) {
      const set = await readSet(services, id, readerId)
      const scores = layOutSet(set, services.publicUrl, words)
      const sheets = await sheetsOfSet(services, set, readerId, words, false)
      return services.renderer.book({ scores, sheets })
    },
  },
  {
    path: '/sets/:id/protocol.bbcode',
    mediaType: TEXT,
    summary: 'The same in BBCode',
    async write(services, id, readerId, words, dialect) {
      const set = await readSet(services, id, readerId)
      const scores = layOutSet(set, services.publicUrl, words)
      const sheets = await sheetsOfSet(services, set, readerId, words, true)
      const blanks = sheets.map((sheet) => writeBbcode(sheet, words, { dialect }))
      return [scoresAsBbcode(scores, words, dialect), ...blanks].join('\n')
    },
  },
  {
    path: '/tournaments/:id/table.pdf',
    mediaType: 'application/pdf',
    summary: 'The cross-table',
    write: async (services, id, _, words) =>
      services.renderer.book({ scores: await tableOf(services, id, words) }),
  },
  {
    path: '/tournaments/:id/table.bbcode',
    mediaType: TEXT,
    summary: 'The cross-table in BBCode',
    write: async (services, id, _, words, dialect) =>
      scoresAsBbcode(await tableOf(services, id, words), words, dialect),
  },
  {
    path: '/tournaments/:id/table.csv',
    mediaType: 'text/csv; charset=utf-8',
    summary: 'The cross-table for a spreadsheet',
    write: async (services, id, _, words) => scoresAsCsv(await tableOf(services, id, words)),
  },
]

export async function sendScoreFile(
  services: Services,
  reply: FastifyReply,
  file: ScoreFile,
  id: number,
  words: Words,
  dialect: Dialect,
): Promise<FastifyReply> {
  const content = await file.write(services, id, reply.request.account?.id ?? null, words, dialect)
  // `/sets/:id/protocol.pdf` is saved as `set-17.pdf`.
  const name = file.path.replace(/^\/(\w+)s\/.*\./, `$1-${id}.`)
  // BBCode is there to be copied, so a browser shows it.
  const type = file.mediaType === TEXT ? 'inline' : 'attachment'
  return reply
    .type(file.mediaType)
    .header('cache-control', 'no-store')
    .header('content-disposition', contentDisposition(name, { type }))
    .send(content)
}
