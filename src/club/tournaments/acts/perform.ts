/**
 * Carries out an act on a tournament, or shows what it would do. Each act goes on the public record,
 * and those whom it touches get a letter.
 */

import { isDeepStrictEqual } from 'node:util'
import type { Account } from '../../../accounts/account.js'
import { plainLine } from '../../../accounts/fields.js'
import { logKeeperAct } from '../../../accounts/keepers.js'
import type { InTransaction } from '../../../db/database.js'
import type { Act } from '../../../db/generated/client.js'
import type { NewJob } from '../../../db/jobs.js'
import { enqueue } from '../../../db/queue.js'
import type { PlayContext } from '../../../play/context.js'
import { failure } from '../../../support/failure.js'
import { goOn, settle } from '../advance.js'
import type { ActKind } from '../record.js'
import {
  championsOf,
  everyoneIn,
  newsFor,
  officialsOf,
  type Tournament,
  withTournament,
} from '../tournament.js'

const MOST_ACTS = 3000

export const reasonField = plainLine(300)

type ActFields =
  'game' | 'playerId' | 'seconds' | 'round' | 'deadline' | 'hasEndedGame' | 'retractsId'

export interface NewAct extends Partial<Pick<Act, ActFields>> {
  readonly kind: ActKind
  readonly reason: string
  /** The accounts that get a letter about it. */
  readonly touches: readonly number[]
}

export type Locked = InTransaction<PlayContext>

/** Checks the right to act, makes its change, and gives what is to go on the record. */
export type Action = (context: Locked, tournament: Tournament, by: Account) => Promise<NewAct[]>

export interface Change {
  readonly before: Tournament
  readonly after: Tournament
}

/** Acts that are made at once reach each person in one letter. */
function newsOfActs(tournament: number, actsByReader: Map<number, number[]>): NewJob[] {
  return [...actsByReader].flatMap(([accountId, [about, ...alongWith]]) =>
    newsFor([accountId], { tournament, what: 'act', about, alongWith }),
  )
}

async function record(
  context: Locked,
  tournament: Tournament,
  by: Account,
  acts: readonly NewAct[],
  key: string | undefined,
): Promise<void> {
  const { id: tournamentId } = tournament
  const at = context.now()
  const isFull = tournament.acts.length >= MOST_ACTS
  const actsByReader = new Map<number, number[]>()
  for (const { touches, ...act } of acts) {
    if (isFull && act.kind !== 'withdrawal') {
      throw failure('too-many', 'too-many-acts', { count: MOST_ACTS })
    }
    const { id } = await context.db.act.create({
      data: { ...act, tournamentId, byId: by.id, at, key },
    })
    for (const reader of new Set(touches.filter((accountId) => accountId !== by.id))) {
      actsByReader.set(reader, [...(actsByReader.get(reader) ?? []), id])
    }
  }
  await enqueue(context.db, at, newsOfActs(tournamentId, actsByReader))
  const isOwnAffair = ({ kind, playerId }: NewAct): boolean =>
    playerId === by.id && (kind === 'withdrawal' || kind === 'late-entry')
  if (!officialsOf(tournament).includes(by.id) && !acts.every(isOwnAffair)) {
    await logKeeperAct(context, by, 'tournament', { detail: String(tournamentId) })
  }
}

async function applyAction(
  context: Locked,
  before: Tournament,
  by: Account,
  action: Action,
  key: string | undefined,
): Promise<Change> {
  const isRepeat =
    key !== undefined && before.acts.some((act) => act.key === key && act.byId === by.id)
  if (isRepeat) return { before, after: before }
  await record(context, before, by, await action(context, before, by), key)
  return { before, after: await settle(context, before.id) }
}

async function tellOfNewChampion({ db, now }: Locked, { before, after }: Change): Promise<void> {
  const isSame = isDeepStrictEqual(championsOf(before), championsOf(after))
  if (before.status !== 'finished' || isSame) return
  const news = { tournament: after.id, what: 'champion', about: after.acts.at(-1)?.id } as const
  await enqueue(db, now(), newsFor(everyoneIn(after), news))
}

/** A repeat with the same `key` changes nothing. */
export function perform(
  outer: PlayContext,
  by: Account,
  id: number,
  action: Action,
  key?: string,
): Promise<void> {
  return withTournament(outer, id, async (db, tournament) => {
    const context = { ...outer, db }
    const change = await applyAction(context, tournament, by, action, key)
    await tellOfNewChampion(context, change)
    await goOn(context, change.after)
  })
}

/** Thrown to roll a preview back. */
class Previewed extends Error {
  readonly change: Change

  constructor(change: Change) {
    super('Only a preview')
    this.change = change
  }
}

/** The act is really made and then rolled back, so a preview cannot differ from what it foretells. */
export async function preview(
  outer: PlayContext,
  by: Account,
  id: number,
  action: Action,
  key?: string,
): Promise<Change> {
  try {
    return await withTournament(outer, id, async (db, tournament) => {
      throw new Previewed(await applyAction({ ...outer, db }, tournament, by, action, key))
    })
  } catch (error) {
    if (error instanceof Previewed) return error.change
    throw error
  }
}
