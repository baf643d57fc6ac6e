/** The built-in SMTP server for replies. It takes our own address only, and never relays. */
import type { AddressInfo } from 'node:net'
import { SMTPServer, type SMTPServerDataStream } from 'smtp-server'
import { SetupError } from '../../support/failure.js'
import { MINUTE, SECOND } from '../../support/time.js'
import type { MailContext } from '../context.js'
import { LETTER_LIMIT, LETTER_LIMIT_MB } from './read/limits.js'
import { type Incoming, isOurAddress } from './receive.js'

export interface ListenerOptions {
  readonly host: string
  readonly port: number
  /** Without these there is no STARTTLS: the library's own key is public. */
  readonly tls?: { readonly cert: string; readonly key: string } | undefined
}

export interface Listener {
  readonly port: number
  close(): Promise<void>
}

/** Each may hold a whole letter in memory. */
const MOST_CONNECTIONS = 20

const smtpError = (responseCode: number, message: string): Error =>
  Object.assign(new Error(message), { responseCode })

const notNow = (): Error => smtpError(451, 'The letter cannot be taken just now; try again later')

async function readWithinLimit(stream: SMTPServerDataStream): Promise<Buffer | null> {
  const chunks: Buffer[] = []
  for await (const chunk of stream) {
    if (stream.sizeExceeded) chunks.length = 0
    else chunks.push(chunk)
  }
  return stream.sizeExceeded ? null : Buffer.concat(chunks)
}

export async function listen(
  { replyAddress = '', log, databaseMonitor }: MailContext,
  { host, port, tls }: ListenerOptions,
  take: (incoming: Incoming) => Promise<void>,
): Promise<Listener> {
  const server = new SMTPServer({
    ...tls,
    name: replyAddress.split('@')[1],
    size: LETTER_LIMIT,
    disabledCommands: tls ? ['AUTH'] : ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    maxClients: MOST_CONNECTIONS,
    maxRecipients: 10,
    socketTimeout: MINUTE,
    closeTimeout: 3 * SECOND,
    onMailFrom: (_address, _session, done) => done(databaseMonitor.isAway() ? notNow() : null),
    onRcptTo({ address }, _session, done) {
      if (isOurAddress(address, replyAddress)) done()
      else done(smtpError(550, 'No such mailbox here, and no relaying'))
    },
    async onData(stream, { envelope }, done) {
      try {
        const raw = await readWithinLimit(stream)
        if (!raw) return done(smtpError(552, `A letter may take at most ${LETTER_LIMIT_MB} MB`))
        const from = envelope.mailFrom ? envelope.mailFrom.address : ''
        const to = envelope.rcptTo.map(({ address }) => address)
        await take({ raw, envelope: { from, to } })
        done()
      } catch (err) {
        log.error({ err }, 'A letter could not be handled; its sender will try again')
        done(notNow())
      }
    },
  })
  await new Promise<void>((resolve, reject) => {
    server.once('error', ({ code }: NodeJS.ErrnoException) => {
      reject(new SetupError(`SMTP_LISTEN: cannot listen on ${host}:${port}: ${code}.`))
    })
    server.listen(port, host, resolve)
  })
  server.on('error', (err) => log.debug({ err }, 'An SMTP connection failed'))
  // A TCP server's address is never a string.
  return {
    port: (server.server.address() as AddressInfo).port,
    close: () => new Promise((closed) => server.close(closed)),
  }
}
