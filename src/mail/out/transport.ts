/** Where letters go: an SMTP server, or a folder when there is none. */
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createTransport, type SendMailOptions } from 'nodemailer'
import { SECOND } from '../../support/time.js'

export interface Transport {
  /** Whether letters reach people, and not just a folder. */
  readonly delivers: boolean
  /** `name` is the same on every attempt at one letter, and sorts letters by age. */
  send(message: SendMailOptions, name: string): Promise<void>
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<unknown>
  close(): void
}

export function smtpTransport(url: string): Transport {
  const transporter = createTransport({
    url,
    pool: true,
    maxConnections: 1,
    // The outbox does the retrying.
    maxRequeues: 0,
    dnsTimeout: 10 * SECOND,
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: 30 * SECOND,
  })
  return {
    delivers: true,
    send: async (message) => void (await transporter.sendMail(message)),
    verify: () => transporter.verify(),
    close: () => transporter.close(),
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
