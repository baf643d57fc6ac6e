/** Puts a letter in its envelope, and sends it if the provider can be expected to take it. */

import type { SendMailOptions } from 'nodemailer'
import { hashOfAddress, isConfirmedAddress } from '../../accounts/address.js'
import { UNSUBSCRIBE_PATH } from '../../accounts/preferences.js'
import type { Context } from '../../db/database.js'
import type { MailOutage, SentLetter } from '../../db/generated/client.js'
import type { JobFields } from '../../db/jobs.js'
import type { Recipient } from '../context.js'
import { saveToken, withToken } from '../tokens.js'
import {
  requireDailyAllowance,
  requireUnconfirmedAllowance,
  type SendingLimits,
} from './allowance.js'
import {
  backOff,
  isProbeDue,
  noteFailedProbe,
  noteLetterTaken,
  OTHERS_WENT,
  readOutage,
  requireNoBackOff,
} from './back-off.js'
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

/** It is marked as automatic, so the server passes over it if it comes to the mailbox for replies. */
const PROBE: SendMailOptions = {
  subject: 'Gameblank: проверка почты / a test of the mail',
  text:
    'Сервер проверяет, уходят ли его письма. Отвечать не нужно.\n\n' +
    'The server is checking that its letters go out. There is no need to reply.\n',
  headers: { 'Auto-Submitted': 'auto-generated' },
}

async function noteSent(
  context: Context,
  letter: Pick<SentLetter, 'token' | 'accountId' | 'addressHash' | 'isUnconfirmed'>,
  outage: MailOutage | null,
): Promise<void> {
  await context.db.sentLetter.createMany({ data: { ...letter, at: context.now() } })
  if (outage) await noteLetterTaken(context, outage)
}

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
      if (fault.whose === 'theirs') throw error
      const isSingledOut =
        outage && isProbeDue(outage, fault, context.now()) && (await this.#probe(recipient, outage))
      const refused = isSingledOut ? { ...job, refusal: OTHERS_WENT } : job
      throw await backOff(context, refused, addressHash, fault)
    })
    const sent = { token: job.token, accountId: account.id, addressHash, isUnconfirmed }
    await noteSent(context, sent, outage)
  }

  /** Gives whether the provider takes a letter to the club's own address. */
  async #probe({ context, account }: Recipient, outage: MailOutage): Promise<boolean> {
    const address = context.replyAddress ?? this.#sender.address
    const message = { ...PROBE, from: this.#sender, to: address }
    try {
      await this.transport.send(message, 'probe')
    } catch {
      await noteFailedProbe(context)
      return false
    }
    const sent = { token: '', accountId: account.id, addressHash: hashOfAddress(address) }
    await noteSent(context, { ...sent, isUnconfirmed: false }, outage)
    return true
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
