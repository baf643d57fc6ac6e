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
import type { Reader } from '../context.js'
import type { Letter } from './letter.js'
import { declinedLetter, giftLetter, offerLetter, remarkLetter } from './letters/between-players.js'
import { cancellationLetter, outLetter, resultLetter } from './letters/ending.js'
import { invitationLetter } from './letters/invitation.js'
import { conditionMetLetter } from './letters/receipt.js'
import { tournamentLetter } from './letters/tournament.js'
import { reminderLetter, turnNotice } from './letters/turn.js'

export type Writer = (job: Job, reader: Reader) => Promise<Letter | null>

/** A letter held up for longer than this is sent only if it still asks something of its reader. */
const STILL_NEWS = 15 * MINUTE

const isNews = (job: Job, { office }: Reader): boolean => office.now().getTime() - job.createdAt.getTime() < STILL_NEWS

const gameFor = (job: Job, { office, account }: Reader, events?: number): Promise<GameReport> =>
  readGame(office, gamePayload.parse(job.payload).game, account.id, events)

const stillAsks = (game: GameReport, turn: number): boolean => game.turn === turn && game.reader?.isAwaited === true

export const NOTICES: Readonly<Record<string, Writer>> = {
  async 'player-invited'(job, reader) {
    const game = await gameFor(job, reader)
    const isOpen = game.status === 'invited' && game.reader?.answer === 'pending'
    // One who has accepted already still gets the seal.
    return isOpen || (isNews(job, reader) && game.status !== 'cancelled') ? invitationLetter(game, reader) : null
  },
  async 'seat-awaited'(job, reader) {
    const { turn, events, dropped } = awaitedPayload.parse(job.payload)
    const game = await gameFor(job, reader, events)
    return isNews(job, reader) || stillAsks(game, turn) ? turnNotice(game, reader, dropped) : null
  },
  async 'time-short'(job, reader) {
    const { turn, isLast } = reminderPayload.parse(job.payload)
    const game = await gameFor(job, reader)
    return stillAsks(game, turn) && !game.held ? reminderLetter(game, reader, isLast) : null
  },
  async 'condition-met'(job, reader) {
    const { events, move } = playedPayload.parse(job.payload)
    return conditionMetLetter(await gameFor(job, reader, events), move, reader)
  },
  async 'offer-made'(job, reader) {
    const { from, offer, turn } = offerPayload.parse(job.payload)
    const game = await gameFor(job, reader)
    const author = game.players.find(({ accountId }) => accountId === from)
    return author?.offer === offer && game.reader?.offer !== offer
      ? offerLetter(game, turn, author.offer, reader)
      : null
  },
  'offer-declined': async (job, reader) =>
    declinedLetter(await gameFor(job, reader), offerPayload.parse(job.payload), reader),
  async 'time-given'(job, reader) {
    const game = await gameFor(job, reader)
    return game.status === 'running' ? giftLetter(game, giftPayload.parse(job.payload), reader) : null
  },
  'remark-made': async (job, reader) =>
    remarkLetter(await gameFor(job, reader), remarkPayload.parse(job.payload), reader),
  async 'seat-out'(job, reader) {
    const game = await gameFor(job, reader, momentPayload.parse(job.payload).events)
    return game.status === 'running' ? outLetter(game, reader) : null
  },
  'tournament-news': (job, reader) => tournamentLetter(newsPayload.parse(job.payload), reader),
  async 'last-letter'(job, reader) {
    const game = await gameFor(job, reader)
    if (game.result) return resultLetter(game, game.result, reader)
    const calledItOff = game.reader?.answer === 'declined' || game.reader?.answer === 'withdrawn'
    return calledItOff ? null : cancellationLetter(game, reader)
  },
}
