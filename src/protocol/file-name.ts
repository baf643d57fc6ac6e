import type { Words } from '../support/words.js'
import { joinPresent } from './lists.js'
import type { Protocol } from './protocol.js'

/** File systems allow 255 bytes, and a letter may take four. */
const MOST_CHARACTERS = 60

/** Such as `Акционер 17-A Анна – Борис.pdf`, safe on every file system. */
export function fileNameOf({ game, facts, names }: Protocol, words: Words, ending: string): string {
  const parts = [words.say(`${game.ruleset}.name`), facts.Id, words.versus(names)]
  const title = joinPresent(parts, ' ')
  const safe = title.replace(/[^\p{L}\p{M}\p{N}–_-]+/gu, ' ')
  const short = [...safe].slice(0, MOST_CHARACTERS).join('')
  return `${short.trim()}.${ending}`
}
