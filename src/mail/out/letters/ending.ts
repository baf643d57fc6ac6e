/** The last letter of a game: its result with the PDF, or why it will not be played. */

import { readSet, type SetReport } from '../../../club/matches/set-report.js'
import { describeDecisions, describeScore, setLink } from '../../../club/matches/set-scores.js'
import { describeRatingSteps, ratingStepsIn } from '../../../club/ratings/changes.js'
import { engineOf } from '../../../club/study/analyses.js'
import { type GameReport, protocolOf } from '../../../play/read/report.js'
import { describeMargin, describePlaces, describeResult } from '../../../protocol/phrases.js'
import type { Result } from '../../../rules/game.js'
import type { Words } from '../../../support/words.js'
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
  recentBlocks,
} from './parts.js'

function outcomeForReader(game: GameReport, { winners }: Result): 'win' | 'draw' | 'loss' {
  if (!winners.some((seat) => seat === game.reader?.seat)) return 'loss'
  return winners.length > 1 ? 'draw' : 'win'
}

function finalPlaces(result: Result, names: readonly string[], words: Words): Block[] {
  const places = list(describePlaces(result, names, words))
  const margin = describeMargin(result, words)
  return margin ? [places, text(margin)] : [places]
}

function overallScore(set: SetReport, { words, context }: Recipient): Block[] {
  const say = words.under('letter.finished')
  return [
    text(`${say('overall')} ${describeScore(set, words)}`),
    { kind: 'link', label: say('set'), url: setLink(context.publicUrl, set.number) },
  ]
}

/** At most one round: a player who went out early has missed many, and the blank has them all. */
function lastTurns(game: GameReport, recipient: Recipient): Block[] {
  const { words } = recipient
  const briefing = briefingOn(game, recipient)
  const news = briefing.news.slice(-game.players.length)
  const impact = news.length === briefing.news.length ? briefing.impact : []
  const blocks = newsBlocks({ news, impact }, words)
  return news.length > 0 ? [heading(words.say('letter.finished.last')), ...blocks] : blocks
}

export async function resultLetter(
  game: GameReport,
  result: Result,
  recipient: Recipient,
): Promise<Letter> {
  const { words, context, account } = recipient
  const protocol = protocolOf(game, context.publicUrl)
  const set = await readSet(context, game.set.number, account.id)
  const outcome = outcomeForReader(game, result)
  const say = words.under('letter.finished', { id: game.id, outcome })
  const offersRematch = context.replyAddress && set.isOver && !game.hasFormerPlayer
  const offersAnalysis = context.replyAddress && engineOf(protocol)
  const blocks = [
    text(describeResult(result, protocol.names, words)),
    ...describeDecisions(set, game, words).map(text),
    ...finalPlaces(result, protocol.names, words),
    ...describeRatingSteps(await ratingStepsIn(context, game), words).map(text),
    ...recentBlocks(game, recipient),
    ...(game.set.gameCount > 1 ? overallScore(set, recipient) : []),
    text(say('attached')),
    ...(offersAnalysis ? [note(say('analysis'))] : []),
    ...(offersRematch ? [note(say('again'))] : []),
    ...pageButton(game, recipient),
    ...lastTurns(game, recipient),
    ...blankSoFar(protocol, words),
  ]
  const letter = gameLetter(game, recipient, say('title'), blocks)
  return { ...letter, attachments: await pdfOf(game, recipient) }
}

/** For a player who is out of a game that goes on. */
export function outLetter(game: GameReport, recipient: Recipient): Letter {
  const { words } = recipient
  const say = words.under('letter.out', gameFigures(game, words))
  return gameLetter(game, recipient, say('title'), [
    ...newsBlocks(briefingOn(game, recipient), words),
    ...recentBlocks(game, recipient),
    text(say('rest')),
  ])
}

export function cancellationLetter(game: GameReport, recipient: Recipient): Letter {
  const { words } = recipient
  const title = words.say('letter.cancelled.title', { id: game.id })
  return gameLetter(game, recipient, title, recentBlocks(game, recipient))
}
