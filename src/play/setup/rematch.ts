/** The same game again, with the same players and terms. */
import type { Account } from '../../accounts/account.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import type { PlayContext } from '../context.js'
import { printGameId } from '../game-id.js'
import type { GameReport } from '../read/report.js'
import { findOwnGame, optionsOf, timeControlOf } from '../store/stored-game.js'
import { createGame } from './create-game.js'
import { acceptInvitation } from './invitations.js'

/** Whoever asks second accepts the rematch that the first has proposed. */
export function rematch(context: PlayContext, account: Account, id: string): Promise<GameReport> {
  return context.db.$transaction(async (db) => {
    const stored = await findOwnGame(db, id, account.id)
    const { set } = stored
    if (!stored.startedAt) throw failure('conflict', 'not-started')
    await db.$executeRaw`SELECT 1 FROM "GameSet" WHERE number = ${set.number} FOR NO KEY UPDATE`
    const proposed = await db.game.findFirst({
      where: { status: { in: ['invited', 'running'] }, set: { rematchOf: set.number } },
    })
    if (proposed) return acceptInvitation({ ...context, db }, account.id, printGameId(proposed))
    return createGame({ ...context, db }, account, {
      rules: rulesetOf(set.ruleset),
      options: optionsOf(stored),
      opponents: set.invitations
        .filter(({ accountId }) => accountId !== account.id)
        .map((other) => other.account.name),
      timeControl: timeControlOf(stored),
      isPrivate: set.isPrivate,
      isCasual: set.isCasual,
      sets: Math.floor(set.gameCount / stored.players.length),
      isParallel: set.isParallel,
      isRated: set.isRated,
      rematchOf: set.number,
    })
  })
}
