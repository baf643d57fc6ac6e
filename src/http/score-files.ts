/** The files of sets, tournaments, studies and the table of kvabs, for the API and the pages alike. */
import { extname } from 'node:path'
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { languageField } from '../accounts/fields.js'
import { readSet, type SetReport } from '../club/matches/set-report.js'
import { layOutSet, sheetsOfSet } from '../club/matches/set-scores.js'
import { kvabTable, layOutKvabs } from '../club/ratings/kvabs.js'
import type { Services } from '../club/services.js'
import { readStudy } from '../club/study/studies.js'
import { layOutStudy, protocolsOfStudy } from '../club/study/study-files.js'
import { calendarFile } from '../club/tournaments/calendar-file.js'
import { layOutRound, layOutTournament } from '../club/tournaments/cross-table.js'
import { readTournament } from '../club/tournaments/tournament.js'
import { excerptSchema, optional } from '../protocol/excerpt.js'
import { mapInTurns } from '../protocol/in-turns.js'
import { writeBbcode } from '../protocol/render/forum/bbcode.js'
import { postsOfLongGame } from '../protocol/render/forum/long-game.js'
import { fitsInPost, joinPieces, postsOf } from '../protocol/render/forum/posts.js'
import { scoresAsBbcode, scoresAsCsv } from '../protocol/render/scores-as-text.js'
import type { ScoreSheet } from '../protocol/sheet/score-sheet.js'
import type { Sheet } from '../protocol/sheet/sheet.js'
import { writeProtocol } from '../protocol/text/write.js'
import { failure } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { sendTagged } from './entity-tag.js'
import { numberParams, roundParams } from './routes.js'

export const scoreQuery = z.object({
  lang: languageField.optional(),
  dialect: excerptSchema.shape.dialect,
  part: optional(z.coerce.number().int().min(1)).describe(
    'Of BBCode: one forum post, from 1. The header `X-Part-Count` gives their number.',
  ),
})
type ScoreQuery = z.infer<typeof scoreQuery>
type Dialect = ScoreQuery['dialect']

interface Bbcode {
  readonly whole: string
  readonly posts: readonly string[]
}
type Content = Buffer | string | Bbcode

/** Those that a file's path has. */
interface Numbers {
  readonly id?: number
  readonly round?: number
}

interface ScoreFile {
  readonly path: string
  /** It is saved under this name and its numbers, as `set-17.pdf`. */
  readonly name: string
  readonly mediaType: string
  readonly summary: string
  write(
    services: Services,
    numbers: Numbers,
    readerId: number | null,
    words: Words,
    dialect: Dialect,
  ): Promise<Content>
}

const TEXT = 'text/plain; charset=utf-8'

type LayOut = (services: Services, numbers: Numbers, words: Words) => Promise<ScoreSheet>

const tableOf: LayOut = async (services, { id = 0 }, words) =>
  layOutTournament(await readTournament(services, id), services.publicUrl, words)

const roundOf: LayOut = async (services, { id = 0, round = 1 }, words) =>
  layOutRound(await readTournament(services, id), round, services.publicUrl, words)

const kvabsOf: LayOut = async (services, _, words) =>
  layOutKvabs(await kvabTable(services), services.publicUrl, services.now(), words)

/** A sheet of tables as a PDF, for a forum, and for a spreadsheet. */
const tableFiles = (path: string, name: string, summary: string, layOut: LayOut): ScoreFile[] => [
  {
    path: `${path}.pdf`,
    name,
    mediaType: 'application/pdf',
    summary,
    write: async (services, numbers, _, words) =>
      services.renderer.book({ scores: await layOut(services, numbers, words) }),
  },
  {
    path: `${path}.bbcode`,
    name,
    mediaType: TEXT,
    summary: `${summary} in BBCode`,
    async write(services, numbers, _, words, dialect) {
      const whole = scoresAsBbcode(await layOut(services, numbers, words), words, dialect)
      return { whole, posts: [whole] }
    },
  },
  {
    path: `${path}.csv`,
    name,
    mediaType: 'text/csv; charset=utf-8',
    summary: `${summary} for a spreadsheet`,
    write: async (services, numbers, _, words) =>
      scoresAsCsv(await layOut(services, numbers, words)),
  },
]

interface Book {
  readonly scores: ScoreSheet
  readonly sheets: readonly Sheet[]
}

/** The table on top, and then each blank. */
async function bookAsBbcode(
  { scores, sheets }: Book,
  words: Words,
  dialect: Dialect,
): Promise<Bbcode> {
  const score = scoresAsBbcode(scores, words, dialect)
  const games = await mapInTurns(sheets, (sheet) => {
    // The picture of a blank with no turns must show none either, or a problem's would be its answer.
    const answer = sheet.turns.length === 0 ? 'hide' : undefined
    return { sheet, text: writeBbcode(sheet, words, { dialect, answer }) }
  })
  const pieces = await mapInTurns(games, ({ sheet, text }) => {
    if (fitsInPost(text)) return [text]
    return postsOfLongGame(sheet, words, { dialect }).map((post) => post.text)
  })
  const whole = joinPieces([score, ...games.map(({ text }) => text)])
  return { whole, posts: postsOf([score, ...pieces.flat()]) }
}

export async function countPosts(
  book: Book,
  words: Words,
): Promise<Record<'table' | 'stock', number>> {
  const table = await bookAsBbcode(book, words, 'table')
  const stock = await bookAsBbcode(book, words, 'stock')
  return { table: table.posts.length, stock: stock.posts.length }
}

export async function bookOfSet(
  services: Services,
  set: SetReport,
  readerId: number | null,
  words: Words,
  isForForums: boolean,
): Promise<Book> {
  const sheets = await sheetsOfSet(services, set, readerId, words, isForForums)
  return { scores: layOutSet(set, services.publicUrl, words), sheets }
}

const bookOfStudy = async (
  services: Services,
  id: number,
  readerId: number | null,
  words: Words,
): Promise<Book> => layOutStudy(services, await readStudy(services, id, readerId), words)

export const SCORE_FILES: readonly ScoreFile[] = [
  {
    path: '/sets/:id/protocol.pdf',
    name: 'set',
    mediaType: 'application/pdf',
    summary: 'All the blanks of a set or match, with the score on top',
    async write(services, { id = 0 }, readerId, words) {
      const set = await readSet(services, id, readerId)
      return services.renderer.book(await bookOfSet(services, set, readerId, words, false))
    },
  },
  {
    path: '/sets/:id/protocol.bbcode',
    name: 'set',
    mediaType: TEXT,
    summary: 'The score and the blanks of a set or match, in BBCode',
    async write(services, { id = 0 }, readerId, words, dialect) {
      const set = await readSet(services, id, readerId)
      return bookAsBbcode(await bookOfSet(services, set, readerId, words, true), words, dialect)
    },
  },
  ...tableFiles('/tournaments/:id/table', 'tournament', 'The cross-table', tableOf),
  ...tableFiles(
    '/tournaments/:id/rounds/:round/post',
    'round',
    "A round's pairs and table",
    roundOf,
  ),
  ...tableFiles('/kvabs/table', 'kvabs', 'The table of kvabs', kvabsOf),
  {
    path: '/tournaments/:id/calendar.ics',
    name: 'tournament',
    mediaType: 'text/calendar; charset=utf-8',
    summary: "A tournament's start and deadlines, for a calendar to subscribe to",
    write: async (services, { id = 0 }, _, words) =>
      calendarFile(await readTournament(services, id), services.publicUrl, words),
  },
  {
    path: '/studies/:id/study.pdf',
    name: 'study',
    mediaType: 'application/pdf',
    summary: "All a study's chapters, with the answers to its problems last",
    write: async (services, { id = 0 }, readerId, words) =>
      services.renderer.book(await bookOfStudy(services, id, readerId, words)),
  },
  {
    path: '/studies/:id/study.bbcode',
    name: 'study',
    mediaType: TEXT,
    summary: 'A study in BBCode',
    write: async (services, { id = 0 }, readerId, words, dialect) =>
      bookAsBbcode(await bookOfStudy(services, id, readerId, words), words, dialect),
  },
  {
    path: '/studies/:id/study.txt',
    name: 'study',
    mediaType: TEXT,
    summary: 'A study as protocols in one text',
    async write(services, { id = 0 }, readerId, words) {
      const protocols = await protocolsOfStudy(
        services,
        await readStudy(services, id, readerId),
        words,
      )
      return protocols.map((protocol) => writeProtocol(protocol)).join('\n')
    },
  },
]

export function paramsOf({ path }: ScoreFile): z.ZodType<Numbers> {
  if (path.includes(':round')) return roundParams
  return path.includes(':id') ? numberParams : z.object({})
}

function choosePart(
  reply: FastifyReply,
  { whole, posts }: Bbcode,
  part: number | undefined,
): string {
  reply.header('x-part-count', posts.length)
  if (part === undefined) return whole
  const post = posts[part - 1]
  if (!post) throw failure('not-found', 'not-found')
  return post
}

export async function sendScoreFile(
  services: Services,
  reply: FastifyReply,
  file: ScoreFile,
  numbers: Numbers,
  words: Words,
  { dialect, part }: Partial<ScoreQuery>,
): Promise<FastifyReply> {
  const written = await file.write(
    services,
    numbers,
    reply.request.account?.id ?? null,
    words,
    dialect,
  )
  const isPlain = typeof written === 'string' || Buffer.isBuffer(written)
  const content = isPlain ? written : choosePart(reply, written, part)
  const name = [file.name, ...Object.values(numbers)].join('-') + extname(file.path)
  // BBCode is there to be copied, so a browser shows it.
  const type = file.mediaType === TEXT ? 'inline' : 'attachment'
  reply
    .type(file.mediaType)
    .header('cache-control', 'no-store')
    .header('content-disposition', contentDisposition(name, { type }))
  return sendTagged(reply, content.toString('base64'), () => content)
}
