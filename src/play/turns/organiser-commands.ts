/** What a tournament does to one of its games. The caller has checked the right to do it. */
import type { Context, InTransaction } from '../../db/database.js'
import type { Span } from '../../rules/clock.js'
import { awaitedSeats } from '../../rules/game.js'
import { failure } from '../../support/failure.js'
import type { PlayContext } from '../context.js'
import { gameBeside } from '../setup/sets.js'
import { changeGame } from '../store/change-game.js'
import { dealFrom } from '../store/deal.js'
import { withIncident } from '../store/events.js'
import { loadGame } from '../store/load.js'
import { replayStarted } from '../store/replay.js'
import { seatOf, timeControlOf } from '../store/stored-game.js'
import { timesUsed } from '../time/clocks.js'
import { cancelGame, takeAction } from './actions.js'
import { seatedPlayers } from './players.js'
import { progress } from './progress.js'

const NO_SEAT = 0

/** With no winner it is a draw. False if the game had ended. */
export async function ruleOnGame(
  context: InTransaction<Context>,
  id: string,
  winnerId: number | null,
): Promise<boolean> {
  const { isChanged } = await changeGame(context, id, (stored, now) => {
    if (stored.status !== 'running') return null
    const loaded = replayStarted(stored)
    const winners = seatedPlayers(loaded)
      .filter(({ accountId }) => winnerId === null || accountId === winnerId)
      .map(({ seat }) => seat)
    return takeAction(loaded, { kind: 'ruling', winners: winners.sort() }, now)
  })
  return isChanged
}

/** For one who chose to withdraw: the protocol must not say that the organiser decided. */
export async function resignFor(
  context: InTransaction<Context>,
  id: string,
  accountId: number,
): Promise<void> {
  await changeGame(context, id, (stored, now) => {
    const seat = seatOf(stored, accountId)
    if (stored.status !== 'running' || !seat) return null
    return takeAction(replayStarted(stored), { kind: 'resign', seat }, now)
  })
}

/** Gives the time to whoever is to move. */
export async function extendDeadline(
  context: InTransaction<Context>,
  id: string,
  seconds: number,
): Promise<void> {
  await changeGame(context, id, (stored, now) => {
    if (stored.status !== 'running') throw failure('conflict', 'game-ended')
    if (!timeControlOf(stored)) throw failure('conflict', 'no-clock')
    const gift = { kind: 'time', from: NO_SEAT, seconds } as const
    let loaded = replayStarted(stored)
    for (const seat of awaitedSeats(loaded.game)) loaded = withIncident(loaded, seat, gift, now)
    return progress(loaded, now)
  })
}

/** No further game of the set will begin. */
export async function stopSet({ db }: InTransaction<Context>, number: number): Promise<void> {
  await db.gameSet.update({ where: { number }, data: { isStopped: true } })
}

/** For a match that a ruling has given other players, or a game whose player a keeper has removed. */
export async function annulGame(
  context: InTransaction<Context>,
  id: string,
  why: 'superseded' | 'removed',
): Promise<void> {
  await changeGame(context, id, (stored, now) =>
    stored.status === 'running' ? cancelGame(replayStarted(stored), why, now) : null,
  )
}

/** Starts a game in place of one that has ended. It has a new deal, since the old one is known. */
export async function playAgain(
  context: InTransaction<PlayContext>,
  id: string,
  letter: string,
): Promise<void> {
  const seed = context.dealer.newSeed()
  await changeGame(context, id, (stored, now) => {
    const { deal } = dealFrom(seed, stored, context.dealer)
    const again = progress(replayStarted(gameBeside(stored, letter, { seed, deal }, now)), now)
    return { ...replayStarted(stored), jobs: again.jobs, nextGames: [again.stored] }
  })
}

export async function timesUsedIn(
  { db, now }: Context,
  id: string,
  skipped: readonly Span[],
): Promise<Map<number, number>> {
  return timesUsed(replayStarted(await loadGame(db, id)), now(), skipped)
}
