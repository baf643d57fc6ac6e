import { aktsionerEngine } from './aktsioner/index.js'
import type { Engine } from './engine.js'

const ENGINES: Readonly<Record<string, Engine>> = { aktsioner: aktsionerEngine }

export function engineFor(ruleset: string, seatCount: number): Engine | undefined {
  const engine = ENGINES[ruleset]
  return engine?.seatCount === seatCount ? engine : undefined
}
