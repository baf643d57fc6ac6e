/** All that the server does by itself: sends letters, takes replies, keeps time, and runs the engine. */

import { join } from 'node:path'
import { forgetExpiredLinks } from '../accounts/links.js'
import { queueDigests } from '../accounts/preferences.js'
import { botting } from '../club/bot.js'
import { forgetExpiredSignIns } from '../club/forums.js'
import { resultHandlers } from '../club/results.js'
import { analysing } from '../club/reviews.js'
import { queueDueStarts } from '../club/tournaments/advance.js'
import { type Handler, Outbox } from '../db/outbox.js'
import { mailHandlers } from '../mail/handlers.js'
import type { Office } from '../mail/office.js'
import { Post, type Sender } from '../mail/post.js'
import { ImapCollector } from '../mail/replies/imap-collector.js'
import { type Incoming, receive } from '../mail/replies/receive.js'
import { listen } from '../mail/replies/smtp-listener.js'
import { forgetOldTokens } from '../mail/tokens.js'
import { folderTransport, smtpTransport } from '../mail/transport.js'
import { stopWatching, watch } from '../play/outages.js'
import { keepTime } from '../play/timekeeper.js'
import { Routine } from '../routine.js'
import { HOUR, MINUTE, SECOND } from '../rules/time-control.js'
import type { Services } from '../services.js'
import type { Settings } from './settings.js'

export interface Background {
  /** Where the SMTP listener is, if there is one. */
  readonly replyPort: number | undefined
  /** Looks at the outbox now, and not at the next tick. */
  wake(): void
  /** Does all the work that is due now. */
  catchUp(): Promise<void>
}

export const mailFolder = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'mail')

function senderOf({ MAIL_FROM, MAIL_REPLY_ADDRESS, SMTP_URL, PUBLIC_URL }: Settings): Sender {
  // Most providers take letters only from the address that signed in.
  const login = decodeURIComponent(SMTP_URL ? new URL(SMTP_URL).username : '')
  const own = MAIL_REPLY_ADDRESS ?? `gameblank@${PUBLIC_URL ? new URL(PUBLIC_URL).hostname : 'localhost'}`
  return MAIL_FROM ?? { name: 'Gameblank', address: login.includes('@') ? login : own }
}

function postOf(settings: Settings): Post {
  const { SMTP_URL, DKIM_KEY, DKIM_SELECTOR } = settings
  const sender = senderOf(settings)
  const dkim = DKIM_KEY
    ? { domainName: sender.address.split('@')[1] ?? '', keySelector: DKIM_SELECTOR, privateKey: DKIM_KEY }
    : undefined
  return new Post(SMTP_URL ? smtpTransport(SMTP_URL) : folderTransport(mailFolder(settings)), sender, dkim)
}

/** Each part that is opened adds to `closers` how to close it. */
export async function startBackground(
  settings: Settings,
  services: Services,
  closers: (() => unknown)[],
): Promise<Background> {
  const { IMAP_URL, SMTP_LISTEN, SMTP_LISTEN_CERT: cert, SMTP_LISTEN_KEY: key } = settings
  const { log } = services
  const office: Office = {
    ...services,
    replyAddress: settings.MAIL_REPLY_ADDRESS,
    holdFor: settings.MAIL_HOLD_MINUTES * MINUTE,
  }
  const post = postOf(settings)
  const outbox = new Outbox(office, mailHandlers(office, post), log)
  const sending = new Routine(() => outbox.runNext(), log)
  const lane = (handlers: Record<string, Handler>): Routine => {
    const own = new Outbox(office, handlers, log)
    return new Routine(() => own.runNext(), log)
  }
  const playing = lane({ 'bot-addressed': botting(services) })
  const starting = new Routine(() => queueDueStarts(services), log)
  const counting = lane(resultHandlers(services))
  const reviewing = lane({ 'analysis-asked': analysing(services) })
  const wake = (): void => {
    for (const routine of [playing, sending]) void routine.wake()
  }
  const take = async (incoming: Incoming): Promise<void> => {
    log.info({ verdict: await receive(office, incoming) }, 'A letter came in')
    wake()
  }
  const mailbox = IMAP_URL ? new ImapCollector(office, IMAP_URL, take) : undefined
  const collecting = new Routine(async () => mailbox?.collectIfDue(), log)
  const timing = new Routine(async () => {
    const state = await keepTime(office, log)
    if (state === 'waiting') mailbox?.hurry()
    return state === 'more'
  }, log)
  const digesting = new Routine(() => queueDigests(office), log)
  const tidying = new Routine(
    () =>
      Promise.all([
        outbox.forgetOld(),
        forgetExpiredLinks(office),
        forgetOldTokens(office),
        forgetExpiredSignIns(office),
      ]),
    log,
  )
  const routines = [collecting, timing, digesting, starting, counting, playing, reviewing, sending, tidying]
  closers.push(
    post.transport.close,
    () => mailbox?.close(),
    // Closing the thinker fails the job in hand, which is tried again after the next start.
    () => Promise.all([...routines.map((routine) => routine.stop()), services.thinker.close()]),
  )

  await (mailbox ? watch : stopWatching)(office, 'mail-in')
  const listener =
    SMTP_LISTEN && (await listen(office, { ...SMTP_LISTEN, tls: cert && key ? { cert, key } : undefined }, take))
  if (listener) closers.push(listener.close)
  timing.start(SECOND)
  // Time lost while no process ran is given back before any letter names a deadline.
  await timing.wake()
  collecting.start(SECOND / 4)
  digesting.start(MINUTE)
  for (const routine of [starting, counting, playing, reviewing, sending]) routine.start(SECOND)
  tidying.start(HOUR)

  const catchUp = async (): Promise<void> => {
    mailbox?.hurry(true)
    for (const routine of [collecting, timing, digesting, starting, playing, counting, sending]) await routine.wake()
  }
  return { replyPort: listener?.port, wake, catchUp }
}
