/** Turns the outbox's jobs into letters. */
import { z } from 'zod'
import { type Account, accountById, languageOf } from '../accounts/account.js'
import { unconfirmedAddress } from '../accounts/address.js'
import { issueLink, LINK_PATHS, type LinkPurpose } from '../accounts/links.js'
import { enqueue, type Handler, type Job } from '../db/outbox.js'
import { gamePayload, turnPayload } from '../play/announcements.js'
import { accountsPlaying } from '../play/lists.js'
import { readGame } from '../play/report.js'
import { MINUTE } from '../rules/time-control.js'
import type { Services } from '../services.js'
import { wordsIn } from '../text/words.js'
import type { Letter } from './letter.js'
import { linkLetter } from './letters/account.js'
import { cancellationLetter, outLetter, resultLetter } from './letters/ending.js'
import { invitationLetter } from './letters/invitation.js'
import type { Reader } from './letters/parts.js'
import { turnNotice } from './letters/turn.js'
import type { Post } from './post.js'

/** A letter held up for longer than this is sent only if it still asks something of its reader. */
const STILL_NEWS = 15 * MINUTE

/** Gives `null` when there is nothing to say any more. */
type Writer = (job: Job, account: Account, reader: Reader) => Promise<Letter | null>

export function mailHandlers(services: Services, post: Post): Record<string, Handler> {
  const { db, now, log, printer } = services
  const addressee = async ({ accountId }: Job): Promise<Account | null> =>
    accountId === null ? null : accountById(db, accountId)
  const isNews = (job: Job): boolean => now().getTime() - job.createdAt.getTime() < STILL_NEWS

  const withLink =
    (purpose: LinkPurpose): Handler =>
    async (job) => {
      const account = await addressee(job)
      const { email } = z.object({ email: z.string() }).parse(job.payload)
      const wanted = account && (purpose === 'confirm-address' ? unconfirmedAddress(account) : account.email)
      if (!account || email !== wanted) return 'done'
      const token = await issueLink(services, account.id, purpose, email)
      const link = `${services.publicUrl}${LINK_PATHS[purpose]}?lang=${languageOf(account)}&token=${token}`
      const words = wordsIn(languageOf(account))
      await post.send(job, email, linkLetter(purpose, link, account.name, words), words)
      if (purpose === 'confirm-address' && !post.transport.delivers) log.info({ email, link }, 'Confirmation link')
      return 'done'
    }

  const toAccount =
    (write: Writer): Handler =>
    async (job) => {
      const account = await addressee(job)
      if (!account) return 'done'
      if (!account.confirmedAt) return 'later'
      const words = wordsIn(languageOf(account))
      const letter = await write(job, account, { words, timeZone: account.timeZone, publicUrl: services.publicUrl })
      if (letter) await post.send(job, account.email, letter, words)
      return 'done'
    }

  // One job for each reader, so that a failure to one never repeats a letter to another.
  const toEveryPlayer: Handler = async (job) => {
    const { game } = gamePayload.parse(job.payload)
    const players = await accountsPlaying(services, game)
    const jobs = players.map((id) => ({ kind: 'last-letter', key: `${game}:${id}`, accountId: id, payload: { game } }))
    await enqueue(db, now(), jobs)
    return 'done'
  }

  return {
    'confirm-address': withLink('confirm-address'),
    'reset-password': withLink('reset-password'),
    'player-invited': toAccount(async (job, account, reader) => {
      const game = await readGame(services, gamePayload.parse(job.payload).game, account.id)
      const isOpen = game.status === 'invited' && game.reader?.answer === 'pending'
      // One who has accepted already still gets the seal.
      return isOpen || (isNews(job) && game.status !== 'cancelled') ? invitationLetter(game, reader) : null
    }),
    'seat-awaited': toAccount(async (job, account, reader) => {
      const { game: id, turn, events } = turnPayload.parse(job.payload)
      const game = await readGame(services, id, account.id, events)
      return isNews(job) || (game.turn === turn && game.reader?.isAwaited) ? turnNotice(game, reader) : null
    }),
    'seat-out': toAccount(async (job, account, reader) => {
      const { game: id, events } = turnPayload.parse(job.payload)
      const game = await readGame(services, id, account.id, events)
      return game.status === 'running' ? outLetter(game, reader) : null
    }),
    'game-finished': toEveryPlayer,
    'game-cancelled': toEveryPlayer,
    'last-letter': toAccount(async (job, account, reader) => {
      const game = await readGame(services, gamePayload.parse(job.payload).game, account.id)
      if (game.result) return resultLetter(game, game.result, reader, printer)
      const calledItOff = game.reader?.answer === 'declined' || game.reader?.answer === 'withdrawn'
      return calledItOff ? null : cancellationLetter(game, reader)
    }),
  }
}
