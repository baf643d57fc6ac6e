/** The last letter of a game: its result with the PDF, or why it will not be played. */
import { type GameReport, protocolOf } from '../../play/report.js'
import { fileNameOf } from '../../protocol/file-name.js'
import { layOutSheet } from '../../protocol/lay-out-sheet.js'
import type { Printer } from '../../protocol/pdf/printer.js'
import { describeResult } from '../../protocol/phrases.js'
import { presenterOf } from '../../protocol/presenters.js'
import type { Result } from '../../rules/game.js'
import { heading, type Letter, list, text } from '../letter.js'
import { blankSoFar, gameFigures, pageButton, type Reader } from './parts.js'

export async function resultLetter(
  game: GameReport,
  result: Result,
  reader: Reader,
  printer: Printer,
): Promise<Letter> {
  const { words, publicUrl } = reader
  const protocol = protocolOf(game, publicUrl)
  const sheet = layOutSheet(protocol, words)
  const { news } = presenterOf(game.ruleset).briefing(protocol, words)
  const isWinner = result.winners.some((seat) => seat === game.reader?.seat)
  const figures = {
    ...gameFigures(game, words),
    outcome: isWinner ? (result.winners.length > 1 ? 'draw' : 'win') : 'loss',
  }
  const say = (key: string): string => words.say(`letter.finished.${key}`, figures)
  const table = sheet.players
    .map((player, index) => ({ ...player, place: result.places[index] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, score, note }) => `${name}: ${score}${note && ` (${note})`}`)
  return {
    subject: say('subject'),
    title: say('title'),
    blocks: [
      text(describeResult(result, protocol.names, words)),
      list(table),
      text(say('attached')),
      ...pageButton(game, reader),
      ...(news.length > 0 ? [heading(say('last'))] : []),
      ...news.map((item) => ({ kind: 'news' as const, ...item })),
      ...blankSoFar(protocol, words),
    ],
    attachments: [{ filename: fileNameOf(protocol, words, 'pdf'), content: await printer.pdf(sheet) }],
  }
}

export function cancellationLetter(game: GameReport, { words }: Reader): Letter {
  const refuser = game.players.find(({ answer }) => answer === 'declined' || answer === 'withdrawn')
  const figures = { ...gameFigures(game, words), why: refuser?.answer ?? 'other', name: refuser?.name ?? '' }
  const say = (key: string): string => words.say(`letter.cancelled.${key}`, figures)
  return { subject: say('subject'), title: say('title'), blocks: [text(say('why'))] }
}
