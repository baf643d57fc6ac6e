/** What the parts of the engine's benchmark share. */
import { aktsionerEngine } from '../../src/analysis/aktsioner/index.js'
import type { Effort } from '../../src/analysis/engine.js'
import type { Player } from '../support/matches.js'
import { meanOf } from '../support/statistics.js'

export interface Trial {
  readonly games: number
  readonly seeds: string
  readonly effort: Effort
}

export const enginePlayer =
  (effort: Effort): Player =>
  (seen) =>
    aktsionerEngine.choose(seen, effort)

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

export const describeTimes = (times: readonly number[]): string =>
  `${meanOf(times).toFixed(2)} s on average, ${Math.max(...times).toFixed(2)} s at most`
