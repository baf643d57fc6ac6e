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

/** A confirmation goes to an address that anyone may have typed, so its words never use `name`. */
export function linkLetter(
  purpose: LinkPurpose,
  url: string,
  { account, words }: Recipient,
): Letter {
  const figures = {
    name: account.name,
    site: new URL(url).host,
    time: describeDuration(LINKS[purpose].lifetime, words),
  }
  const say = words.under(`letter.${purpose}`, figures)
  return {
    subject: say('subject'),
    title: say('subject'),
    blocks: [
      text(say('why')),
      { kind: 'button', label: say('button'), url },
      note(say('otherwise')),
    ],
    about: { purpose: 'account' },
  }
}
