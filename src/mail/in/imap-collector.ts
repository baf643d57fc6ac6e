/**
 * Collects replies from an ordinary mailbox. A letter is marked as read only after its outcome is
 * committed.
 */
import { ImapFlow } from 'imapflow'
import { isDatabaseToBlame } from '../../db/database-monitor.js'
import { recordHeartbeat } from '../../play/time/outages.js'
import { describeError } from '../../support/log.js'
import { MINUTE, SECOND } from '../../support/time.js'
import type { MailContext } from '../context.js'
import { type MailServer, needsStartTls, noStartTls } from '../encryption.js'
import { findWaitingLetters, ownFolderOf, selectFolder } from './imap-folders.js'
import { LETTER_LIMIT } from './read/limits.js'
import type { Incoming } from './receive.js'

/** IDLE tells of a letter sooner, but not every server has it. */
const POLL = 30 * SECOND
const LONGEST_WAIT = MINUTE
/**
 * After this many attempts a letter is flagged and passed over, or it would hold up all later
 * letters and every clock.
 */
const MOST_ATTEMPTS = 3

function clientFor(server: MailServer): ImapFlow {
  const { protocol, hostname, port, username, password } = new URL(server.url)
  const secure = protocol === 'imaps:'
  const client = new ImapFlow({
    host: hostname.replace(/^\[|]$/g, ''),
    port: Number(port) || (secure ? 993 : 143),
    secure,
    ...(needsStartTls(server) && { doSTARTTLS: true }),
    auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
    logger: false,
    autoIdleDelay: SECOND / 2,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 3 * POLL,
  })
  // An error also fails the current command or closes the connection, and is dealt with there.
  return client.on('error', () => {})
}

async function open(client: ImapFlow, url: URL): Promise<void> {
  await client.connect().catch((error: unknown) => {
    const lacksTls = error instanceof Error && /not support STARTTLS/.test(error.message)
    throw lacksTls ? noStartTls() : error
  })
  await client.mailboxOpen(ownFolderOf(url))
}

/** Signs in and opens the folder, and reads nothing. */
export async function tryMailbox(server: MailServer): Promise<void> {
  const client = clientFor(server)
  await open(client, new URL(server.url)).finally(() => client.close())
}

/** The mail server's own words, if it gave any. */
function causeOf(error: unknown): unknown {
  const response = error instanceof Error && 'responseText' in error ? error.responseText : null
  return response ?? describeError(error).message
}

/** Of a letter that is too large, only the headers are fetched. */
async function fetchLetter(client: ImapFlow, uid: number): Promise<Incoming | undefined> {
  const head = await client.fetchOne(String(uid), { size: true, headers: true }, { uid: true })
  if (!head) return undefined
  if ((head.size ?? 0) > LETTER_LIMIT) {
    return head.headers && { raw: head.headers, isTooLarge: true }
  }
  const whole = await client.fetchOne(String(uid), { source: true }, { uid: true })
  if (!whole) return undefined
  return whole.source && { raw: whole.source, isTooLarge: false }
}

export class ImapCollector {
  readonly #context: MailContext
  readonly #server: MailServer
  readonly #url: URL
  readonly #take: (incoming: Incoming) => Promise<void>
  /** By folder and UID. */
  readonly #attempts = new Map<string, number>()
  #client: ImapFlow | undefined
  #failures = 0
  /** When to look next. It goes by the process's timer, and not by the games' clock. */
  #dueAt = 0

  constructor(
    context: MailContext,
    server: MailServer,
    take: (incoming: Incoming) => Promise<void>,
  ) {
    this.#context = context
    this.#server = server
    this.#url = new URL(server.url)
    this.#take = take
  }

  /** Makes the next look due now, unless the mailbox is failing and `evenIfFailing` is not set. */
  hurry(evenIfFailing = false): void {
    if (evenIfFailing || this.#failures === 0) this.#dueAt = 0
  }

  async collectIfDue(): Promise<void> {
    if (performance.now() < this.#dueAt) return
    const { log, now } = this.#context
    const began = now()
    this.#dueAt = performance.now() + POLL
    try {
      const client = this.#client?.usable ? this.#client : await this.#connect()
      await this.#collect(client)
      await recordHeartbeat(this.#context, 'mail-in', began, this.#failures > 0)
      if (this.#failures > 0) log.info('The mailbox can be read again')
      this.#failures = 0
    } catch (error) {
      const wait = Math.min(LONGEST_WAIT, SECOND * 2 ** this.#failures)
      this.#dueAt = performance.now() + wait
      this.#failures++
      log.warn({ cause: causeOf(error) }, 'The mailbox cannot be read; clocks wait until it can')
      this.close()
    }
  }

  close(): void {
    this.#client?.close()
    this.#client = undefined
  }

  async #connect(): Promise<ImapFlow> {
    this.close()
    const client = clientFor(this.#server)
    this.#client = client
    client.on('exists', () => this.hurry())
    client.on('close', () => this.hurry())
    await open(client, this.#url)
    return client
  }

  async #collect(client: ImapFlow): Promise<void> {
    const { db } = this.#context
    const letters = await findWaitingLetters(this.#context, client, this.#url)
    for (const { folder, key, uid } of letters) {
      await selectFolder(client, folder)
      const flags = await this.#handle(client, uid, `${key}:${uid}`)
      await db.mailbox.updateMany({ where: { key, lastUid: { lt: uid } }, data: { lastUid: uid } })
      await client.messageFlagsAdd(String(uid), flags, { uid: true })
    }
    await selectFolder(client, ownFolderOf(this.#url))
  }

  /** Gives the flags to set. */
  async #handle(client: ImapFlow, uid: number, place: string): Promise<string[]> {
    const letter = await fetchLetter(client, uid)
    if (!letter && !client.usable) throw new Error('The connection was closed')
    try {
      if (!letter) throw new Error('A letter could not be fetched')
      await this.#take(letter)
      this.#attempts.delete(place)
      return ['\\Seen']
    } catch (err) {
      // An attempt that failed because the database was away is not held against the letter.
      const isExcused = await isDatabaseToBlame(this.#context)
      const attempts = (this.#attempts.get(place) ?? 0) + (isExcused ? 0 : 1)
      this.#attempts.set(place, attempts)
      if (attempts < MOST_ATTEMPTS) throw err
      this.#context.log.error({ err, uid }, 'A letter kept failing; it is flagged in the mailbox')
      return ['\\Seen', '\\Flagged']
    }
  }
}
