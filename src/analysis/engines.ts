import { aktsionerEngine } from './aktsioner/index.js'
import type { Engine } from './engine.js'

const ENGINES: Readonly<Record<string, Engine>> = { aktsioner: aktsionerEngine }

export const engineFor = (ruleset: string): Engine | undefined => ENGINES[ruleset]
