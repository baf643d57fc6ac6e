/** The letter for each thing that `play` announces, if there is still cause for one when its turn comes to be sent. */
import { newsPayload } from '../../club/tournaments/tournament.js'
import type { Job } from '../../db/outbox.js'
import {
  awaitedPayload,
  gamePayload,
  giftPayload,
  momentPayload,
  offerPayload,
  playedPayload,
  remarkPayload,
  reminderPayload,
} from '../../play/announcements.js'
import { type GameReport, readGame } from '../../play/read/report.js'
import { MINUTE } from '../../support/time.js'
import type { Recipient } from '../context.js'
import type { Letter } from './letter.js'
import { declinedLetter, giftLetter, offerLetter, remarkLetter } from './letters/between-players.js'
import { cancellationLetter, outLetter, resultLetter } from './letters/ending.js'
import { invitationLetter } from './letters/invitation.js'
import { conditionMetLetter } from './letters/receipt.js'
import { tournamentLetter } from './letters/tournament.js'
import { reminderLetter, turnNotice } from './letters/turn.js'

export type Writer = (job: Job, recipient: Recipient) => Promise<Letter | null>

/** A letter held up for longer than this is sent only if it still asks something of its reader. */
const STILL_NEWS = 15 * MINUTE

const isNews = (job: Job, { context }: Recipient): boolean =>
  context.now().getTime() - job.createdAt.getTime() < STILL_NEWS

const gameFor = (job: Job, { context, account }: Recipient, events?: number): Promise<GameReport> =>
  readGame(context, gamePayload.parse(job.payload).game, account.id, events)

const stillAsks = (game: GameReport, turn: number): boolean =>
  game.turn === turn && game.reader?.isAwaited === true

export const NOTICES: Readonly<Record<string, Writer>> = {
  async 'player-invited'(job, recipient) {
    const game = await gameFor(job, recipient)
    const isOpen = game.status === 'invited' && game.reader?.answer === 'pending'
    // One who has accepted already still gets the seal.
    return isOpen || (isNews(job, recipient) && game.status !== 'cancelled')
      ? invitationLetter(game, recipient)
      : null
  },
  async 'seat-awaited'(job, recipient) {
    const { turn, events, dropped } = awaitedPayload.parse(job.payload)
    const game = await gameFor(job, recipient, events)
    return isNews(job, recipient) || stillAsks(game, turn)
      ? turnNotice(game, recipient, dropped)
      : null
  },
  async 'time-short'(job, recipient) {
    const { turn, isLast } = reminderPayload.parse(job.payload)
    const game = await gameFor(job, recipient)
    return stillAsks(game, turn) && !game.held ? reminderLetter(game, recipient, isLast) : null
  },
  async 'condition-met'(job, recipient) {
    const { events, move } = playedPayload.parse(job.payload)
    return conditionMetLetter(await gameFor(job, recipient, events), move, recipient)
  },
  async 'offer-made'(job, recipient) {
    const { from, offer, turn } = offerPayload.parse(job.payload)
    const game = await gameFor(job, recipient)
    const author = game.players.find(({ accountId }) => accountId === from)
    return author?.offer === offer && game.reader?.offer !== offer
      ? offerLetter(game, turn, author.offer, recipient)
      : null
  },
  'offer-declined': async (job, recipient) =>
    declinedLetter(await gameFor(job, recipient), offerPayload.parse(job.payload), recipient),
  async 'time-given'(job, recipient) {
    const game = await gameFor(job, recipient)
    return game.status === 'running'
      ? giftLetter(game, giftPayload.parse(job.payload), recipient)
      : null
  },
  'remark-made': async (job, recipient) =>
    remarkLetter(await gameFor(job, recipient), remarkPayload.parse(job.payload), recipient),
  async 'seat-out'(job, recipient) {
    const game = await gameFor(job, recipient, momentPayload.parse(job.payload).events)
    return game.status === 'running' ? outLetter(game, recipient) : null
  },
  'tournament-news': (job, recipient) =>
    tournamentLetter(newsPayload.parse(job.payload), recipient),
  async 'last-letter'(job, recipient) {
    const game = await gameFor(job, recipient)
    if (game.result) return resultLetter(game, game.result, recipient)
    const calledItOff = game.reader?.answer === 'declined' || game.reader?.answer === 'withdrawn'
    return calledItOff ? null : cancellationLetter(game, recipient)
  },
}
