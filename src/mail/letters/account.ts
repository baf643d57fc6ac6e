/** The letters that carry a link for an account. */
import { LINK_LIFETIME, type LinkPurpose } from '../../accounts/links.js'
import { describeDuration } from '../../protocol/phrases.js'
import type { Words } from '../../text/words.js'
import { type Letter, note, text } from '../letter.js'

/** A confirmation goes to an address that anyone may have typed, so its words never use `name`. */
export function linkLetter(purpose: LinkPurpose, url: string, name: string, words: Words): Letter {
  const figures = { name, site: new URL(url).host, time: describeDuration(LINK_LIFETIME[purpose], words) }
  const say = (key: string): string => words.say(`letter.${purpose}.${key}`, figures)
  return {
    subject: say('subject'),
    title: say('subject'),
    blocks: [text(say('why')), { kind: 'button', label: say('button'), url }, note(say('otherwise'))],
  }
}
