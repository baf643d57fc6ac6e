/** Turns the outbox's jobs into letters. */
import { z } from 'zod'
import { type Account, isGuest } from '../../accounts/account.js'
import { unconfirmedAddress } from '../../accounts/address.js'
import type { LinkPurpose } from '../../accounts/links.js'
import { noteDigestSent } from '../../accounts/preferences.js'
import { enqueue, type Handler, type Job } from '../../db/outbox.js'
import { gamePayload, reminderPayload } from '../../play/announcements.js'
import { accountsPlaying } from '../../play/read/lists.js'
import { DAY } from '../../support/time.js'
import type { MailContext } from '../context.js'
import { unpackAnswer } from '../in/answer.js'
import { delivering, type Sending } from './delivery.js'
import { linkLetter, linkTo } from './letters/account.js'
import { digestLetter } from './letters/overview.js'
import type { Mailer } from './mailer.js'
import { NOTICES, type Writer } from './notices.js'

function isStillWanted(purpose: LinkPurpose, account: Account, email: string): boolean {
  if (purpose === 'add-address') return !account.otherEmails.includes(email)
  return email === (purpose === 'confirm-address' ? unconfirmedAddress(account) : account.email)
}

/** A digest may come too late to stand in for the last reminder. */
function wants({ notices }: Account, job: Job): boolean {
  const isUrgent = job.kind === 'time-short' && reminderPayload.parse(job.payload).isLast
  return notices === 'each' || (notices === 'digest' && isUrgent)
}

export function mailHandlers(context: MailContext, mailer: Mailer): Record<string, Handler> {
  const { db, now, log } = context

  const withLink = (purpose: LinkPurpose): Handler =>
    delivering(context, purpose === 'add-address' ? 'other' : 'own', async (job, recipient) => {
      const { email } = z.object({ email: z.string() }).parse(job.payload)
      if (!isStillWanted(purpose, recipient.account, email)) return 'needless'
      const link = await linkTo(purpose, email, recipient)
      await mailer.send(job, recipient, linkLetter(purpose, link, recipient), 'link', email)
      if (purpose !== 'reset-password' && !mailer.transport.delivers)
        log.info({ email, link }, 'Confirmation link')
      return 'sent'
    })

  const notice = (write: Writer): Handler =>
    delivering(context, 'about-play', async (job, recipient) => {
      const { account } = recipient
      if (!account.confirmedAt && !(isGuest(account) && job.kind === 'player-invited'))
        return 'later'
      const letter = wants(account, job) && (await write(job, recipient))
      if (!letter) return 'needless'
      await mailer.send(job, recipient, letter, 'notice')
      return 'sent'
    })

  const digest: Sending = async (job, recipient) => {
    const { id, digestSince, confirmedAt } = recipient.account
    const upTo = now()
    // After a day the next one is queued, and says all that this one would.
    const isWanted = confirmedAt && digestSince && upTo.getTime() - job.createdAt.getTime() < DAY
    const letter = isWanted && (await digestLetter(recipient, digestSince))
    if (!letter) return 'needless'
    await mailer.send(job, recipient, letter, 'notice')
    await noteDigestSent(context, id, upTo)
    return 'sent'
  }

  // One job for each reader, so that a failure to one never repeats a letter to another.
  const toEveryPlayer: Handler = async (job) => {
    const { game } = gamePayload.parse(job.payload)
    const players = await accountsPlaying(context, game)
    const jobs = players.map((id) => ({
      kind: 'last-letter',
      key: `${game}:${id}`,
      accountId: id,
      payload: { game },
    }))
    await enqueue(db, now(), jobs)
    return 'done'
  }

  return {
    'confirm-address': withLink('confirm-address'),
    'add-address': withLink('add-address'),
    'reset-password': withLink('reset-password'),
    join: withLink('join'),
    ...Object.fromEntries(Object.entries(NOTICES).map(([kind, write]) => [kind, notice(write)])),
    'game-finished': toEveryPlayer,
    'game-cancelled': toEveryPlayer,
    digest: delivering(context, 'about-play', digest),
    answer: delivering(context, 'about-play', async (job, recipient) => {
      await mailer.send(job, recipient, await unpackAnswer(job, recipient), 'answer')
      return 'sent'
    }),
  }
}
