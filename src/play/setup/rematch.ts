/** The same game again, with the same players and terms. */
import type { Account } from '../../accounts/account.js'
import { lockSet } from '../../db/locks.js'
import { transaction } from '../../db/transaction.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import type { PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import type { GameReport } from '../read/report.js'
import { startOfSet } from '../store/deal.js'
import { loadOwnGame } from '../store/load.js'
import { optionsOf, type StoredGame, timeControlOf } from '../store/stored-game.js'
import { createGame } from './create-game.js'
import { acceptInvitation } from './invitations.js'
import type { Proposal } from './proposal.js'

function sameTerms(stored: StoredGame, authorId: number): Proposal {
  const { set } = stored
  const others = set.invitations.filter(({ accountId }) => accountId !== authorId)
  return {
    rules: rulesetOf(set.ruleset),
    options: optionsOf(stored),
    opponents: others.map(({ account }) => account.name),
    timeControl: timeControlOf(stored),
    isPrivate: set.isPrivate,
    isCasual: set.isCasual,
    sets: Math.floor(set.gameCount / stored.players.length),
    isParallel: set.isParallel,
    isRated: set.isRated,
    rematchOf: set.number,
    start: startOfSet(stored),
  }
}

/** Whoever asks second accepts the rematch that the first has proposed. */
export function rematch(outer: PlayContext, account: Account, id: string): Promise<GameReport> {
  return transaction(outer.db, async (db) => {
    const context = { ...outer, db }
    const stored = await loadOwnGame(db, id, account.id)
    if (!stored.startedAt) throw failure('conflict', 'not-started')
    await lockSet(db, stored.setNumber)
    const proposed = await db.game.findFirst({
      where: { status: { in: ['invited', 'running'] }, set: { rematchOf: stored.setNumber } },
    })
    if (proposed) return acceptInvitation(context, account.id, printGameId(proposed))
    return createGame(context, account, sameTerms(stored, account.id))
  })
}
