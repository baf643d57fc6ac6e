/** All that the server does by itself: sends letters, takes replies, keeps time, runs the engine and backs up. */

import type pg from 'pg'
import { forgetExpiredLinks } from '../accounts/links.js'
import { queueDigests } from '../accounts/preferences.js'
import { botting } from '../club/bot.js'
import { forgetExpiredSignIns } from '../club/forums.js'
import { resultHandlers } from '../club/result-jobs.js'
import type { Services } from '../club/services.js'
import { analysing } from '../club/study/analyses.js'
import { queueDueStarts } from '../club/tournaments/advance.js'
import { forgetOldJobs, type Handler, Outbox } from '../db/outbox.js'
import { forgetOldCounts } from '../db/rate-counts.js'
import type { MailContext } from '../mail/context.js'
import { ImapCollector } from '../mail/in/imap-collector.js'
import { type Incoming, receive } from '../mail/in/receive.js'
import { listen } from '../mail/in/smtp-listener.js'
import { alarming, raiseAlarms } from '../mail/out/alarms.js'
import { mailHandlers } from '../mail/out/handlers.js'
import { forgetOldTokens } from '../mail/tokens.js'
import { stopWatching, watch } from '../play/time/outages.js'
import { keepTime } from '../play/time/timekeeper.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { HOUR, MINUTE, SECOND } from '../support/time.js'
import { createAlarmMailer, createMailer } from './create-mailer.js'
import { backingUp, queueBackup } from './nightly-backup.js'
import type { Settings } from './settings.js'

export interface Background {
  /** Where the SMTP listener is, if there is one. */
  readonly replyPort: number | undefined
  /** Looks at the outbox now, and not at the next tick. */
  wake(): void
  /** Does all the work that is due now. */
  catchUp(): Promise<void>
}

/** Each part that is opened adds to `closers` how to close it. */
export async function startBackground(
  settings: Settings,
  services: Services,
  pool: pg.Pool,
  closers: (() => unknown)[],
): Promise<Background> {
  const { IMAP_URL, SMTP_LISTEN, SMTP_LISTEN_CERT: cert, SMTP_LISTEN_KEY: key } = settings
  const { log } = services
  const context: MailContext = {
    ...services,
    replyAddress: settings.MAIL_REPLY_ADDRESS,
    holdFor: settings.MAIL_HOLD_MINUTES * MINUTE,
  }
  const [mailer, alarmMailer] = [createMailer(settings), createAlarmMailer(settings)]
  const stopping = new AbortController()
  // While the database is away each would only fail, and fill the log.
  const routine = (work: () => Promise<unknown>): PeriodicTask =>
    new PeriodicTask(async () => !services.databaseMonitor.isAway() && work(), log)
  const lane = (handlers: Record<string, Handler>): PeriodicTask => {
    const outbox = new Outbox(context, handlers, log)
    return routine(() => outbox.runNext())
  }
  const sending = lane(mailHandlers(context, mailer))
  const playing = lane({ 'bot-addressed': botting(services) })
  const starting = routine(() => queueDueStarts(services))
  const counting = lane(resultHandlers(services))
  const reviewing = lane({ 'analysis-asked': analysing(services) })
  const keeping = lane({
    backup: backingUp(services, pool, settings, stopping.signal),
    alarm: alarming(context, alarmMailer),
  })
  const wake = (): void => {
    for (const each of [playing, sending]) each.nudge()
  }
  const take = async (incoming: Incoming): Promise<void> => {
    log.info({ verdict: await receive(context, incoming) }, 'A letter came in')
    wake()
  }
  const mailbox = IMAP_URL ? new ImapCollector(context, IMAP_URL, take) : undefined
  const collecting = routine(async () => mailbox?.collectIfDue())
  const timing = routine(async () => {
    const state = await keepTime(context, log)
    if (state === 'waiting') mailbox?.hurry()
    return state === 'more'
  })
  const digesting = routine(() => queueDigests(context))
  const watching = routine(() => queueBackup(context, settings).then(() => raiseAlarms(context)))
  const tidying = routine(async () => {
    for (const forget of [
      forgetOldJobs,
      forgetExpiredLinks,
      forgetOldTokens,
      forgetExpiredSignIns,
      forgetOldCounts,
    ])
      await forget(context)
  })
  const routines = [
    collecting,
    timing,
    digesting,
    starting,
    counting,
    playing,
    reviewing,
    sending,
    watching,
    keeping,
    tidying,
  ]
  closers.push(
    mailer.transport.close,
    alarmMailer.transport.close,
    () => mailbox?.close(),
    // Closing the enginePool fails the job in hand, which is tried again after the next start.
    () => Promise.all([...routines.map((each) => each.stop()), services.enginePool.close()]),
    () => stopping.abort(),
  )

  await (mailbox ? watch : stopWatching)(context, 'mail-in')
  const listener =
    SMTP_LISTEN &&
    (await listen(context, { ...SMTP_LISTEN, tls: cert && key ? { cert, key } : undefined }, take))
  if (listener) closers.push(listener.close)
  timing.start(SECOND)
  // Time lost while no process ran is given back before any letter names a deadline.
  await timing.wake()
  collecting.start(SECOND / 4)
  digesting.start(MINUTE)
  for (const each of [starting, counting, playing, reviewing]) each.start(SECOND)
  if (settings.SEND_LETTERS) sending.start(SECOND)
  watching.start(5 * MINUTE)
  keeping.start(5 * SECOND)
  tidying.start(HOUR)

  const catchUp = async (): Promise<void> => {
    mailbox?.hurry(true)
    for (const each of [
      collecting,
      timing,
      digesting,
      starting,
      playing,
      counting,
      sending,
      watching,
      keeping,
    ])
      await each.wake()
  }
  return { replyPort: listener?.port, wake, catchUp }
}
