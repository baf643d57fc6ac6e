/** Starting a tournament, calling it off, naming its arbiter, and changing its texts. */
import { isDeepStrictEqual } from 'node:util'
import type { Account } from '../../../accounts/account.js'
import { asJson } from '../../../db/database.js'
import { threadColumns } from '../../../play/talk/threads.js'
import { failure } from '../../../support/failure.js'
import { endTournament, hasEnoughSides } from '../advance.js'
import { memberNamed, requireOrganiser } from '../entry.js'
import type { Terms } from '../terms.js'
import { everyoneIn, type Tournament } from '../tournament.js'
import type { Action } from './perform.js'

function requireUnstarted({ status }: Tournament): void {
  if (status !== 'entry') throw failure('conflict', 'entry-closed')
}

/** Its reason goes in the letter that tells of the start. */
export const startEarly =
  (reason: string): Action =>
  async ({ db, now }, tournament, by) => {
    requireOrganiser(tournament, by)
    if (tournament.acts.at(-1)?.kind === 'start') return []
    requireUnstarted(tournament)
    if (!hasEnoughSides(tournament)) throw failure('conflict', 'too-few-entrants')
    await db.tournament.update({ where: { id: tournament.id }, data: { startsAt: now() } })
    return [{ kind: 'start', reason, touches: [] }]
  }

/** Its reason goes in the letter that tells of the cancellation. */
export const callOff =
  (reason: string): Action =>
  async ({ db, now }, tournament, by) => {
    requireOrganiser(tournament, by)
    if (tournament.acts.at(-1)?.kind === 'cancellation') return []
    requireUnstarted(tournament)
    await endTournament(db, now(), tournament, 'cancelled')
    return [{ kind: 'cancellation', reason, touches: [] }]
  }

/** With `null` the organiser is left to run it alone. */
export const appoint =
  (name: string | null, reason: string): Action =>
  async ({ db }, tournament, by) => {
    requireOrganiser(tournament, by)
    const named = name === null ? null : await memberNamed(db, name)
    const arbiterId = named && named.id !== tournament.organiser.id ? named.id : null
    if (arbiterId === (tournament.arbiter?.id ?? null)) return []
    await db.tournament.update({ where: { id: tournament.id }, data: { arbiterId } })
    const touches = [...everyoneIn(tournament), ...(arbiterId ? [arbiterId] : [])]
    return [{ kind: 'appointment', playerId: arbiterId, reason, touches }]
  }

/** Players enter for a scale that they know, so after the start only a keeper can change it. */
export const mayChangeKvabs = ({ status }: Tournament, account: Account): boolean =>
  status === 'entry' || account.isKeeper

export type Amendment = Partial<Pick<Terms, 'regulations' | 'forum' | 'kvabs'>>

/** A new thread passes to all its games. */
export const amend =
  (changes: Amendment, reason: string): Action =>
  async ({ db }, tournament, by) => {
    const { id, terms: old } = tournament
    requireOrganiser(tournament, by)
    const terms = { ...old, ...changes }
    const isSame = (key: keyof Amendment): boolean =>
      isDeepStrictEqual(old[key] ?? null, terms[key] ?? null)
    if (isSame('regulations') && isSame('forum') && isSame('kvabs')) return []
    if (!isSame('kvabs') && !mayChangeKvabs(tournament, by))
      throw failure('forbidden', 'scale-fixed')
    await db.tournament.update({ where: { id }, data: { terms: asJson(terms) } })
    if (!isSame('forum')) {
      await db.game.updateMany({
        where: { set: { tournamentId: id } },
        data: threadColumns(terms.forum),
      })
    }
    return [{ kind: 'amendment', reason, touches: everyoneIn(tournament) }]
  }
