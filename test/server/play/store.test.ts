/** A command answers from what `commit` gives it, so that must be what was really stored. */
import { describe, expect, test, vi } from 'vitest'
import { lockSet } from '../../../src/db/locks.js'
import { transaction } from '../../../src/db/transaction.js'
import { fairDealer } from '../../../src/play/context.js'
import { startOrWait } from '../../../src/play/setup/invitations.js'
import { commit } from '../../../src/play/store/commit.js'
import { fetchGame } from '../../../src/play/store/load.js'
import { replayStarted } from '../../../src/play/store/replay.js'
import { takeAction } from '../../../src/play/turns/actions.js'
import { tryMove } from '../../../src/play/turns/trial.js'
import { useClub } from '../../support/club.js'
import { OPENING } from '../../support/games.js'

const club = useClub()

async function commitAndCompare(id, decide) {
  const before = await fetchGame(club.db, id)
  const decision = decide(before)
  const committed = await commit(club.db, club.time, before, decision)
  expect(committed.version).not.toBe(before.version)
  expect(await fetchGame(club.db, id)).toEqual(committed)
  return { committed, nextGames: decision.nextGames }
}

/** The database gives a new game its row's number and version. */
async function expectStored(planned) {
  const stored = await fetchGame(club.db, `${planned.setNumber}-${planned.letter}`)
  const players = planned.players.map((player) => ({ ...player, gameId: stored.id }))
  expect(stored).toEqual({ ...planned, id: stored.id, version: stored.version, players })
}

function acceptAll(stored) {
  const invitations = stored.set.invitations.map((invitation) => {
    return { ...invitation, answer: 'accepted', nonce: `from ${invitation.accountId}` }
  })
  return startOrWait({ ...stored, set: { ...stored.set, invitations } }, fairDealer, club.time)
}

const twoPlayers = async () => [await club.enrol(), await club.enrol()]

test('a move is loaded as it was committed', async () => {
  const { id } = await club.game()
  const { committed } = await commitAndCompare(id, (stored) => {
    const loaded = replayStarted(stored)
    const { move } = tryMove(loaded.game, 1, OPENING).value
    return takeAction(loaded, { kind: 'move', seat: 1, move }, club.time)
  })
  expect([committed.turn, committed.events.length]).toEqual([2, 1])
})

test('so is a deal, with the games that begin beside it', async () => {
  const { id } = await club.invite(await twoPlayers(), { games: 'set', together: true })
  const { committed, nextGames } = await commitAndCompare(id, acceptAll)
  expect([committed.status, nextGames.length]).toEqual(['running', 1])
  await expectStored(nextGames[0])
})

test("and a game's end, with the next game of its set", async () => {
  const forum = 'https://forum.example/showthread.php?tid=12'
  const { id } = await club.game({ games: 'set', forum })
  const { committed, nextGames } = await commitAndCompare(id, (stored) =>
    takeAction(replayStarted(stored), { kind: 'resign', seat: 1 }, club.time),
  )
  expect([committed.status, nextGames.length]).toEqual(['finished', 1])
  await expectStored(nextGames[0])
})

describe.skipIf(!process.env.ON_POSTGRES)('with several connections', () => {
  const isSomeoneWaiting = async () => {
    const waiting = await club.db.$queryRaw`
      SELECT 1 FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event_type = 'Lock'`
    return waiting.length > 0
  }

  test('a writer that waits for the set does not hold the game, which would deadlock', async () => {
    const players = await twoPlayers()
    const { id, path } = await club.invite(players)
    const { id: rowId, setNumber } = await fetchGame(club.db, id)
    const { answer, free } = await transaction(club.db, async (tx) => {
      await lockSet(tx, setNumber)
      const answer = players[1].post(`${path}/accept`)
      await vi.waitUntil(isSomeoneWaiting, 15_000)
      const free = await tx.$queryRaw`
        SELECT id FROM "Game" WHERE id = ${rowId} FOR NO KEY UPDATE SKIP LOCKED`
      return { answer, free }
    })
    expect(free).toEqual([{ id: rowId }])
    expect((await answer).body.status).toBe('running')
  })
})
