/** Entering a tournament, and leaving it. */
import { requireConfirmed } from '../../../accounts/account.js'
import { nameKeyOf } from '../../../accounts/fields.js'
import { enqueue } from '../../../db/queue.js'
import { failure } from '../../../support/failure.js'
import { addEntrant, isWelcome, requireEntryOpen, requireOrganiser } from '../entry.js'
import { newsFor, officialsOf, playerIdsIn, seededIn } from '../tournament.js'
import { entrantNamed } from './find.js'
import type { Action } from './perform.js'

/**
 * One who was invited plays for the team that the organiser named. A late entrant to a Swiss is
 * seeded last, and plays from the next round.
 */
export const enter =
  (team?: string): Action =>
  async ({ db, now }, tournament, by) => {
    const own = tournament.entrants.find(({ accountId }) => accountId === by.id)
    if (own?.status === 'entered') return []
    requireEntryOpen(tournament)
    requireConfirmed(by)
    if (!isWelcome(tournament, by)) throw failure('forbidden', 'not-invited')
    await addEntrant(db, tournament, by.id, own?.team ?? team, 'entered')
    if (tournament.status === 'entry') return []
    const where = { tournamentId: tournament.id, accountId: by.id }
    await db.entrant.updateMany({ where, data: { seed: seededIn(tournament).length + 1 } })
    await enqueue(db, now(), newsFor([by.id], { tournament: tournament.id, what: 'started' }))
    return [{ kind: 'late-entry', playerId: by.id, reason: '', touches: officialsOf(tournament) }]
  }

/** A player may withdraw themselves; before they have been drawn that leaves no trace. */
export const withdraw =
  (name: string, reason: string): Action =>
  async ({ db }, tournament, by) => {
    const isOwn = nameKeyOf(name) === by.nameKey
    if (!isOwn) requireOrganiser(tournament, by)
    const { accountId, status, seed } = entrantNamed(tournament, name)
    const where = { tournamentId: tournament.id, accountId }
    if (status === 'withdrawn') return []
    if (tournament.endedAt) throw failure('conflict', 'not-running')
    if (isOwn && seed === null) {
      if (tournament.terms.entry === 'open') await db.entrant.deleteMany({ where })
      else await db.entrant.updateMany({ where, data: { status: 'invited' } })
      return []
    }
    await db.entrant.updateMany({ where, data: { status: 'withdrawn' } })
    const touches = [accountId, ...playerIdsIn(tournament), ...officialsOf(tournament)]
    return [{ kind: 'withdrawal', playerId: accountId, reason, touches }]
  }
