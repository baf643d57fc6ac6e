/** A notice waits while its reader has the game open, since the page tells them the same. */
import type { Handler, Job } from '../../db/jobs.js'
import { hasMovedSince, presentUntil } from '../../play/presence.js'
import { needsReader } from '../../play/read/lists.js'
import { type GameHeading, readGame } from '../../play/read/report.js'
import { hasSpokenSince } from '../../play/talk/remarks.js'
import { MINUTE } from '../../support/time.js'
import type { MailContext } from '../context.js'

/** Reminders, invitations and last letters are not among them, and so go even to one who is there. */
export type WaitingKind =
  'seat-awaited' | 'condition-met' | 'offer-made' | 'offer-declined' | 'time-given' | 'remark-made'

const LONGEST_WAIT = 5 * MINUTE
/** The reader's clock runs meanwhile, so under a short one the wait is short too. */
const SHARE_OF_TIME_LEFT = 0.1

function endOfWait({ createdAt }: Job<WaitingKind>, { reader }: GameHeading): number {
  const start = createdAt.getTime()
  const timeLeft = (reader?.deadline?.getTime() ?? Number.POSITIVE_INFINITY) - start
  return start + Math.min(LONGEST_WAIT, timeLeft * SHARE_OF_TIME_LEFT)
}

async function isOvertaken(
  context: MailContext,
  { kind, payload, createdAt }: Job<WaitingKind>,
  accountId: number,
  game: GameHeading,
): Promise<boolean> {
  // After a take-back the reader may be awaited again, but in a turn with a notice of its own.
  const isStillAsked = needsReader(game) && game.turn === payload.turn
  if (kind === 'seat-awaited' && !isStillAsked) return true
  if (kind === 'remark-made' && (await hasSpokenSince(context, accountId, game.id, createdAt))) {
    return true
  }
  const events = 'events' in payload ? payload.events : undefined
  return hasMovedSince(context, accountId, game.id, createdAt, events)
}

export function waitingWhilePresent<Kind extends WaitingKind>(
  context: MailContext,
  send: Handler<Kind>,
): Handler<Kind> {
  return async (job) => {
    const notice: Job<WaitingKind> = job
    const { accountId, payload, waitUntil } = notice
    const wasTried = job.attempts > 1 || job.lastError !== null
    if (accountId === null || wasTried) return send(job)
    const goneAt = await presentUntil(context, accountId, payload.game)
    if (!goneAt && !waitUntil) return send(job)

    const game = await readGame(context, payload.game, accountId)
    if (await isOvertaken(context, notice, accountId, game)) return 'done'
    const until = new Date(Math.min(goneAt?.getTime() ?? 0, endOfWait(notice, game)))
    return until > context.now() ? { waitUntil: until } : send(job)
  }
}
