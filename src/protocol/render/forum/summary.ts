/** The lines that every forum export has around its table, as plain text. */
import type { Words } from '../../../support/words.js'
import { joinPresent } from '../../lists.js'
import type { Sheet } from '../../sheet/sheet.js'

export const titleOf = ({ title, id }: Sheet): string => `${title} ${id}`.trim()

export const playerLines = ({ players }: Sheet): string[] =>
  players.map(({ seat, name, score, place, note }) => {
    const remark = joinPresent([place, note], ', ')
    return `${seat} — ${name}: ${score}${remark && ` (${remark})`}`
  })

/** A hand of which the reader may see no card has no line. */
export const handLines = ({ hands, players }: Sheet, words: Words): string[] =>
  hands.flatMap((cards, index) => {
    if (!cards.some(({ face }) => face)) return []
    const faces = cards.map(({ face }) => face?.text ?? '?').join(' ')
    return `${words.say('sheet.hands')}, ${players[index]?.name}: ${faces}`
  })

export function linksOf({ link, forum }: Sheet, words: Words): { url: string; label: string }[] {
  const links = []
  if (link) links.push({ url: link, label: words.say('sheet.on-site') })
  if (forum) links.push({ url: forum, label: words.say('sheet.thread') })
  return links
}
