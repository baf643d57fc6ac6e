/** The letters that follow from the keeper's desk, and the one that calls a keeper to it. */
import { listKeepers } from '../../accounts/keepers.js'
import { countApplicants } from '../../club/desk/members.js'
import { countReports } from '../../club/desk/reports.js'
import { announcementIn } from '../../club/desk/settings.js'
import type { Context } from '../../db/database.js'
import type { Handler, NewJob } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { DAY } from '../../support/time.js'
import type { Recipient } from '../context.js'
import { type Block, type Letter, text } from './letter.js'
import type { NoticeWriter } from './notices.js'

const MEMBERS_AT_ONCE = 200

function clubLetter(title: string, blocks: Block[], { context }: Recipient): Letter {
  return {
    subject: `${new URL(context.publicUrl).host}: ${title}`,
    title,
    blocks,
    about: { purpose: 'account' },
  }
}

export const renamedLetter: NoticeWriter<'renamed'> = async ({ payload }, recipient) => {
  const say = recipient.words.under('desk.letter.renamed')
  const lead = text(say('text', { old: payload.name, name: recipient.account.name }))
  return clubLetter(say('title'), [lead], recipient)
}

export const announcementLetter: NoticeWriter<'announcement'> = async ({ payload }, recipient) => {
  const { words } = recipient
  const paragraphs = announcementIn(words.language, payload).split(/\n+/)
  return clubLetter(words.say('desk.letter.announcement'), paragraphs.map(text), recipient)
}

export const deskWaitingLetter: NoticeWriter<'desk-waiting'> = async (_, recipient) => {
  const { context, words, account } = recipient
  const counts = {
    applicants: await countApplicants(context),
    reports: await countReports(context),
  }
  if (!account.isKeeper || counts.applicants + counts.reports === 0) return null
  const button: Block = {
    kind: 'button',
    label: words.say('desk.title'),
    url: `${context.publicUrl}/keeper`,
  }
  const say = words.under('desk.letter.waiting', counts)
  return clubLetter(say('title'), [text(say('text')), button], recipient)
}

/** At most once a day, and only when something new has come. */
export async function callKeepers(context: Context): Promise<void> {
  const now = context.now()
  const day = Math.floor(now.getTime() / DAY)
  const last = await context.db.job.findFirst({
    where: { kind: 'desk-waiting' },
    orderBy: { id: 'desc' },
  })
  const since = last?.createdAt
  if ((await countApplicants(context, since)) + (await countReports(context, since)) === 0) return
  const jobs = (await listKeepers(context)).map(({ id }): NewJob => {
    return { kind: 'desk-waiting', key: `${day}:${id}`, accountId: id, payload: {} }
  })
  await enqueue(context.db, now, jobs)
}

export function announcementHandler({ db, now }: Context): Handler<'announcement-made'> {
  return async ({ payload }) => {
    const { occasion, text, after } = payload
    const members = await db.account.findMany({
      where: {
        id: { gt: after },
        confirmedAt: { not: null },
        blockedAt: null,
        botLevel: null,
        notices: { not: 'none' },
      },
      select: { id: true },
      orderBy: { id: 'asc' },
      take: MEMBERS_AT_ONCE,
    })
    const jobs = members.map(({ id }): NewJob => {
      return { kind: 'announcement', key: `${occasion}:${id}`, accountId: id, payload: text }
    })
    const last = members[MEMBERS_AT_ONCE - 1]?.id
    if (last)
      jobs.push({
        kind: 'announcement-made',
        key: `${occasion}:${last}`,
        payload: { ...payload, after: last },
      })
    await enqueue(db, now(), jobs)
    return 'done'
  }
}
