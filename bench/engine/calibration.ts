/** Whether the chances on the curve come true, in the engine's games against itself. */
import { aktsionerEngine } from '../../src/analysis/aktsioner/index.js'
import { dealt, type Player, playMatch, pointsOf } from '../support/matches.js'
import { meanOf, sumOf } from '../support/statistics.js'
import { enginePlayer, percent, type Trial } from './trial.js'

interface Claim {
  readonly chances: number
  readonly points: number
}

/** Before each move, the chances of the seat that makes it. */
function claimsIn(seed: string, { effort }: Trial): Claim[] {
  const claims: { seat: number; chances: number }[] = []
  const player: Player = (seen) => {
    const seat = seen.view.you ?? 1
    const view = { ...seen.view, you: null, hand: null }
    const { chances } = aktsionerEngine.outlook({ ...seen, view }, effort)
    claims.push({ seat, chances: chances[seat - 1] ?? 0 })
    return enginePlayer(effort)(seen)
  }
  const game = playMatch(dealt(seed), [player, player])
  return claims.map(({ seat, chances }) => ({ chances, points: pointsOf(game, seat) }))
}

export function measureCalibration(trial: Trial): void {
  const seeds = Array.from(
    { length: trial.games },
    (_, deal) => `${trial.seeds} calibration ${deal}`,
  )
  const claims = seeds.flatMap((seed) => claimsIn(seed, trial))
  console.log(`Self-play, ${trial.games} games: tenth, turns, chances claimed, points won`)
  const misses: number[] = []
  for (let tenth = 0; tenth < 10; tenth++) {
    const own = claims.filter(({ chances }) => Math.min(9, Math.floor(chances * 10)) === tenth)
    if (own.length === 0) continue
    const claimed = meanOf(own.map(({ chances }) => chances))
    const won = meanOf(own.map(({ points }) => points))
    misses.push(own.length * Math.abs(claimed - won))
    console.log([tenth + 1, own.length, percent(claimed), percent(won)].join('\t'))
  }
  console.log(`Off by ${percent(sumOf(misses) / claims.length)} on average`)
}
