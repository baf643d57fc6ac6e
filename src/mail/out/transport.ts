/** Where letters go: an SMTP server, or a folder when there is none. */
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTransport, type SendMailOptions, type Transporter } from 'nodemailer'
import { MINUTE, SECOND } from '../../support/time.js'
import { type MailServer, needsStartTls, noStartTls } from '../encryption.js'

export interface Transport {
  /** Whether letters reach people, and not just a folder. */
  readonly delivers: boolean
  /** `name` is the same on every attempt at one letter, and sorts letters by age. */
  send(message: SendMailOptions, name: string): Promise<void>
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<unknown>
  close(): void
}

/** RFC 5321 gives a server this long to answer the end of DATA. Less sends a letter twice. */
const LONGEST_ANSWER = 10 * MINUTE
const PROMPT_ANSWER = 30 * SECOND
/** A router may drop an idle connection in silence, which would cost the longest wait. */
const LONGEST_IDLE = 30 * SECOND

const STARTTLS_REFUSED = /upgrading connection with STARTTLS|support required STARTTLS/

function openPool(server: MailServer, socketTimeout: number): Transporter {
  const url = new URL(server.url)
  // In the URL, since its options win over all others.
  if (needsStartTls(server)) url.searchParams.set('requireTLS', 'true')
  return createTransport({
    url: url.href,
    pool: true,
    maxConnections: 1,
    // The outbox does the retrying.
    maxRequeues: 0,
    dnsTimeout: 10 * SECOND,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout,
  })
}

export function smtpTransport(server: MailServer): Transport {
  let pool: Transporter | undefined
  let idleTimer: NodeJS.Timeout | undefined

  function close(): void {
    clearTimeout(idleTimer)
    pool?.close()
    pool = undefined
  }

  function explain(error: unknown): never {
    const lacksTls = error instanceof Error && STARTTLS_REFUSED.test(error.message)
    throw lacksTls && needsStartTls(server) ? noStartTls() : error
  }

  return {
    delivers: true,
    async send(message) {
      clearTimeout(idleTimer)
      pool ??= openPool(server, LONGEST_ANSWER)
      try {
        await pool.sendMail(message).catch(explain)
      } finally {
        idleTimer = setTimeout(close, LONGEST_IDLE).unref()
      }
    },
    verify() {
      const trial = openPool(server, PROMPT_ANSWER)
      return trial
        .verify()
        .catch(explain)
        .finally(() => trial.close())
    },
    close,
  }
}

export function folderTransport(folder: string): Transport {
  const transporter = createTransport({ streamTransport: true, buffer: true, newline: 'windows' })
  return {
    delivers: false,
    async send(message, name) {
      const path = join(folder, `${name}.eml`)
      await mkdir(folder, { recursive: true, mode: 0o700 })
      // Renamed into place, so that whoever watches the folder never reads half a letter.
      await writeFile(`${path}.part`, (await transporter.sendMail(message)).message)
      await rename(`${path}.part`, path)
    },
    verify: () => mkdir(folder, { recursive: true, mode: 0o700 }),
    close: () => transporter.close(),
  }
}
