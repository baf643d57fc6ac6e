/** A game turn by turn, with the engine's notes, the comments, and a variation being tried. */
import type { FastifyRequest } from 'fastify'
import type { TurnNote } from '../../analysis/review.js'
import type { Services } from '../../club/services.js'
import { analysisOf } from '../../club/study/analyses.js'
import { commentsOn, LONGEST_VARIATION } from '../../club/study/comments.js'
import type { GameRecord } from '../../club/study/records.js'
import {
  chancesChart,
  describeTurnNote,
  engineComments,
  hasBetterMove,
  notableTurns,
  withComments,
} from '../../protocol/engine-notes.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { describeResult } from '../../protocol/phrases.js'
import type { Protocol } from '../../protocol/protocol.js'
import { drawHtml } from '../../protocol/render/html.js'
import { chartSvg } from '../../protocol/render/svg/chart.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import { filledPart } from '../../protocol/sheet/sheet.js'
import { labelOf } from '../../protocol/text/write.js'
import { playVariation, type Variation, variationRows } from '../../protocol/variation.js'
import { awaitedSeats } from '../../rules/game.js'
import { seenBy } from '../../rules/seen-game.js'
import { unwrap } from '../../support/outcome.js'
import type { Words } from '../../support/words.js'
import { moveViewOf } from './move.js'
import { pageWords, sayOn } from './page.js'
import { previewOf, replayOf, turnIn } from './sharing.js'

/** The version of a page that waits for the engine. */
export const ANALYSING = 'analysing'

export const movesIn = (line: string | undefined): string[] =>
  (line ?? '').split('\n').flatMap((move) => move.trim().replace(/^\d{1,3}\.\d /, '') || [])

const drawVariation = (
  protocol: Protocol,
  variation: Variation,
  words: Words,
): { lines: string[]; rows: string } => ({
  lines: variation.lines(words),
  rows:
    variation.steps.length > 0
      ? drawHtml(
          variationRows(protocol, variation, words),
          words,
          'pages/parts/blank',
          'page.study.variation',
        )
      : '',
})

const trialQuery = (turn: number, line: readonly string[]): Record<string, string> => ({
  after: String(turn),
  vary: 'yes',
  line: line.join('\n'),
})
const trialAddress = (id: string, turn: number, line: readonly string[]): string =>
  `/games/${id}?${new URLSearchParams(trialQuery(turn, line))}#trial`

/** A string is the address to go on to, once a move has been added. */
function trialOf(
  { id, protocol }: GameRecord,
  turn: number,
  query: Entered,
  words: Words,
): string | object {
  const moves = movesIn(query.line).slice(0, LONGEST_VARIATION)
  const addressOf = (line: readonly string[]): string => trialAddress(id, turn, line)
  const played = playVariation(protocol, turn, moves)
  if (!played.ok) return addressOf(moves.slice(0, Number(played.refusal.figures.played)))
  const [seat = null] = awaitedSeats(played.value.game)
  const position = { ...protocol, game: seenBy(played.value.game, seat) }
  const { panels, remarks, stage } = presenterOf(position.game.ruleset).briefing(position, words)
  const move = seat && moves.length < LONGEST_VARIATION ? moveViewOf(position, query, words) : null
  if (move?.trial && move.wantsReview) return addressOf([...moves, move.trial.text])
  return {
    trial: {
      ...drawVariation(protocol, played.value, words),
      line: moves.join('\n'),
      back: moves.length > 0 && addressOf(moves.slice(0, -1)),
    },
    carried: trialQuery(turn, moves),
    formState: String(new URLSearchParams(trialQuery(turn, moves))),
    moveTitle: `${protocol.names[(seat ?? 0) - 1]}: ${stage}`,
    panels: panels.filter(({ kind }) => kind !== 'hand'),
    news: [],
    move,
    remarks,
  }
}

export async function studyOf(
  services: Services,
  request: FastifyRequest,
  record: GameRecord,
  query: Entered,
): Promise<string | { title: string }> {
  const words = pageWords(request)
  const { id, protocol, isOver } = record
  const turn = turnIn(query.after, record)
  const trial = query.vary && isOver ? trialOf(record, turn, query, words) : {}
  if (typeof trial === 'string') return trial
  const analysis = await analysisOf(services, record)
  const review = analysis.status === 'done' ? analysis.review : null
  const sheet = layOutSheet(protocol, words)
  const now = await record.after(turn)
  const marked = withComments(
    { ...now, comments: protocol.comments },
    review ? engineComments(protocol, review, words) : [],
  )
  const { steps, result } = protocol.game
  const labelAt = (number: number): string => {
    const step = steps.findLast((each) => each.turn === number)
    return (step && labelOf(step)) ?? sayOn(request)(number ? 'study.end' : 'study.whole')
  }
  const noteOf = (note: TurnNote): object => ({
    turn: note.turn,
    text: review && describeTurnNote(note, review, protocol.names, words),
    better: hasBetterMove(note) && trialAddress(id, note.turn, [note.best[words.language]]),
  })
  const own = review?.turns.find((note) => note.turn === turn)
  const comments = (await commentsOn(services, record)).map((comment) => ({
    ...comment,
    ...(comment.variation.length > 0 &&
      drawVariation(
        protocol,
        unwrap(playVariation(protocol, comment.turn, comment.variation)),
        words,
      )),
  }))
  const page = {
    title: `${sheet.title} ${id}`,
    path: `/games/${id}`,
    ruleset: protocol.game.ruleset,
    state: result
      ? describeResult(result, protocol.names, words)
      : sayOn(request)(record.owner ? 'study.unfinished' : `study.${protocol.game.status}`),
    record,
    sheet,
    labelAt,
    ...replayOf(record, now, turn, words),
    blank: drawHtml(filledPart(layOutSheet(marked, words)), words, 'pages/parts/blank'),
    charts: sheet.charts.map((chart) => chartSvg(chart, words)),
    analysis: {
      status: analysis.status,
      notes: review ? notableTurns(review).map(noteOf) : [],
      own: own && noteOf(own),
      chart: review && chartSvg(chancesChart(review, words), words),
    },
    version: analysis.status === 'pending' ? ANALYSING : '',
    copied: protocol.comments.map(({ after, text }) => ({
      turn: steps[after - 1]?.turn ?? 0,
      text,
    })),
    comments,
    formState: `after=${turn}`,
    preview: record.isPrivate ? null : previewOf(sheet, turn, words, labelAt(turn)),
    ...trial,
  }
  return page
}
