/** The engine's strength, speed and calibration. The seeds are not those of its tuning. */

import { parseArgs } from 'node:util'
import { logOdds } from '../src/analysis/aktsioner/calibration.js'
import { aktsionerEngine } from '../src/analysis/aktsioner/index.js'
import { FULL_EFFORT } from '../src/analysis/engine.js'
import { reviewGame } from '../src/analysis/review.js'
import { seenInFull } from '../src/rules/seen-game.js'
import { dealt, greedy, type Player, playMatch, pointsOf } from './support/matches.js'
import { meanOf } from './support/statistics.js'

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '200' },
    samples: { type: 'string', default: String(FULL_EFFORT.samples) },
    seeds: { type: 'string', default: 'benchmark' },
    only: { type: 'string' },
  },
})
const games = Number(values.games)
const effort = { samples: Number(values.samples), seed: 1 }
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
const ENOUGH = 100
const ANALYSED = 10

function describeTimes(times: readonly number[]): string {
  return `${meanOf(times).toFixed(2)} s on average, ${Math.max(...times).toFixed(2)} s at most`
}

function strength(): void {
  const times: number[] = []
  const engine: Player = (view) => {
    const start = process.cpuUsage()
    const { move } = aktsionerEngine.choose(view, effort)
    times.push(process.cpuUsage(start).user / 1e6)
    return move
  }
  let wins = 0
  for (let deal = 0; deal < games / 2; deal++) {
    const start = dealt(`${values.seeds} ${deal}`)
    if (pointsOf(playMatch(start, [engine, greedy]), 1) === 1) wins++
    if (pointsOf(playMatch(start, [greedy, engine]), 2) === 1) wins++
  }
  const score = `${wins} of ${games} won (${percent(wins / games)})`
  console.log(`Against the greedy player, with ${effort.samples} samples: ${score}`)
  console.log(`CPU time for a move: ${describeTimes(times)}`)
}

interface Case {
  readonly chances: number
  readonly points: number
  readonly turnsLeft: number
}

/** Logistic regression. Chances that come true give a shift of 0 and a slope of 1. */
function fit(cases: readonly Case[]): string {
  let [shift, slope] = [0, 1]
  for (let step = 0; step < 2000 * cases.length; step++) {
    const { chances = 0, points = 0 } = cases[step % cases.length] ?? {}
    const predicted = 1 / (1 + Math.exp(-shift - slope * logOdds(chances)))
    const error = (points - predicted) / cases.length / 10
    shift += error
    slope += error * logOdds(chances)
  }
  return `shift ${shift.toFixed(2)}, slope ${slope.toFixed(2)}`
}

function calibration(): void {
  const cases: Case[] = []
  for (let deal = 0; deal < games; deal++) {
    const claims: { seat: number; chances: number; turnsLeft: number }[] = []
    const engine: Player = (view) => {
      const { move, chances } = aktsionerEngine.choose(view, effort)
      claims.push({
        seat: view.you ?? 1,
        chances,
        turnsLeft: 2 * (view.rounds - view.round) + 2 - (view.you ?? 1),
      })
      return move
    }
    const game = playMatch(dealt(`${values.seeds} self-play ${deal}`), [engine, engine])
    cases.push(...claims.map(({ seat, ...claim }) => ({ ...claim, points: pointsOf(game, seat) })))
  }
  const early = cases.filter(({ turnsLeft }) => turnsLeft >= 9)
  const late = cases.filter(({ turnsLeft }) => turnsLeft >= 3 && turnsLeft < 9)
  console.log(`With 9 turns left or more: ${fit(early)}`)
  console.log(`With 3 to 8: ${fit(late)}`)
  console.log(`Self-play, ${games} games: tenth, turns, chances claimed, points won`)
  for (let tenth = 0; tenth < 10; tenth++) {
    const own = cases.filter(({ chances }) => Math.min(9, Math.floor(chances * 10)) === tenth)
    const range = `${tenth * 10}–${tenth * 10 + 10}%`
    const claimed = percent(meanOf(own.map(({ chances }) => chances)))
    const won = percent(meanOf(own.map(({ points }) => points)))
    const warning = own.length < ENOUGH ? 'too few' : ''
    console.log([range, own.length, claimed, won, warning].join('\t'))
  }
}

/** Games that last all ten rounds, since a bankruptcy would leave less to analyse. */
async function analysis(): Promise<void> {
  const quick: Player = (view) => aktsionerEngine.choose(view, { samples: 1, seed: 2 }).move
  const times: number[] = []
  for (let deal = 0; times.length < Math.min(games, ANALYSED); deal++) {
    const game = playMatch(dealt(`${values.seeds} analysis ${deal}`), [quick, quick])
    if (game.result?.reason !== 'played-out') continue
    const start = process.cpuUsage()
    await reviewGame(aktsionerEngine, seenInFull(game), effort)
    const { user, system } = process.cpuUsage(start)
    times.push((user + system) / 1e6)
  }
  console.log(`CPU time to analyse a whole game, of ${times.length}: ${describeTimes(times)}`)
}

for (const [name, run] of Object.entries({ strength, calibration, analysis })) {
  if ((values.only ?? name) === name) await run()
}
