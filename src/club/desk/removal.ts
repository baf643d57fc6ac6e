/** Removing a spammer with all that they posted. */
import type { Account } from '../../accounts/account.js'
import { hashOfAddress, isBarred } from '../../accounts/address.js'
import { type Keeper, logKeeperAct } from '../../accounts/keepers.js'
import { asJson, type Context, type InTransaction } from '../../db/database.js'
import { lockTournament } from '../../db/locks.js'
import { type Tx, transaction } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { findResults } from '../../play/read/results.js'
import { threadColumns } from '../../play/talk/threads.js'
import { annulGame } from '../../play/turns/organiser-commands.js'
import type { Words } from '../../support/words.js'
import { closeAccount, DELETION_TIME_LIMIT } from '../members/delete-account.js'
import { endTournament } from '../tournaments/advance.js'
import { listTournaments, readTournament } from '../tournaments/tournament.js'
import { requireNoKeeper } from './members.js'

export const MOST_REMOVED_AT_ONCE = 50
const SAMPLES_SHOWN = 5

export const FOOTPRINT_PARTS = [
  'comments',
  'remarks',
  'imports',
  'studies',
  'tournaments',
  'invitations',
  'runningGames',
  'finishedGames',
] as const

export type Footprint = Record<(typeof FOOTPRINT_PARTS)[number], number> & {
  /** Their latest comments that anyone can read, and the names of their tournaments. */
  readonly samples: string[]
}

async function publicComments({ db }: Context, accountId: number): Promise<string[]> {
  const comments = await db.comment.findMany({
    where: { accountId },
    orderBy: { id: 'desc' },
    take: 100,
  })
  const entries = await db.archiveEntry.findMany({
    where: { game: { in: comments.map(({ game }) => game) } },
    select: { game: true },
  })
  const shown = comments.filter(
    ({ game, text }) => text && entries.some((entry) => entry.game === game),
  )
  return shown.slice(0, SAMPLES_SHOWN).map(({ text }) => text)
}

/** What a removal would touch. */
export async function footprintOf(context: Context, accountId: number): Promise<Footprint> {
  const { db } = context
  const where = { accountId }
  const games = (status: string): Promise<number> =>
    db.player.count({ where: { accountId, game: { status } } })
  const { tournaments } = await listTournaments(context, {
    limit: SAMPLES_SHOWN,
    organiserId: accountId,
  })
  return {
    comments: await db.comment.count({ where }),
    remarks: await db.remark.count({ where }),
    imports: await db.import.count({ where }),
    studies: await db.study.count({ where }),
    tournaments: await db.tournament.count({ where: { organiserId: accountId } }),
    invitations: await games('invited'),
    runningGames: await games('running'),
    finishedGames: await games('finished'),
    samples: [
      ...(await publicComments(context, accountId)),
      ...tournaments.map(({ terms }) => terms.name),
    ],
  }
}

export function describeRemoval(footprint: Footprint, words: Words): string[] {
  const parts = FOOTPRINT_PARTS.filter((part) => footprint[part] > 0)
  const lines = parts.map((part) => words.say(`desk.removal.${part}`, { count: footprint[part] }))
  return lines.length > 0 ? lines : [words.say('desk.removal.nothing')]
}

/** One that has not started is called off. Others' games stay, under the tournament's number. */
async function clearTournament({ db, now }: InTransaction<Context>, id: number): Promise<void> {
  await lockTournament(db, id)
  const tournament = await readTournament({ db }, id)
  const name = `№ ${id}`
  const terms = { ...tournament.terms, name, regulations: '', forum: undefined, kvabs: null }
  await db.tournament.update({ where: { id }, data: { terms: asJson(terms) } })
  await db.award.deleteMany({ where: { tournamentId: id } })
  await db.gameSet.updateMany({ where: { tournamentId: id }, data: { tournamentName: name } })
  await db.game.updateMany({ where: { set: { tournamentId: id } }, data: threadColumns(null) })
  if (tournament.status !== 'entry') return
  await db.entrant.deleteMany({ where: { tournamentId: id, status: 'invited' } })
  await db.entrant.updateMany({ where: { tournamentId: id }, data: { team: null } })
  await db.tournament.update({ where: { id }, data: { arbiterId: null } })
  await endTournament(db, now(), await readTournament({ db }, id), 'cancelled')
}

/** The address cannot sign up again. Finished games stay, as they do when an account is deleted. */
export async function removeMember(outer: PlayContext, by: Keeper, member: Account): Promise<void> {
  requireNoKeeper(by, member)
  const { id } = member
  const remove = async (db: Tx): Promise<void> => {
    const context = { ...outer, db }
    const organised = await db.tournament.findMany({
      where: { organiserId: id },
      orderBy: { id: 'asc' },
    })
    for (const tournament of organised) await clearTournament(context, tournament.id)
    await db.act.updateMany({ where: { byId: id }, data: { reason: '' } })
    const ownGames = { players: { some: { accountId: id } }, set: { tournamentId: null } }
    await db.game.updateMany({
      where: { ...ownGames, forum: { not: null } },
      data: threadColumns(null),
    })
    // A win over a spammer must not be rated. At a larger table the others play on.
    const running = await findResults(db, { ...ownGames, status: 'running' })
    for (const game of running.filter(({ players }) => players.length === 2))
      await annulGame(context, game.id, 'removed')
    await closeAccount(context, member)
    // A change to this address may have been asked for before it was barred.
    if (!(await isBarred(db, member.email))) {
      await db.account.update({ where: { id }, data: { barredHash: hashOfAddress(member.email) } })
    }
    await logKeeperAct(context, by, 'removed', { member })
  }
  await transaction(outer.db, remove, DELETION_TIME_LIMIT)
}
