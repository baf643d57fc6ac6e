/** What several letters about a game share. */
import { describeEntry } from '../../../play/feed/describe.js'
import type { FeedEntry } from '../../../play/feed/entries.js'
import { recentEntries } from '../../../play/feed/recent.js'
import {
  type GameHeading,
  type GameReport,
  gameLink,
  protocolOf,
} from '../../../play/read/report.js'
import { fileNameOf } from '../../../protocol/file-name.js'
import type { Briefing, Panel } from '../../../protocol/games/presenter.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import { filledPart } from '../../../protocol/sheet/sheet.js'
import type { Words } from '../../../support/words.js'
import type { Recipient } from '../../context.js'
import {
  type About,
  type Attachment,
  type Block,
  heading,
  type Letter,
  list,
  note,
  text,
} from '../letter.js'

/** Gmail cuts a letter at 102 kB. */
const MOST_ROWS = 60

export function gameFigures(
  game: GameHeading,
  words: Words,
): { id: string; game: string; names: string } {
  return {
    id: game.id,
    game: words.say(`${game.ruleset}.name`),
    names: words.versus(game.players.map(({ name }) => name)),
  }
}

/** All letters of a game share a subject, or some mail programs would start a new thread. */
export const subjectOf = (game: GameHeading, words: Words): string =>
  words.say('letter.subject', gameFigures(game, words))

export function gameLetter(
  game: GameHeading,
  { words }: Recipient,
  title: string,
  blocks: readonly Block[],
  about: Partial<About> = {},
): Letter {
  return {
    subject: subjectOf(game, words),
    title,
    blocks,
    about: { purpose: 'game', game: game.id, ...about },
  }
}

export const nameOf = ({ players }: GameHeading, id: number): string =>
  players.find(({ accountId }) => accountId === id)?.name ?? ''

export async function pdfOf(
  game: GameReport,
  { words, context }: Recipient,
): Promise<Attachment[]> {
  const protocol = protocolOf(game, context.publicUrl)
  const content = await context.renderer.pdf(layOutSheet(protocol, words))
  return [{ filename: fileNameOf(protocol, words, 'pdf'), content }]
}

/** For a letter that wants the button in a place of its own. `withGameLink` gives it to the rest. */
export function pageButton({ id }: { id: string }, { words, context }: Recipient): Block[] {
  const url = gameLink(context.publicUrl, id)
  return [{ kind: 'button', label: words.say('letter.open'), url }]
}

/** For a letter that names several games. */
export function pageLink(id: string, { words, context }: Recipient): Block {
  const url = gameLink(context.publicUrl, id)
  return { kind: 'link', label: words.say('letter.page', { id }), url }
}

/** The blocks of a letter, with exactly one link to the page of the game that it is about. */
export function withGameLink({ blocks, about }: Letter, recipient: Recipient): readonly Block[] {
  if (!about.game) return blocks
  const url = gameLink(recipient.context.publicUrl, about.game)
  const isLink = (block: Block): boolean => 'url' in block && block.url === url
  const first = blocks.findIndex(isLink)
  if (first >= 0) return blocks.filter((block, index) => index === first || !isLink(block))
  // A button that leads elsewhere is what the letter asks for, and a second would compete with it.
  if (blocks.some(({ kind }) => kind === 'button'))
    return [...blocks, pageLink(about.game, recipient)]
  return [...blocks, ...pageButton({ id: about.game }, recipient)]
}

export const panelBlocks = (panels: readonly Panel[]): Block[] =>
  panels.flatMap((panel) => [heading(panel.heading), { kind: 'panel', panel }])

/** The latest rounds of the blank, as many as fit in a letter. */
export function blankSoFar(protocol: Protocol, words: Words): Block[] {
  const whole = filledPart(layOutSheet(protocol, words))
  if (protocol.game.steps.length === 0 || whole.rounds.length === 0) return []
  const rowsFrom = (index: number): number =>
    whole.rounds.slice(index).reduce((count, { rows }) => count + rows.length, 0)
  const first = whole.rounds.findIndex((_, index) => rowsFrom(index) <= MOST_ROWS)
  const seats = protocol.names.map((name, index) => `${index + 1} — ${words.name(name)}`).join(', ')
  return [
    heading(words.say('sheet.blank')),
    note(words.say(first === 0 ? 'letter.seats' : 'letter.seats-and-cut', { seats })),
    { kind: 'blank', grid: { ...whole, rounds: whole.rounds.slice(first) } },
  ]
}

export const briefingOn = (game: GameReport, { words, context }: Recipient): Briefing =>
  presenterOf(game.ruleset).briefing(protocolOf(game, context.publicUrl), words)

export function newsBlocks(
  { news, impact }: Pick<Briefing, 'news' | 'impact'>,
  words: Words,
): Block[] {
  return [
    ...news.map((item): Block => ({ kind: 'news', ...item })),
    ...(impact.length > 0 ? [heading(words.say('letter.turn.impact')), list(impact)] : []),
  ]
}

/** A restore has a letter of its own, and nobody needs to be written to about their own deed. */
function isWorthWriting(entry: FeedEntry, { reader }: GameReport): boolean {
  if (entry.kind === 'time') return entry.from !== reader?.seat
  const isAnswer = entry.kind === 'offer-declined' || entry.kind === 'offer-withdrawn'
  return isAnswer ? entry.seat !== reader?.seat : entry.kind !== 'restored'
}

/** What has happened since the reader's last move, besides moves. */
export function recentBlocks(game: GameReport, { words }: Recipient): Block[] {
  const entries = recentEntries(game).filter((entry) => isWorthWriting(entry, game))
  return entries.map((entry) => text(describeEntry(entry, game, words)))
}
