/** The server's own work: letters, replies, clocks, the engine and backups. */

import type pg from 'pg'
import { forgetExpiredLinks } from '../accounts/links.js'
import { queueDigests } from '../accounts/preferences.js'
import { forgetExpiredRevocations } from '../accounts/sessions.js'
import { archiveHandlers } from '../club/archive/entries.js'
import { botHandlers } from '../club/bot.js'
import { forgetExpiredSignIns } from '../club/forums.js'
import { puzzleAnswerHandlers } from '../club/puzzles/answers.js'
import { puzzleMakingHandlers } from '../club/puzzles/making.js'
import { resultHandlers } from '../club/result-jobs.js'
import type { Services } from '../club/services.js'
import { analysisHandlers } from '../club/study/analyses.js'
import { forgetOldUploads, uploadHandlers } from '../club/study/uploads.js'
import { queueDueStarts } from '../club/tournaments/advance.js'
import { forgetOldChanges } from '../db/changes/log.js'
import type { Handlers, JobKind } from '../db/jobs.js'
import { Outbox } from '../db/outbox.js'
import { forgetOldJobs } from '../db/queue.js'
import { forgetOldCounts } from '../db/rate-counts.js'
import type { MailContext } from '../mail/context.js'
import { ImapCollector } from '../mail/in/imap-collector.js'
import { LetterPool } from '../mail/in/read/letter-pool.js'
import { type Incoming, receive } from '../mail/in/receive.js'
import { listen } from '../mail/in/smtp-listener.js'
import { alarmHandler, raiseAlarms } from '../mail/out/alarms.js'
import { forgetSentLetters } from '../mail/out/allowance.js'
import { retryAfterStart } from '../mail/out/back-off.js'
import { callKeepers } from '../mail/out/desk-letters.js'
import { mailHandlers } from '../mail/out/handlers.js'
import { forgetOldTokens } from '../mail/tokens.js'
import { forgetOldPresence } from '../play/presence.js'
import { ClockWatch } from '../play/time/clock-watch.js'
import { expectHeartbeats, expectNoHeartbeats } from '../play/time/outages.js'
import { keepTime } from '../play/time/timekeeper.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { HOUR, MINUTE, SECOND } from '../support/time.js'
import { createAlarmMailer, createMailer, mailServerAt } from './create-mailer.js'
import { backupHandler, queueBackup } from './nightly-backup.js'
import type { Settings } from './settings.js'

export interface Background {
  /** Where the SMTP listener is, if there is one. */
  readonly replyPort: number | undefined
  /** Looks at the outbox now, and not at the next tick. */
  wake(): void
  /** Does all the work that is due now. */
  catchUp(): Promise<void>
}

const CLEAN_UPS = [
  forgetOldJobs,
  forgetExpiredLinks,
  forgetExpiredRevocations,
  forgetOldTokens,
  forgetExpiredSignIns,
  forgetOldCounts,
  forgetOldChanges,
  forgetOldPresence,
  forgetSentLetters,
  forgetOldUploads,
]

/** Each part that is opened adds to `closers` how to close it. */
export async function startBackground(
  settings: Settings,
  services: Services,
  pool: pg.Pool,
  closers: (() => unknown)[],
): Promise<Background> {
  const { IMAP_URL, SMTP_LISTEN, SMTP_LISTEN_CERT: cert, SMTP_LISTEN_KEY: key } = settings
  const { log, databaseMonitor, enginePool } = services
  const context: MailContext = {
    ...services,
    replyAddress: settings.MAIL_REPLY_ADDRESS,
    holdFor: settings.MAIL_HOLD_MINUTES * MINUTE,
    letterPool: new LetterPool(),
  }
  const mailer = createMailer(settings)
  const alarmMailer = createAlarmMailer(settings)
  const clockWatch = new ClockWatch()
  const stopping = new AbortController()
  const mailbox = IMAP_URL
    ? new ImapCollector(context, mailServerAt(IMAP_URL, settings), takeLetter)
    : undefined

  // While the database is away each task would only fail, and fill the log.
  const task = (work: () => Promise<unknown>): PeriodicTask =>
    new PeriodicTask(async () => !databaseMonitor.isAway() && work(), log)
  // Each sort of job has an outbox of its own, so that slow work never holds up another sort.
  const outboxTask = <Kinds extends JobKind>(handlers: Handlers<Kinds>): PeriodicTask => {
    const outbox = new Outbox(context, handlers, log)
    return task(() => outbox.runNext())
  }
  const letterJobs = mailHandlers(context, mailer)
  const botJobs = botHandlers(services)
  const resultJobs = resultHandlers(services)
  const analysisJobs = { ...analysisHandlers(services), ...puzzleMakingHandlers(services) }
  const answerJobs = puzzleAnswerHandlers(services)
  const uploadJobs = uploadHandlers(services)
  const archiveJobs = archiveHandlers(services)
  const keeperJobs = {
    backup: backupHandler(services, pool, settings, stopping.signal),
    alarm: alarmHandler(context, alarmMailer),
  }
  // A kind of job that has no handler is a compile error here.
  void ({
    ...letterJobs,
    ...botJobs,
    ...resultJobs,
    ...analysisJobs,
    ...answerJobs,
    ...uploadJobs,
    ...archiveJobs,
    ...keeperJobs,
  } satisfies Handlers)

  // In the order in which one makes work for the next.
  const tasks = {
    collectReplies: task(async () => mailbox?.collectIfDue()),
    keepTime: task(async () => {
      await clockWatch.look(context, log)
      const state = await keepTime(context, log)
      if (state === 'waiting') mailbox?.hurry()
      return state === 'more'
    }),
    queueDigests: task(() => queueDigests(context)),
    startTournaments: task(() => queueDueStarts(services)),
    moveBots: outboxTask(botJobs),
    countResults: outboxTask(resultJobs),
    judgeAnswers: outboxTask(answerJobs),
    sendLetters: outboxTask(letterJobs),
    readUploads: outboxTask(uploadJobs),
    fileGames: outboxTask(archiveJobs),
    queueKeeperJobs: task(async () => {
      await queueBackup(context, settings)
      await raiseAlarms(context)
      await callKeepers(context)
    }),
    runKeeperJobs: outboxTask<keyof typeof keeperJobs>(keeperJobs),
  }
  // These two may take long, so `catchUp` does not wait for them.
  const analyse = outboxTask<keyof typeof analysisJobs>(analysisJobs)
  const cleanUp = task(async () => {
    for (const forget of CLEAN_UPS) await forget(context)
  })

  function wake(): void {
    tasks.moveBots.nudge()
    tasks.sendLetters.nudge()
  }

  async function takeLetter(incoming: Incoming): Promise<void> {
    log.info({ verdict: await receive(context, incoming) }, 'A letter came in')
    wake()
  }

  async function catchUp(): Promise<void> {
    mailbox?.hurry(true)
    for (const each of Object.values(tasks)) await each.wake()
  }

  async function stopTasks(): Promise<void> {
    const stopped = [...Object.values(tasks), analyse, cleanUp].map((each) => each.stop())
    // Closing the engine fails the job in hand, which is tried again after the next start.
    await Promise.all([...stopped, enginePool.close()])
  }

  closers.push(mailer.transport.close, alarmMailer.transport.close, () => mailbox?.close())
  closers.push(() => context.letterPool.close())
  closers.push(stopTasks, () => stopping.abort())

  if (mailbox) await expectHeartbeats(context, 'mail-in')
  else await expectNoHeartbeats(context, 'mail-in')
  if (settings.SEND_LETTERS) await retryAfterStart(context)
  const tls = cert && key ? { cert, key } : undefined
  const listener = SMTP_LISTEN && (await listen(context, { ...SMTP_LISTEN, tls }, takeLetter))
  if (listener) closers.push(listener.close)

  tasks.keepTime.start(SECOND)
  // Time lost while no process ran is given back before any letter names a deadline.
  await tasks.keepTime.wake()
  tasks.collectReplies.start(SECOND / 4)
  tasks.queueDigests.start(MINUTE)
  tasks.startTournaments.start(SECOND)
  tasks.moveBots.start(SECOND)
  tasks.countResults.start(SECOND)
  tasks.judgeAnswers.start(SECOND)
  tasks.readUploads.start(SECOND)
  tasks.fileGames.start(SECOND)
  if (settings.SEND_LETTERS) tasks.sendLetters.start(SECOND)
  tasks.queueKeeperJobs.start(5 * MINUTE)
  tasks.runKeeperJobs.start(5 * SECOND)
  analyse.start(SECOND)
  cleanUp.start(HOUR)
  return { replyPort: listener?.port, wake, catchUp }
}
