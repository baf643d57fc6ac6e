/** Puts a letter in its envelope and sends it. */
import type { Job } from '../db/outbox.js'
import type { Words } from '../text/words.js'
import { type Letter, renderLetter } from './letter.js'
import type { Transport } from './transport.js'

export interface Sender {
  readonly name: string
  readonly address: string
}

export class Post {
  readonly transport: Transport
  readonly #sender: Sender

  constructor(transport: Transport, sender: Sender) {
    this.transport = transport
    this.#sender = sender
  }

  send(job: Job, address: string, letter: Letter, words: Words): Promise<void> {
    const message = {
      from: this.#sender,
      to: { name: '', address },
      subject: letter.subject,
      messageId: `<${job.token}@${this.#sender.address.split('@').at(-1)}>`,
      headers: { 'Auto-Submitted': 'auto-generated', 'Content-Language': words.language },
      attachments: letter.attachments?.map((attachment) => ({ ...attachment })),
      ...renderLetter(letter, words),
    }
    return this.transport.send(message, `${String(job.id).padStart(6, '0')}-${job.kind}`)
  }
}
