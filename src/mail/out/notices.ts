/** The letter for each thing that `play` announces, if there is still cause for one when its turn comes to be sent. */
import type { Job, JobFields, JobKind, Payloads } from '../../db/jobs.js'
import { needsReader } from '../../play/read/lists.js'
import { type GameReport, readGame } from '../../play/read/report.js'
import { MINUTE } from '../../support/time.js'
import type { Recipient } from '../context.js'
import type { Letter } from './letter.js'
import { declinedLetter, giftLetter, offerLetter, remarkLetter } from './letters/between-players.js'
import { cancellationLetter, outLetter, resultLetter } from './letters/ending.js'
import { invitationLetter } from './letters/invitation.js'
import { noticeOfSeveral } from './letters/match.js'
import { conditionMetLetter } from './letters/receipt.js'
import { restoredLetter } from './letters/restored.js'
import { tournamentLetter } from './letters/tournament-news.js'
import { reminderLetter, turnNotice } from './letters/turn.js'
import { gatherMatchNotices } from './match-notices.js'

/** Gives `null` when there is no longer cause for the letter. */
export type NoticeWriter<Kind extends JobKind> = (
  job: Job<Kind>,
  recipient: Recipient,
) => Promise<Letter | null>

/** A letter held up for longer than this is sent only if it still asks something of its reader. */
const STILL_NEWS = 15 * MINUTE

const isNews = (job: JobFields, { context }: Recipient): boolean =>
  context.now().getTime() - job.createdAt.getTime() < STILL_NEWS

const gameNow = ({ game }: { game: string }, recipient: Recipient): Promise<GameReport> =>
  readGame(recipient.context, game, recipient.account.id)

const gameThen = (moment: Payloads['seat-out'], recipient: Recipient): Promise<GameReport> =>
  readGame(recipient.context, moment.game, recipient.account.id, moment.events)

const stillAsks = (game: GameReport, turn: number): boolean =>
  game.turn === turn && game.reader?.isAwaited === true

/** The games that the job is to tell of, if it has taken over any others of its match. */
async function gamesDueTogether(
  job: Job<'seat-awaited' | 'time-short'>,
  { set }: GameReport,
  recipient: Recipient,
): Promise<GameReport[] | null> {
  const turns = set.isParallel ? await gatherMatchNotices(recipient.context, job) : null
  if (!turns) return null
  const games: GameReport[] = []
  for (const id of Object.keys(turns).sort()) games.push(await gameNow({ game: id }, recipient))
  return games.filter((game) => needsReader(game) && game.turn === turns[game.id])
}

export const NOTICES = {
  async 'player-invited'(job, recipient) {
    const game = await gameNow(job.payload, recipient)
    const isOpen = game.status === 'invited' && game.reader?.answer === 'pending'
    // One who has accepted already still gets the seal.
    const isFresh = isNews(job, recipient) && game.status !== 'cancelled'
    return isOpen || isFresh ? invitationLetter(game, recipient) : null
  },
  async 'seat-awaited'(job, recipient) {
    const game = await gameThen(job.payload, recipient)
    const together = await gamesDueTogether(job, game, recipient)
    if (together) return noticeOfSeveral(together, recipient, 'turn')
    const isWanted = isNews(job, recipient) || stillAsks(game, job.payload.turn)
    return isWanted ? turnNotice(game, recipient, job.payload.dropped) : null
  },
  async 'time-short'(job, recipient) {
    const { payload } = job
    const game = await gameNow(payload, recipient)
    const together = await gamesDueTogether(job, game, recipient)
    if (together) return noticeOfSeveral(together, recipient, payload.isLast ? 'last' : 'half')
    const isWanted = stillAsks(game, payload.turn) && !game.held
    return isWanted ? reminderLetter(game, recipient, payload.isLast) : null
  },
  async 'condition-met'({ payload }, recipient) {
    return conditionMetLetter(await gameThen(payload, recipient), payload.move, recipient)
  },
  async 'offer-made'({ payload }, recipient) {
    const game = await gameNow(payload, recipient)
    const offer = game.players.find(({ accountId }) => accountId === payload.from)?.offer
    const isUnanswered = offer === payload.offer && game.reader?.offer !== offer
    return isUnanswered ? offerLetter(game, payload.turn, offer, recipient) : null
  },
  async 'offer-declined'({ payload }, recipient) {
    return declinedLetter(await gameNow(payload, recipient), payload, recipient)
  },
  async 'time-given'({ payload }, recipient) {
    const game = await gameNow(payload, recipient)
    return game.status === 'running' ? giftLetter(game, payload, recipient) : null
  },
  async 'remark-made'({ payload }, recipient) {
    return remarkLetter(await gameNow(payload, recipient), payload, recipient)
  },
  async 'seat-out'({ payload }, recipient) {
    const game = await gameThen(payload, recipient)
    return game.status === 'running' ? outLetter(game, recipient) : null
  },
  async 'game-restored'({ payload }, recipient) {
    const game = await gameNow(payload, recipient)
    return game.status === 'running' ? restoredLetter(game, payload, recipient) : null
  },
  'tournament-news': ({ payload }, recipient) => tournamentLetter(payload, recipient),
  async 'last-letter'({ payload }, recipient) {
    const game = await gameNow(payload, recipient)
    if (game.result) return resultLetter(game, game.result, recipient)
    const calledItOff = game.reader?.answer === 'declined' || game.reader?.answer === 'withdrawn'
    return calledItOff ? null : cancellationLetter(game, recipient)
  },
} satisfies { [Kind in JobKind]?: NoticeWriter<Kind> }
