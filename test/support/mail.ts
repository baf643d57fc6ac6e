import { createTransport } from 'nodemailer'
import MailComposer from 'nodemailer/lib/mail-composer'
import { Club, useClub } from './club.js'

export const REPLY_ADDRESS = 'move@club.example'
export const BY_SMTP = { MAIL_REPLY_ADDRESS: REPLY_ADDRESS, SMTP_LISTEN: '127.0.0.1:0' }

export const plain = (letter) => letter.text.replaceAll('\u00a0', ' ')
export const titleOf = (letter) => plain(letter).split('\n')[0]
/** The readings that an answer offers, in the notation of its language. */
export const offeredIn = (letter) => plain(letter).match(/(?<=^(?:In short|Коротко): ).*/gm) ?? []
export const replyAddressOf = (letter) => letter.replyTo[0].address

/** What a mail program makes of Reply: the words on top, and our letter quoted below. */
export function replyTo(letter, words, more = {}) {
  const quote = letter.text.replace(/^/gm, '> ')
  const attribution = `On Mon, 14 Sep 2026 at 08:01, Club <${replyAddressOf(letter)}> wrote:`
  const text = `${words}\n\n${attribution}\n${quote}`
  const fields = {
    from: letter.recipient,
    to: replyAddressOf(letter),
    subject: `Re: ${letter.subject}`,
    inReplyTo: letter.messageId,
    text,
  }
  return new MailComposer({ ...fields, ...more }).compile().build()
}

export function sendBySmtp(port, raw, envelope) {
  return createTransport({ host: '127.0.0.1', port }).sendMail({ raw, envelope })
}

/** A club whose players write to it. */
export class MailClub extends Club {
  deliver = (raw, envelope) => sendBySmtp(this.server.replyPort, raw, envelope)

  /** Gives the letters that the player gets for it. */
  async send(player, raw, envelope) {
    const before = (await this.lettersTo(player)).length
    await this.deliver(raw, { from: player.email, ...envelope })
    return (await this.lettersTo(player)).slice(before)
  }

  /** Replies to a letter, by default the player's last, and gives the answer. */
  async reply(player, words, { letter = undefined, ...more } = {}) {
    const ours = letter ?? (await this.lastLetterTo(player))
    const raw = await replyTo(ours, words, more)
    const letters = await this.send(player, raw, { to: more.to ?? replyAddressOf(ours) })
    return letters.find(({ headers }) => headers.some(({ value }) => value === 'auto-replied'))
  }
}

export const useMailClub = (settings = {}, onPostgres = undefined) =>
  useClub({ ...BY_SMTP, ...settings }, onPostgres, new MailClub())
