/** Turns the outbox's jobs into letters. */

import { type Account, isGuest } from '../../accounts/account.js'
import { unconfirmedAddress } from '../../accounts/address.js'
import type { LinkPurpose } from '../../accounts/links.js'
import { noteDigestSent } from '../../accounts/preferences.js'
import type { Handler, Handlers, Job, JobKind, NewJob } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { accountsPlaying } from '../../play/read/lists.js'
import { clocksMovedHandler } from '../../play/time/timekeeper.js'
import { DAY } from '../../support/time.js'
import type { MailContext } from '../context.js'
import { unpackAnswer } from '../in/answer.js'
import { type LetterSort, letterHandler } from './delivery.js'
import {
  announcementHandler,
  announcementLetter,
  deskWaitingLetter,
  renamedLetter,
} from './desk-letters.js'
import { linkLetter, linkTo } from './letters/account.js'
import { awaitedAnalysisLetter } from './letters/analysis.js'
import { digestLetter } from './letters/overview.js'
import { puzzleLetter } from './letters/puzzle.js'
import type { Mailer } from './mailer.js'
import { waitingForMatch } from './match-notices.js'
import type { NoticeWriter } from './notices.js'
import { NOTICES } from './notices.js'
import { type WaitingKind, waitingWhilePresent } from './waiting-notices.js'

function isStillWanted(purpose: LinkPurpose, account: Account, email: string): boolean {
  if (purpose === 'add-address') return !account.otherEmails.includes(email)
  return email === (purpose === 'confirm-address' ? unconfirmedAddress(account) : account.email)
}

function linkHandler(
  context: MailContext,
  mailer: Mailer,
  purpose: LinkPurpose,
): Handler<LinkPurpose> {
  const sort = purpose === 'add-address' ? 'to-other-address' : 'about-account'
  return letterHandler(context, sort, async (job, recipient) => {
    const { email, isApproved } = job.payload
    if (!isStillWanted(purpose, recipient.account, email)) return 'needless'
    const link = await linkTo(purpose, email, recipient)
    await mailer.send(
      job,
      recipient,
      linkLetter(purpose, link, recipient, isApproved),
      'link',
      email,
    )
    const isLogged = purpose !== 'reset-password' && !mailer.transport.delivers
    if (isLogged) context.log.info({ email, link }, 'Confirmation link')
    return 'sent'
  })
}

/** An urgent notice goes even to one who reads digests, since the digest may come too late. */
function noticeHandler<Kind extends JobKind>(
  context: MailContext,
  mailer: Mailer,
  write: NoticeWriter<Kind>,
  isUrgent?: (job: Job<Kind>) => boolean,
  sort: LetterSort = 'about-play',
): Handler<Kind> {
  return letterHandler(context, sort, async (job, recipient) => {
    const { account } = recipient
    const invitesGuest = isGuest(account) && job.kind === 'player-invited'
    if (!account.confirmedAt && !invitesGuest) return 'later'
    const isWanted = account.notices === 'each' || (account.notices === 'digest' && isUrgent?.(job))
    const letter = isWanted && (await write(job, recipient))
    if (!letter) return 'needless'
    await mailer.send(job, recipient, letter, 'notice')
    return 'sent'
  })
}

function digestHandler(context: MailContext, mailer: Mailer): Handler<'digest'> {
  return letterHandler(context, 'about-play', async (job, recipient) => {
    const { id, digestSince, confirmedAt } = recipient.account
    const upTo = context.now()
    // After a day the next one is queued, and says all that this one would.
    const isWanted = confirmedAt && digestSince && upTo.getTime() - job.createdAt.getTime() < DAY
    const letter = isWanted && (await digestLetter(recipient, digestSince))
    if (!letter) return 'needless'
    await mailer.send(job, recipient, letter, 'notice')
    await noteDigestSent(context, id, upTo)
    return 'sent'
  })
}

function answerHandler(context: MailContext, mailer: Mailer): Handler<'answer'> {
  return letterHandler(context, 'about-play', async (job, recipient) => {
    await mailer.send(job, recipient, await unpackAnswer(job.payload, recipient), 'answer')
    return 'sent'
  })
}

/** It was asked for, so it goes whatever notices are chosen. `write` gives `null` until it is ready. */
function orderedHandler<Kind extends JobKind>(
  context: MailContext,
  mailer: Mailer,
  write: NoticeWriter<Kind>,
): Handler<Kind> {
  return letterHandler(context, 'about-account', async (job, recipient) => {
    const letter = await write(job, recipient)
    if (!letter) return 'later'
    await mailer.send(job, recipient, letter, 'answer')
    return 'sent'
  })
}

/** Each player gets a job of their own, so that a failure to one never repeats another's letter. */
function gameEndHandler(context: MailContext): Handler<'game-finished' | 'game-cancelled'> {
  return async ({ payload }) => {
    const players = await accountsPlaying(context, payload.game)
    const jobs = players.map((accountId): NewJob => {
      return { kind: 'last-letter', key: `${payload.game}:${accountId}`, accountId, payload }
    })
    await enqueue(context.db, context.now(), jobs)
    return 'done'
  }
}

type LetterKind =
  | LinkPurpose
  | keyof typeof NOTICES
  | 'game-finished'
  | 'game-cancelled'
  | 'digest'
  | 'answer'
  | 'analysis-awaited'
  | 'puzzle-letter'
  | 'renamed'
  | 'announcement'
  | 'announcement-made'
  | 'desk-waiting'
  | 'clocks-moved'

export function mailHandlers(context: MailContext, mailer: Mailer): Handlers<LetterKind> {
  const notice = <Kind extends JobKind>(
    write: NoticeWriter<Kind>,
    isUrgent?: (job: Job<Kind>) => boolean,
  ): Handler<Kind> => noticeHandler(context, mailer, write, isUrgent)
  const waitingNotice = <Kind extends WaitingKind>(write: NoticeWriter<Kind>): Handler<Kind> =>
    waitingWhilePresent(context, notice(write))
  // No game waits for these, so no clock stops for them.
  const clubNotice = <Kind extends JobKind>(write: NoticeWriter<Kind>): Handler<Kind> =>
    noticeHandler(context, mailer, write, () => true, 'about-account')
  const reminder = notice(NOTICES['time-short'], ({ payload }) => payload.isLast)

  return {
    'confirm-address': linkHandler(context, mailer, 'confirm-address'),
    'add-address': linkHandler(context, mailer, 'add-address'),
    'reset-password': linkHandler(context, mailer, 'reset-password'),
    join: linkHandler(context, mailer, 'join'),
    'player-invited': notice(NOTICES['player-invited']),
    'seat-awaited': waitingNotice(NOTICES['seat-awaited']),
    'seat-out': notice(NOTICES['seat-out']),
    'time-short': waitingForMatch(context, reminder),
    'condition-met': waitingNotice(NOTICES['condition-met']),
    'offer-made': waitingNotice(NOTICES['offer-made']),
    'offer-declined': waitingNotice(NOTICES['offer-declined']),
    'time-given': waitingNotice(NOTICES['time-given']),
    'remark-made': waitingNotice(NOTICES['remark-made']),
    'game-restored': notice(NOTICES['game-restored'], () => true),
    'tournament-news': notice(
      NOTICES['tournament-news'],
      ({ payload }) => payload.what !== 'paired',
    ),
    'last-letter': notice(NOTICES['last-letter']),
    'game-finished': gameEndHandler(context),
    'game-cancelled': gameEndHandler(context),
    digest: digestHandler(context, mailer),
    answer: answerHandler(context, mailer),
    'analysis-awaited': orderedHandler(context, mailer, awaitedAnalysisLetter),
    'puzzle-letter': orderedHandler(context, mailer, puzzleLetter),
    'clocks-moved': clocksMovedHandler(context),
    renamed: clubNotice(renamedLetter),
    announcement: clubNotice(announcementLetter),
    'announcement-made': announcementHandler(context),
    'desk-waiting': clubNotice(deskWaitingLetter),
  }
}
