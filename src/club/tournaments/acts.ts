/** What an organiser may do. Each act goes on the public record, and to those whom it touches. */
import type { Account } from '../../accounts/account.js'
import { nameKeyOf, plainLine } from '../../accounts/fields.js'
import type { Act } from '../../db/generated/client.js'
import { enqueue } from '../../db/queue.js'
import type { Tx } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { parseGameId } from '../../play/game-id.js'
import type { GameResult } from '../../play/read/results.js'
import { rulingsSchema } from '../../play/read/set-report.js'
import { extendDeadline, ruleOnGame } from '../../play/turns/organiser-commands.js'
import { failure } from '../../support/failure.js'
import { DAY, MINUTE, SECOND } from '../../support/time.js'
import { advanceLocked, close, hasEnough, keyOf } from './advance.js'
import { requireEntryOpen, requireOrganiser } from './entry.js'
import type { Match } from './scoring.js'
import { type Entrant, newsFor, playersIn, type Tournament, withTournament } from './tournament.js'

const LONGEST_EXTENSION_DAYS = 60
const MOST_ACTS = 1000

export const reasonField = plainLine(300)

type Deed = Pick<Act, 'kind' | 'reason'> & Partial<Pick<Act, 'game' | 'playerId' | 'seconds'>>

function entrantCalled({ entrants }: Tournament, name: string): Entrant {
  const entrant = entrants.find((each) => nameKeyOf(each.name) === nameKeyOf(name))
  if (!entrant) throw failure('invalid', 'not-an-entrant', { name })
  return entrant
}

function gameCalled({ matches }: Tournament, id: string): { match: Match; game: GameResult } {
  const key = parseGameId(id)
  const match = matches.find(({ setNumber }) => setNumber === key?.setNumber)
  const game = match?.games.find(({ letter }) => letter === key?.letter)
  if (!match || !game) throw failure('invalid', 'not-of-this-tournament')
  return { match, game }
}

/** `plan` gives the deed, whom to tell and how to do it. The same deed again within a minute is a double click. */
function perform(
  context: PlayContext,
  by: Account,
  id: number,
  plan: (
    tournament: Tournament,
    tx: Tx,
  ) => { deed: Deed | null; told: readonly (number | null)[]; work(): Promise<unknown> },
): Promise<void> {
  const at = context.now()
  return withTournament(context, id, async (tx, tournament) => {
    const { deed, told, work } = plan(tournament, tx)
    const last = tournament.acts.at(-1)
    const fields = ['kind', 'reason', 'game', 'playerId', 'seconds'] as const
    if (
      deed &&
      last &&
      at.getTime() - last.at.getTime() < MINUTE &&
      fields.every((field) => last[field] === (deed[field] ?? null))
    )
      return
    if (tournament.acts.length >= MOST_ACTS && deed?.kind !== 'withdrawal')
      throw failure('too-many', 'too-many-acts', { count: MOST_ACTS })
    await work()
    const act =
      deed && (await tx.act.create({ data: { ...deed, tournamentId: id, byId: by.id, at } }))
    if (act)
      await enqueue(
        tx,
        at,
        newsFor(
          told.flatMap((each) => (each && each !== by.id ? each : [])),
          { tournament: id, what: 'act', about: act.id },
        ),
      )
    await advanceLocked(context, tx, id)
  })
}

export const extend = (
  context: PlayContext,
  by: Account,
  id: number,
  gameId: string,
  length: number,
  reason: string,
): Promise<void> =>
  perform(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    if (length < SECOND || length > LONGEST_EXTENSION_DAYS * DAY)
      throw failure('invalid', 'bad-gift', { days: LONGEST_EXTENSION_DAYS })
    const { match, game } = gameCalled(tournament, gameId)
    const seconds = Math.floor(length / SECOND)
    return {
      deed: { kind: 'extension', game: game.id, seconds, reason },
      told: [match.oneId, match.otherId],
      work: () => extendDeadline({ ...context, db: tx }, game.id, seconds),
    }
  })

/** In a knock-out, only until the winner's next match has begun. */
export function mayRuleOn({ terms, matches }: Tournament, match: Match): boolean {
  const next =
    terms.kind === 'knock-out' &&
    matches.find(({ round, slot }) => round === match.round + 1 && slot === match.slot >> 1)
  return !next || !(next.setNumber || next.isOver)
}

/** A running game ends so. One that has ended keeps its protocol, and counts so in the table. */
export const rule = (
  context: PlayContext,
  by: Account,
  id: number,
  gameId: string,
  winner: string | null,
  reason: string,
): Promise<void> =>
  perform(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    const { match, game } = gameCalled(tournament, gameId)
    const playerId = winner === null ? null : entrantCalled(tournament, winner).accountId
    if (playerId && playerId !== match.oneId && playerId !== match.otherId)
      throw failure('invalid', 'not-in-that-game', { name: winner ?? '' })
    if (!mayRuleOn(tournament, match)) throw failure('conflict', 'too-late-to-rule')
    const work = async (): Promise<void> => {
      if (await ruleOnGame({ ...context, db: tx }, game.id, playerId)) return
      const where = keyOf(id, match)
      const { rulings } = await tx.pairing.findUniqueOrThrow({ where })
      await tx.pairing.update({
        where,
        data: { rulings: { ...rulingsSchema.parse(rulings), [game.letter]: playerId ?? 0 } },
      })
    }
    return {
      deed: { kind: 'ruling', game: game.id, playerId, reason },
      told: [match.oneId, match.otherId],
      work,
    }
  })

/** A player may withdraw themselves; before the start that leaves no trace. */
export const withdraw = (
  context: PlayContext,
  by: Account,
  id: number,
  name: string,
  reason: string,
): Promise<void> =>
  perform(context, by, id, (tournament, tx) => {
    const isOwn = nameKeyOf(name) === by.nameKey
    if (!isOwn) requireOrganiser(tournament, by)
    const { accountId, status } = entrantCalled(tournament, name)
    const where = { tournamentId: id, accountId }
    if (status === 'withdrawn') return { deed: null, told: [], work: async () => {} }
    if (isOwn && tournament.status === 'entry') {
      const work = (): Promise<unknown> =>
        tournament.terms.entry === 'open'
          ? tx.entrant.deleteMany({ where })
          : tx.entrant.updateMany({ where, data: { status: 'invited' } })
      return { deed: null, told: [], work }
    }
    if (tournament.endedAt) throw failure('conflict', 'not-running')
    const told = playersIn(tournament).map((each) => each.accountId)
    return {
      deed: { kind: 'withdrawal', playerId: accountId, reason },
      told,
      work: () => tx.entrant.updateMany({ where, data: { status: 'withdrawn' } }),
    }
  })

/** Before its day: starts it now, or calls it off. */
export const settleStart = (
  context: PlayContext,
  by: Account,
  id: number,
  kind: 'start' | 'cancellation',
  reason: string,
): Promise<void> =>
  perform(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    const work = async (): Promise<unknown> => {
      requireEntryOpen(tournament)
      if (kind === 'cancellation') return close(tx, context.now(), tournament, 'cancelled')
      if (!hasEnough(tournament)) throw failure('conflict', 'too-few-entrants')
      return tx.tournament.update({ where: { id }, data: { startsAt: context.now() } })
    }
    return { deed: { kind, reason }, told: [], work }
  })
