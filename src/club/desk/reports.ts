/** Readers' reports of a comment, a name or table talk. Each waits until a keeper settles it. */
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { plainLine } from '../../accounts/fields.js'
import { logKeeperAct } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import type { Report } from '../../db/generated/client.js'
import { transaction } from '../../db/transaction.js'
import { printGameId } from '../../play/game-id.js'
import { failure } from '../../support/failure.js'
import { newestFirst, type PageRequest } from '../paging.js'
import type { Services } from '../services.js'
import { removeComment } from '../study/comments.js'
import { readFinished } from '../study/records.js'
import { memberWithId } from './members.js'

export const REPORT_KINDS = ['comment', 'name', 'remark'] as const
export type ReportKind = (typeof REPORT_KINDS)[number]

export const noteField = plainLine(300)

export type Subject = Pick<Report, 'authorId' | 'game' | 'text'>

type Finder = (services: Services, id: number, reader: Account) => Promise<Subject | null>

const FINDERS: Record<ReportKind, Finder> = {
  async comment(services, id, reader) {
    const comment = await services.db.comment.findUnique({ where: { id } })
    if (!comment) return null
    await readFinished(services, comment.game, reader.id)
    return { authorId: comment.accountId, game: comment.game, text: comment.text }
  },
  async name(services, id) {
    const { name, application } = await memberWithId(services, id)
    return application === null ? { authorId: id, game: null, text: name } : null
  },
  async remark({ db }, id, reader) {
    const where = { id, game: { players: { some: { accountId: reader.id } } } }
    const remark = await db.remark.findFirst({ where, include: { game: true } })
    return (
      remark && { authorId: remark.accountId, game: printGameId(remark.game), text: remark.text }
    )
  },
}

/** Refuses what this reader cannot see. */
export async function subjectOf(
  services: Services,
  reader: Account,
  kind: ReportKind,
  id: number,
): Promise<Subject> {
  const subject = await FINDERS[kind](services, id, reader)
  if (!subject) throw failure('not-found', 'nothing-to-report')
  return subject
}

/** A second report of the same thing by the same reader replaces the first. */
export async function report(
  services: Services,
  reporter: Account,
  kind: ReportKind,
  subjectId: number,
  note: string,
): Promise<void> {
  const subject = await subjectOf(services, reporter, kind, subjectId)
  requireConfirmed(reporter)
  const at = services.now()
  const key = { kind, subjectId, reporterId: reporter.id }
  await transaction(services.db, async (tx) => {
    if (!(await spendAllowance(tx, at, reporter.id, 'report'))) {
      throw failure('too-many', 'too-many-reports', { count: DAILY_LIMITS.report })
    }
    const create = { ...key, ...subject, note, at }
    await tx.report.upsert({ where: { kind_subjectId_reporterId: key }, create, update: { note } })
  })
}

export type ListedReport = Report & Record<'author' | 'reporter', { readonly name: string }>

export function listReports(
  { db }: Context,
  page: PageRequest,
): Promise<{ rows: ListedReport[]; next: string | null }> {
  const name = { select: { name: true } }
  return newestFirst(page, (window) =>
    db.report.findMany({ ...window, include: { author: name, reporter: name } }),
  )
}

export const countReports = ({ db }: Context, since?: Date): Promise<number> =>
  db.report.count({ where: { at: { gt: since } } })

export const SETTLEMENTS = ['remove', 'dismiss'] as const

/** It settles all reports of the same thing. One that is settled already is no error. */
export async function settleReport(
  services: Services,
  by: Account,
  id: number,
  settlement: (typeof SETTLEMENTS)[number],
): Promise<void> {
  const { db } = services
  const found = await db.report.findUnique({ where: { id }, include: { author: true } })
  if (!found) return
  const { kind, subjectId, author: member } = found
  const game = found.game ?? ''
  if (settlement === 'dismiss') await logKeeperAct(services, by, 'report-dismissed', { member })
  else if (kind === 'name') throw failure('invalid', 'rename-instead')
  else if (kind === 'comment') await removeComment(services, by, game, subjectId)
  else {
    await db.remark.deleteMany({ where: { id: subjectId } })
    await logKeeperAct(services, by, 'remark-removed', { member, detail: game })
  }
  await db.report.deleteMany({ where: { kind, subjectId } })
}
