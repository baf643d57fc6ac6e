/** Studies: titled lists of chapters, private until they are published. */
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { plainLine } from '../../accounts/fields.js'
import { logKeeperAct } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { transaction } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { forgetNotesOn } from './forget-notes.js'
import { chapterIdOf } from './record-ids.js'

export const titleField = plainLine(100).min(1)
/** A chapter with no title goes by its number. */
export const chapterTitleField = plainLine(100)

export interface ChapterHeading {
  /** Such as study-2-1, which works wherever a game's id does. */
  readonly id: string
  readonly number: number
  readonly title: string
  readonly isProblem: boolean
}

export interface Study {
  readonly id: number
  readonly title: string
  readonly author: { readonly id: number; readonly name: string }
  readonly isPublished: boolean
  readonly createdAt: Date
  readonly chapters: readonly ChapterHeading[]
}

async function findStudies(
  { db }: Context,
  where: Prisma.StudyWhereInput,
  take: number,
): Promise<Study[]> {
  const rows = await db.study.findMany({
    where,
    take,
    orderBy: { id: 'desc' },
    include: {
      account: { select: { id: true, name: true } },
      chapters: {
        select: { number: true, title: true, isProblem: true },
        orderBy: { number: 'asc' },
      },
    },
  })
  return rows.map(({ id, title, account, isPublished, createdAt, chapters }) => ({
    id,
    title,
    author: account,
    isPublished,
    createdAt,
    chapters: chapters.map((each) => ({
      ...each,
      id: chapterIdOf({ studyId: id, number: each.number }),
    })),
  }))
}

const visibleTo = (readerId: number | null): Prisma.StudyWhereInput => ({
  OR: [{ isPublished: true }, { accountId: readerId ?? 0 }],
})

export async function readStudy(
  context: Context,
  id: number,
  readerId: number | null,
): Promise<Study> {
  const [study] = await findStudies(context, { id, ...visibleTo(readerId) }, 1)
  if (!study) throw failure('not-found', 'study-not-found')
  return study
}

export async function ownStudy(context: Context, account: Account, id: number): Promise<Study> {
  const study = await readStudy(context, id, account.id)
  if (study.author.id !== account.id) throw failure('forbidden', 'not-yours')
  return study
}

interface StudyQuery {
  readonly limit: number
  readonly cursor?: string | undefined
  readonly mine?: boolean | undefined
}

/** The published ones and the reader's own, the newest first. */
export async function listStudies(
  context: Context,
  readerId: number | null,
  { limit, cursor, mine }: StudyQuery,
): Promise<{ studies: Study[]; next: string | null }> {
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw failure('invalid', 'bad-cursor')
  const whose = mine ? { accountId: readerId ?? 0 } : visibleTo(readerId)
  const before = cursor === undefined ? undefined : Number(cursor)
  const found = await findStudies(context, { ...whose, id: { lt: before } }, limit + 1)
  const studies = found.slice(0, limit)
  return { studies, next: found.length > limit ? String(studies.at(-1)?.id) : null }
}

export async function changeStudy(
  context: Context,
  account: Account,
  id: number,
  changes: { readonly title?: string | undefined; readonly isPublished?: boolean | undefined },
): Promise<void> {
  await ownStudy(context, account, id)
  if (changes.isPublished) requireConfirmed(account)
  await context.db.study.updateMany({ where: { id }, data: changes })
}

/** A keeper may remove any that is published. */
export async function removeStudy(context: Context, account: Account, id: number): Promise<void> {
  const study = await (account.isKeeper
    ? readStudy(context, id, account.id)
    : ownStudy(context, account, id))
  await transaction(context.db, async (tx) => {
    for (const chapter of study.chapters) await forgetNotesOn(tx, chapter.id)
    await tx.study.deleteMany({ where: { id } })
    if (study.author.id === account.id) return
    const about = { member: study.author, detail: String(id) }
    await logKeeperAct({ ...context, db: tx }, account, 'study-removed', about)
  })
}
