/** The last letter of a game: its result with the PDF, or why it will not be played. */

import { describeDecisions, describeScore, setLink } from '../../../club/set-scores.js'
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { readSet } from '../../../play/read/set-report.js'
import { describeResult } from '../../../protocol/phrases.js'
import { layOutSheet } from '../../../protocol/sheet/lay-out-sheet.js'
import type { Result } from '../../../rules/game.js'
import type { Recipient } from '../../context.js'
import { type Block, heading, type Letter, list, note, text } from '../letter.js'
import {
  blankSoFar,
  briefingOn,
  gameFigures,
  gameLetter,
  newsBlocks,
  pageButton,
  pdfOf,
} from './parts.js'

export async function resultLetter(
  game: GameReport,
  result: Result,
  recipient: Recipient,
): Promise<Letter> {
  const { words, context } = recipient
  const protocol = protocolOf(game, context.publicUrl)
  const briefing = briefingOn(game, recipient)
  // One who went out long ago has missed many turns, and the blank has them all.
  const news = briefing.news.slice(-game.players.length)
  const impact = news.length === briefing.news.length ? briefing.impact : []
  const isWinner = result.winners.some((seat) => seat === game.reader?.seat)
  const figures = {
    id: game.id,
    outcome: isWinner ? (result.winners.length > 1 ? 'draw' : 'win') : 'loss',
  }
  const say = (key: string): string => words.sayUnchecked(`letter.finished.${key}`, figures)
  const table = layOutSheet(protocol, words)
    .players.map((player, index) => ({ ...player, place: result.places[index] ?? 0 }))
    .sort((a, b) => a.place - b.place)
    .map(({ name, score, note: remark }) => `${name}: ${score}${remark && ` (${remark})`}`)
  const set = await readSet(context, game.set.number, recipient.account.id)
  const score: Block[] = [
    text(`${say('overall')} ${describeScore(set, words)}`),
    { kind: 'link', label: say('set'), url: setLink(context.publicUrl, set.number) },
  ]
  const blocks = [
    text(describeResult(result, protocol.names, words)),
    ...describeDecisions(set, game, words).map(text),
    list(table),
    ...(game.set.gameCount > 1 ? score : []),
    text(say('attached')),
    ...(context.replyAddress && set.isOver && !game.hasFormerPlayer ? [note(say('again'))] : []),
    ...pageButton(game, recipient),
    ...(news.length > 0 ? [heading(say('last'))] : []),
    ...newsBlocks({ news, impact }, words),
    ...blankSoFar(protocol, words),
  ]
  return {
    ...gameLetter(game, recipient, say('title'), blocks),
    attachments: await pdfOf(game, recipient),
  }
}

export function outLetter(game: GameReport, recipient: Recipient): Letter {
  const { words } = recipient
  const say = (key: string): string =>
    words.sayUnchecked(`letter.out.${key}`, gameFigures(game, words))
  return gameLetter(game, recipient, say('title'), [
    ...newsBlocks(briefingOn(game, recipient), words),
    text(say('rest')),
    ...pageButton(game, recipient),
  ])
}

export function cancellationLetter(game: GameReport, recipient: Recipient): Letter {
  const refuser = game.players.find(({ answer }) => answer === 'declined' || answer === 'withdrawn')
  const absent = game.players.filter(({ seat }) =>
    game.seen?.steps.every(({ action }) => !('seat' in action) || action.seat !== seat),
  )
  const figures = {
    id: game.id,
    name: refuser?.name ?? '',
    absent: recipient.words.list(absent.map(({ name }) => name)),
  }
  const say = (key: string): string =>
    recipient.words.sayUnchecked(`letter.cancelled.${key}`, figures)
  return gameLetter(game, recipient, say('title'), [text(say(game.cancelReason ?? 'agreed'))])
}
