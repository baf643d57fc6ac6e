/** The last letter of a game: its result with the PDF, or why it will not be played. */
import { type GameReport, protocolOf } from '../../play/report.js'
import { fileNameOf } from '../../protocol/file-name.js'
import { layOutSheet } from '../../protocol/lay-out-sheet.js'
import type { Printer } from '../../protocol/pdf/printer.js'
import { describeResult } from '../../protocol/phrases.js'
import { presenterOf } from '../../protocol/presenters.js'
import type { Result } from '../../rules/game.js'
import { heading, type Letter, list, text } from '../letter.js'
import { blankSoFar, gameFigures, newsBlocks, pageButton, type Reader } from './parts.js'

export async function resultLetter(
  game: GameReport,
  result: Result,
  reader: Reader,
  printer: Printer,
): Promise<Letter> {
  const { words, publicUrl } = reader
  const protocol = protocolOf(game, publicUrl)
  const sheet = layOutSheet(protocol, words)
  const briefing = presenterOf(game.ruleset).briefing(protocol, words)
  // One who went out long ago has missed many turns, and the blank has them all.
  const news = briefing.news.slice(-game.players.length)
  const impact = news.length === briefing.news.length ? briefing.impact : []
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
      ...newsBlocks({ news, impact }, words),
      ...blankSoFar(protocol, words),
    ],
    attachments: [{ filename: fileNameOf(protocol, words, 'pdf'), content: await printer.pdf(sheet) }],
  }
}

export function outLetter(game: GameReport, reader: Reader): Letter {
  const { words, publicUrl } = reader
  const say = (key: string): string => words.say(`letter.out.${key}`, gameFigures(game, words))
  const briefing = presenterOf(game.ruleset).briefing(protocolOf(game, publicUrl), words)
  return {
    subject: say('subject'),
    title: say('title'),
    blocks: [...newsBlocks(briefing, words), text(say('rest')), ...pageButton(game, reader)],
  }
}

export function cancellationLetter(game: GameReport, { words }: Reader): Letter {
  const refuser = game.players.find(({ answer }) => answer === 'declined' || answer === 'withdrawn')
  const figures = { ...gameFigures(game, words), why: refuser?.answer ?? 'other', name: refuser?.name ?? '' }
  const say = (key: string): string => words.say(`letter.cancelled.${key}`, figures)
  return { subject: say('subject'), title: say('title'), blocks: [text(say('why'))] }
}
