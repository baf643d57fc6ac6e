/** More time for a move, or for a whole round. */
import { extendDeadline } from '../../../play/turns/organiser-commands.js'
import { failure } from '../../../support/failure.js'
import { DAY, SECOND } from '../../../support/time.js'
import { deadlineAfter } from '../calendar.js'
import { requireOrganiser } from '../entry.js'
import { watchRound } from '../rounds.js'
import { playersOf } from '../scoring.js'
import { LONGEST_ROUND_DAYS } from '../terms.js'
import { playerIdsIn, unfinishedIn } from '../tournament.js'
import { gameWithId, roundNumbered } from './find.js'
import type { Action } from './perform.js'

function requireFairLength(length: number): void {
  if (length < SECOND || length > LONGEST_ROUND_DAYS * DAY) {
    throw failure('invalid', 'bad-gift', { days: LONGEST_ROUND_DAYS })
  }
}

export const extend =
  (gameId: string, length: number, reason: string): Action =>
  async (context, tournament, by) => {
    requireOrganiser(tournament, by)
    requireFairLength(length)
    const { match, game } = gameWithId(tournament, gameId)
    const seconds = Math.floor(length / SECOND)
    await extendDeadline(context, game.id, seconds)
    return [{ kind: 'extension', game: game.id, seconds, reason, touches: playersOf(match) }]
  }

/** The days count from the old deadline, or from now if even the new one would have passed. */
export const extendRound =
  (number: number, days: number, reason: string): Action =>
  async (context, tournament, by) => {
    const { id: tournamentId, terms } = tournament
    requireOrganiser(tournament, by)
    requireFairLength(days * DAY)
    const round = roundNumbered(tournament, number)
    if (unfinishedIn(tournament, number).length === 0) throw failure('conflict', 'round-over')
    const fromOld = deadlineAfter(round.deadline, days, terms)
    const deadline = fromOld > context.now() ? fromOld : deadlineAfter(context.now(), days, terms)
    await context.db.round.updateMany({ where: { tournamentId, number }, data: { deadline } })
    await watchRound(context, tournamentId, { ...round, deadline })
    // The later rounds move with it, so it touches everyone.
    const touches = playerIdsIn(tournament)
    return [{ kind: 'round-extension', round: number, deadline, reason, touches }]
  }
