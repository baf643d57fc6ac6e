/** Games against the engine of release 0.1.0 at its full strength, each deal from both seats. */
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { dealt, type Player, playMatch, pointsOf } from '../support/matches.js'
import { errorOf, meanOf, sumOf } from '../support/statistics.js'
import { cpuSeconds, describeTimes, enginePlayer, percent, type Trial } from './trial.js'

const FIRST_RELEASE = '1807f47'
const ITS_FULL_EFFORT = { samples: 64, seed: 1 }

/** It is unpacked inside the project, so that it finds the same packages. */
async function loadFirstEngine(): Promise<Player> {
  mkdirSync('data', { recursive: true })
  const folder = mkdtempSync('data/engine-')
  try {
    const input = execFileSync('git', ['archive', FIRST_RELEASE, 'src'], { maxBuffer: 2 ** 26 })
    execFileSync('tar', ['-x', '-C', folder], { input })
    const entry = pathToFileURL(resolve(folder, 'src/analysis/aktsioner/index.ts'))
    const { aktsionerEngine } = await import(entry.href)
    return ({ view }) => aktsionerEngine.choose(view, ITS_FULL_EFFORT).move
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function timed(player: Player, times: number[]): Player {
  return (seen) => {
    const start = cpuSeconds()
    const move = player(seen)
    times.push(cpuSeconds() - start)
    return move
  }
}

export async function measureStrength({ games, seeds, effort }: Trial): Promise<void> {
  const ownTimes: number[] = []
  const otherTimes: number[] = []
  const own = timed(enginePlayer(effort), ownTimes)
  const other = timed(await loadFirstEngine(), otherTimes)
  // A deal's two games are not independent, so the interval is worked out from whole deals.
  const deals = Array.from({ length: games / 2 }, (_, deal) => {
    const start = dealt(`${seeds} ${deal}`)
    const asFirst = pointsOf(playMatch(start, [own, other]), 1)
    const asSecond = pointsOf(playMatch(start, [other, own]), 2)
    return (asFirst + asSecond) / 2
  })
  const share = `${percent(meanOf(deals))} ± ${percent(1.96 * errorOf(deals))} at 95% confidence`
  console.log(`Against 0.1.0: ${2 * sumOf(deals)} points in ${games} games, ${share}`)
  console.log(`CPU time for a move: ${describeTimes(ownTimes)}`)
  console.log(`For a move of 0.1.0: ${describeTimes(otherTimes)}`)
}
