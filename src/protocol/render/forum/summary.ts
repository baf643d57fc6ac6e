/** The lines that every forum export has around its table, as plain text. */
import type { Words } from '../../../support/words.js'
import type { Sheet } from '../../sheet/sheet.js'

export const titleOf = ({ title, id }: Sheet): string => `${title} ${id}`.trim()

export const playerLines = ({ players }: Sheet): string[] =>
  players.map(({ seat, name, score, note }) => `${seat} — ${name}: ${score}${note && ` (${note})`}`)

export const handLines = ({ hands, players }: Sheet, words: Words): string[] =>
  hands.flatMap((cards, index) => {
    const faces = cards.map(({ face }) => face?.text ?? '?').join(' ')
    return cards.some(({ face }) => face)
      ? `${words.say('sheet.hands')}, ${players[index]?.name}: ${faces}`
      : []
  })

export const linksOf = ({ link, forum }: Sheet, words: Words): { url: string; label: string }[] => [
  ...(link ? [{ url: link, label: words.say('sheet.on-site') }] : []),
  ...(forum ? [{ url: forum, label: words.say('sheet.thread') }] : []),
]
