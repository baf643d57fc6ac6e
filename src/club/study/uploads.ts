/** What someone brings at once: one game, or many with a result for each. */
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { languageField } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import type { Handlers } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { chunks } from '../../protocol/lists.js'
import type { GameText, Source } from '../../protocol/sources/split.js'
import { type Fault, ProtocolError } from '../../protocol/text/lines.js'
import { Failure, failure } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { DAY, MINUTE } from '../../support/time.js'
import type { Services } from '../services.js'
import { type Imported, importGame } from './imports.js'

/** So many are read while their sender waits, and in one run of the job. */
const GAMES_AT_ONCE = 20
const ROWS_AT_ONCE = 100
const RESULTS_AT_ONCE = 500
const KEEP_FOR = 7 * DAY

export interface ImportResult extends Imported {
  readonly warnings: readonly string[]
}

export type ItemOutcome = ImportResult | { readonly fault: Fault }

export interface Upload {
  readonly id: number
  /** `outcome` is `null` until the game has been read. */
  readonly items: readonly { place: number; name: string; outcome: ItemOutcome | null }[]
  readonly isDone: boolean
}

async function importSource(
  services: Services,
  account: Account,
  source: Source,
  language: Language,
): Promise<ImportResult> {
  const { protocol, warnings } = await services.sourcePool.read(source, language)
  return { ...(await importGame(services, account, protocol)), warnings }
}

function asOutcome(error: unknown): ItemOutcome {
  if (error instanceof Failure) return { fault: { refusal: error.refusal, line: null, turn: null } }
  if (!(error instanceof ProtocolError)) throw error
  return { fault: { refusal: error.refusal, line: error.line, turn: error.turn } }
}

/** Says whether any are left. */
async function readNextGames(services: Services, uploadId: number): Promise<boolean> {
  const { db } = services
  const upload = await db.upload.findUnique({ where: { id: uploadId }, include: { account: true } })
  if (!upload || upload.account.blockedAt) return false
  const language = languageField.parse(upload.language)
  const unread = { uploadId, outcome: null }
  const items = await db.uploadItem.findMany({
    where: unread,
    orderBy: { place: 'asc' },
    take: GAMES_AT_ONCE,
  })
  for (const { place, source } of items) {
    const reading = importSource(services, upload.account, JSON.parse(source ?? ''), language)
    const outcome = await reading.catch(asOutcome)
    const data = { outcome: JSON.stringify(outcome), source: 'fault' in outcome ? source : null }
    await db.uploadItem.updateMany({ where: { ...unread, place }, data })
  }
  return items.length === GAMES_AT_ONCE
}

function storeUpload(
  { db, now }: Context,
  account: Account,
  sources: readonly Source[],
  language: Language,
): Promise<number> {
  return transaction(
    db,
    async (tx) => {
      if (!account.isKeeper && !(await spendAllowance(tx, now(), account.id, 'upload'))) {
        throw failure('too-many', 'too-many-uploads', { count: DAILY_LIMITS.upload })
      }
      const { id } = await tx.upload.create({
        data: { accountId: account.id, language, createdAt: now() },
      })
      for (const some of chunks([...sources.entries()], ROWS_AT_ONCE)) {
        const data = some.map(([at, source]) => {
          return { uploadId: id, place: at + 1, name: source.name, source: JSON.stringify(source) }
        })
        await tx.uploadItem.createMany({ data })
      }
      const isLong = sources.length > GAMES_AT_ONCE
      if (isLong) await enqueue(tx, now(), [{ kind: 'upload-taken', payload: { upload: id } }])
      return id
    },
    { timeout: 2 * MINUTE },
  )
}

/** The fault of a single game, or of the file as a whole, is thrown. */
export async function bringGames(
  services: Services,
  account: Account,
  file: Uint8Array,
  language: Language,
): Promise<ImportResult | Upload> {
  requireConfirmed(account)
  const sources = await services.sourcePool.split(file)
  const [first] = sources
  if (first && sources.length === 1) return importSource(services, account, first, language)
  const id = await storeUpload(services, account, sources, language)
  if (sources.length <= GAMES_AT_ONCE) await readNextGames(services, id)
  return readUpload(services, account.id, id)
}

export async function readUpload({ db }: Context, accountId: number, id: number): Promise<Upload> {
  const count = await db.uploadItem.count({ where: { uploadId: id, upload: { accountId } } })
  if (count === 0) throw failure('not-found', 'not-found')
  const items: Upload['items'][number][] = []
  for (let last = 0; last < count; last += RESULTS_AT_ONCE) {
    const rows = await db.uploadItem.findMany({
      where: { uploadId: id, place: { gt: last, lte: last + RESULTS_AT_ONCE } },
      select: { place: true, name: true, outcome: true },
      orderBy: { place: 'asc' },
    })
    items.push(...rows.map((row) => ({ ...row, outcome: JSON.parse(row.outcome ?? 'null') })))
  }
  return { id, items, isDone: items.every(({ outcome }) => outcome) }
}

export type RefusedGame = GameText & { readonly fault: Fault }

/** For its sender to mend. */
export async function refusedGame(
  { db }: Context,
  accountId: number,
  uploadId: number,
  place: number,
): Promise<RefusedGame> {
  const row = await db.uploadItem.findFirst({ where: { uploadId, place, upload: { accountId } } })
  if (!row?.source || !row.outcome) throw failure('not-found', 'not-found')
  return { text: '', firstLine: 1, ...JSON.parse(row.source), ...JSON.parse(row.outcome) }
}

/** A long upload goes back into the queue after each few games, so that others have their turn. */
export const uploadHandlers = (services: Services): Handlers<'upload-taken'> => ({
  async 'upload-taken'({ payload }) {
    return (await readNextGames(services, payload.upload)) ? { waitUntil: services.now() } : 'done'
  },
})

export async function forgetOldUploads({ db, now }: Context): Promise<void> {
  const createdAt = { lt: new Date(now().getTime() - KEEP_FOR) }
  await db.upload.deleteMany({ where: { createdAt } })
}
