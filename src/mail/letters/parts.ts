/** What several letters about a game share. */
import { type GameHeading, gameLink } from '../../play/report.js'
import { layOutSheet } from '../../protocol/lay-out-sheet.js'
import type { Briefing } from '../../protocol/presenter.js'
import type { Protocol } from '../../protocol/protocol.js'
import { filledPart } from '../../protocol/sheet.js'
import type { Words } from '../../text/words.js'
import { type Block, heading, list, note } from '../letter.js'

/** Whom a letter is written for. */
export interface Reader {
  readonly words: Words
  readonly timeZone: string
  readonly publicUrl: string
}

export function gameFigures(game: GameHeading, words: Words): { id: string; game: string; others: string } {
  const others = game.players.filter((player) => player !== game.reader).map(({ name }) => name)
  return { id: game.id, game: words.say(`${game.ruleset}.name`), others: words.list(others) }
}

/** The page of a private game would only say that there is no such game. */
export function pageButton(game: GameHeading, { words, publicUrl }: Reader): Block[] {
  return game.isPrivate ? [] : [{ kind: 'button', label: words.say('letter.open'), url: gameLink(publicUrl, game.id) }]
}

export function blankSoFar(protocol: Protocol, words: Words): Block[] {
  const grid = filledPart(layOutSheet(protocol, words))
  if (grid.rounds.length === 0) return []
  const seats = protocol.names.map((name, index) => `${index + 1} — ${name}`).join(', ')
  return [heading(words.say('sheet.blank')), note(words.say('letter.seats', { seats })), { kind: 'blank', grid }]
}

export function newsBlocks({ news, impact }: Pick<Briefing, 'news' | 'impact'>, words: Words): Block[] {
  return [
    ...news.map((item): Block => ({ kind: 'news', ...item })),
    ...(impact.length > 0 ? [heading(words.say('letter.turn.impact')), list(impact)] : []),
  ]
}
