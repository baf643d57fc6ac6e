/** The letters that carry a link for an account. */
import { issueLink, LINKS, type LinkPurpose } from '../../../accounts/links.js'
import { describeDuration } from '../../../protocol/phrases.js'
import type { Recipient } from '../../context.js'
import { type Letter, note, text } from '../letter.js'

export async function linkTo(
  purpose: LinkPurpose,
  email: string,
  { context, account, words }: Recipient,
): Promise<string> {
  const token = await issueLink(context, account.id, purpose, email)
  return `${context.publicUrl}${LINKS[purpose].path}?lang=${words.language}&token=${token}`
}

/** Anyone may have typed an unconfirmed address, so the words that go to one never use `name`. */
export function linkLetter(
  purpose: LinkPurpose,
  url: string,
  { account, words }: Recipient,
  isApproved = false,
): Letter {
  const figures = {
    name: account.name,
    site: new URL(url).host,
    time: describeDuration(LINKS[purpose].lifetime, words),
  }
  const say = words.under(`letter.${purpose}`, figures)
  const isFirstProof = purpose === 'reset-password' && !account.confirmedAt
  const why = isFirstProof
    ? words.say('letter.reset-password.why-unconfirmed', figures)
    : say('why')
  return {
    subject: say('subject'),
    title: say('subject'),
    blocks: [
      ...(isApproved ? [text(words.say('desk.letter.approved'))] : []),
      text(why),
      { kind: 'button', label: say('button'), url },
      note(say('otherwise')),
    ],
    about: { purpose: 'account' },
  }
}
