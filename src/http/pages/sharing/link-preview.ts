/** What a forum or a messenger shows for a link to a game. */

import { titleOf } from '../../../protocol/render/forum/summary.js'
import type { Sheet } from '../../../protocol/sheet/sheet.js'
import type { Words } from '../../../support/words.js'
import type { LinkPreview } from '../site/layout.js'

/** With `turnName` it is for a link to that turn, and without it for the game as it stands. */
export function linkPreviewOf(
  sheet: Sheet,
  turn: number,
  words: Words,
  turnName?: string,
): LinkPreview {
  const names = sheet.players.map(({ name }) => name).join(' – ')
  const title = `${titleOf(sheet)}: ${names}`
  const link = sheet.link ?? ''
  return {
    title: turnName && turn > 0 ? `${title}, ${turnName}` : title,
    description: sheet.details.join(' · '),
    url: turnName ? `${link}?after=${turn}` : link,
    image: `${link}/position.png?after=${turn}&lang=${words.language}`,
  }
}
