/** What befalls the server's own machine: kills, jumps of its clock, and a restore. */
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { DAY, HOUR, SECOND } from '../../src/support/time.js'
import type { Trial } from './trial.js'
import { waitUntil } from './wait-until.js'

/** A server looks at the clock every second. */
const TIME_TO_NOTICE = 2 * SECOND

export async function killServers(trial: Trial): Promise<void> {
  const { killsInARow } = trial.plan
  for (let kill = 0; kill < killsInARow; kill++) {
    await trial.waitForMoves(1)
    await trial.servers.killAndRestart(kill)
  }
  trial.say(`A server was killed ${killsInARow} times.`)
}

export async function makeClockJump(trial: Trial): Promise<void> {
  for (const jump of [-HOUR, DAY]) {
    trial.clock.jump(jump)
    await sleep(TIME_TO_NOTICE)
    await trial.waitForMoves(trial.plan.gamesPerFault)
  }
  trial.say('The clock jumped an hour back, and a day forward.')
}

export async function restoreInMidPlay(trial: Trial): Promise<void> {
  const { games, servers } = trial
  const file = join(trial.folder, 'backup.jsonl.gz')
  const saved = new Map(games.map((game) => [game, game.acknowledged.length]))
  await trial.command('backup', file)
  await trial.waitForMoves(trial.plan.gamesPerFault)
  await trial.haltPlayers()
  const movesBefore = trial.moves

  await servers.stop()
  await trial.command('restore', '--replace', file)
  for (const game of games) game.expectRestore()
  await servers.startAgain()
  for (const [game, moves] of saved) await game.goBack(moves)
  trial.say(`A restore took back ${movesBefore - trial.moves} moves.`)

  trial.resumePlayers()
  const areAllTold = await waitUntil(() => games.every(({ knowsOfRestore }) => knowsOfRestore))
  if (!areAllTold) trial.fail('A player was not told of the restore')
}
