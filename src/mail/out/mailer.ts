/** Puts a letter in its envelope, and sends it if the provider can be expected to take it. */

import type { SendMailOptions } from 'nodemailer'
import { hashOfAddress, isConfirmedAddress } from '../../accounts/address.js'
import { UNSUBSCRIBE_PATH } from '../../accounts/preferences.js'
import type { JobFields } from '../../db/jobs.js'
import type { Recipient } from '../context.js'
import { saveToken, withToken } from '../tokens.js'
import {
  requireDailyAllowance,
  requireUnconfirmedAllowance,
  type SendingLimits,
} from './allowance.js'
import { backOff, endOutage, readOutage, requireNoBackOff } from './back-off.js'
import { type Block, type Letter, note, renderLetter } from './letter.js'
import { withGameLink } from './letters/parts.js'
import type { Transport } from './transport.js'
import { faultOf } from './verdicts.js'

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

const nameOf = ({ id, kind }: JobFields): string => `${String(id).padStart(6, '0')}-${kind}`

export class Mailer {
  readonly transport: Transport
  readonly #sender: Sender
  readonly #dkim: DkimKey | undefined
  readonly #limits: SendingLimits | null

  /** `limits` is `null` for the alarms' own provider, which the main one's state must not hold up. */
  constructor(transport: Transport, sender: Sender, limits: SendingLimits | null, dkim?: DkimKey) {
    this.#limits = limits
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
    const compose = (): Promise<SendMailOptions> =>
      this.#compose(job, recipient, letter, occasion, address)
    if (!this.#limits) return this.transport.send(await compose(), nameOf(job))

    const { account, context } = recipient
    const { daily, unconfirmed } = this.#limits
    const addressHash = hashOfAddress(address)
    const isUnconfirmed = !isConfirmedAddress(account, address)
    const outage = await readOutage(context)
    requireNoBackOff(outage, addressHash, context.now())
    if (daily) await requireDailyAllowance(context, job, daily)
    if (unconfirmed && isUnconfirmed) {
      await requireUnconfirmedAllowance(context, account.id, unconfirmed)
    }

    await this.transport.send(await compose(), nameOf(job)).catch(async (error: unknown) => {
      const fault = faultOf(error)
      throw fault.whose === 'theirs' ? error : await backOff(context, job, addressHash, fault)
    })
    const sent = { token: job.token, accountId: account.id, addressHash, isUnconfirmed }
    await context.db.sentLetter.createMany({ data: { ...sent, at: context.now() } })
    if (outage) await endOutage(context)
  }

  async #compose(
    job: JobFields,
    recipient: Recipient,
    letter: Letter,
    occasion: Occasion,
    address: string,
  ): Promise<SendMailOptions> {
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
    return {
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
  }
}
