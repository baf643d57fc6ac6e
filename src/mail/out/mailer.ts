/** Puts a letter in its envelope and sends it. */

import { UNSUBSCRIBE_PATH } from '../../accounts/preferences.js'
import type { JobFields } from '../../db/jobs.js'
import type { Recipient } from '../context.js'
import { saveToken, withToken } from '../tokens.js'
import { type Block, type Letter, note, renderLetter } from './letter.js'
import { withGameLink } from './letters/parts.js'
import type { Transport } from './transport.js'

export interface Sender {
  readonly name: string
  readonly address: string
}

export interface DkimKey {
  readonly domainName: string
  readonly keySelector: string
  readonly privateKey: string
}

/** A notice is one that the reader did not ask for just now, and so can unsubscribe from. */
export type Occasion = 'notice' | 'answer' | 'link'

/** RFC 8058 needs its two signed, and an unsigned Reply-To could be changed on the way. */
const SIGNED_HEADERS = [
  'From:To:Reply-To:Subject:Date:Message-ID:In-Reply-To:References',
  'MIME-Version:Content-Type:List-Unsubscribe:List-Unsubscribe-Post',
].join(':')

export class Mailer {
  readonly transport: Transport
  readonly #sender: Sender
  readonly #dkim: DkimKey | undefined

  constructor(transport: Transport, sender: Sender, dkim?: DkimKey) {
    this.transport = transport
    this.#sender = sender
    this.#dkim = dkim
  }

  async send(
    job: JobFields,
    recipient: Recipient,
    letter: Letter,
    occasion: Occasion,
    address: string = recipient.account.email,
  ): Promise<void> {
    const { account, words, context } = recipient
    const { replyAddress } = context
    const domain = this.#sender.address.split('@').at(-1)
    const unsubscribe = `${context.publicUrl}${UNSUBSCRIBE_PATH}?lang=${words.language}&key=${account.unsubscribeKey}`
    const foot: Block[] = [
      ...(replyAddress && occasion === 'notice' ? [note(words.say('letter.foot.help'))] : []),
      ...(occasion === 'notice'
        ? [{ kind: 'link', label: words.say('letter.foot.unsubscribe'), url: unsubscribe } as const]
        : []),
    ]
    // Mail programs thread by References. All letters of a game name the same first one, which is never sent.
    const thread = letter.about.game && `<game.${letter.about.game}.${account.id}@${domain}>`
    const references = [thread, letter.answers].flatMap((id) => id || [])
    if (replyAddress) await saveToken(recipient, job.token, address, letter)
    const message = {
      from: this.#sender,
      to: { name: '', address },
      replyTo: replyAddress && {
        name: this.#sender.name,
        address: withToken(replyAddress, job.token),
      },
      subject: letter.subject,
      messageId: `<${job.token}@${domain}>`,
      inReplyTo: references.at(-1),
      references,
      headers: {
        'Auto-Submitted': occasion === 'answer' ? 'auto-replied' : 'auto-generated',
        'X-Auto-Response-Suppress': 'OOF, AutoReply',
        'Content-Language': words.language,
        ...(occasion !== 'link' && {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      attachments: letter.attachments?.map((attachment) => ({ ...attachment })),
      dkim: this.#dkim && { ...this.#dkim, headerFieldNames: SIGNED_HEADERS },
      ...renderLetter({ ...letter, blocks: [...withGameLink(letter, recipient), ...foot] }, words),
    }
    await this.transport.send(message, `${String(job.id).padStart(6, '0')}-${job.kind}`)
  }
}
