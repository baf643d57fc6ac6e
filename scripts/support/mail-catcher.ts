/** A real SMTP server on loopback that keeps what it is sent, for the demo and the tests. */
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import PostalMime, { type Email } from 'postal-mime'
import { SMTPServer } from 'smtp-server'

export interface Caught extends Email {
  readonly recipient: string
  readonly raw: Buffer
}

export type Step = 'MAIL FROM' | 'RCPT TO' | 'DATA'

function errorFor(reply: string | undefined): Error | null {
  if (!reply) return null
  return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) })
}

export class MailCatcher {
  readonly letters: Caught[] = []
  /** Addresses to refuse, with the code to refuse them with. */
  readonly refusals = new Map<string, number>()
  /** A reply such as `554 5.7.1 Spam` to give at this step, or nothing to let it pass. */
  replyAt = (_step: Step, _address: string): string | undefined => undefined
  port = 0
  /** What to do with each letter. A long run can put its own in place of keeping them all. */
  take = (letter: Caught): unknown => this.letters.push(letter)
  #server: SMTPServer | undefined

  get url(): string {
    return `smtp://127.0.0.1:${this.port}`
  }

  to(address: string): Caught[] {
    return this.letters.filter(({ recipient }) => recipient === address)
  }

  /** After `stop` it comes back on the same port. */
  async start(): Promise<this> {
    const server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onMailFrom: ({ address }, _, done) => done(errorFor(this.replyAt('MAIL FROM', address))),
      onRcptTo: ({ address }, _, done) => {
        const code = this.refusals.get(address)
        done(errorFor(code ? `${code} No such mailbox` : this.replyAt('RCPT TO', address)))
      },
      onData: async (stream, { envelope }, done) => {
        const raw = await buffer(stream).catch(() => null)
        if (!raw) return done(new Error('The sender hung up'))
        const refusal = errorFor(this.replyAt('DATA', envelope.rcptTo[0]?.address ?? ''))
        if (refusal) return done(refusal)
        const email = await PostalMime.parse(raw)
        for (const { address } of envelope.rcptTo) this.take({ ...email, recipient: address, raw })
        done()
      },
    })
    // A client that hangs up is no fault of the catcher's.
    server.on('error', () => {})
    await new Promise<void>((listening) => server.listen(this.port, '127.0.0.1', listening))
    // A TCP server's address is never a string.
    this.port = (server.server.address() as AddressInfo).port
    this.#server = server
    return this
  }

  async stop(): Promise<void> {
    const server = this.#server
    this.#server = undefined
    if (server) await new Promise<void>((closed) => server.close(closed))
  }
}

export const tokenIn = (letter: Email | undefined): string =>
  /token=(\w+)/.exec(letter?.text ?? '')?.[1] ?? ''
