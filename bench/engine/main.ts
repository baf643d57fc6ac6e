/** The engine's strength, and how far its notes can be trusted. Training never used these seeds. */
import { parseArgs } from 'node:util'
import { FULL_EFFORT } from '../../src/analysis/engine.js'
import { measureCalibration } from './calibration.js'
import { measureMarks } from './marks.js'
import { measureStrength } from './strength.js'

const { values } = parseArgs({
  options: {
    games: { type: 'string' },
    samples: { type: 'string', default: String(FULL_EFFORT.samples) },
    seeds: { type: 'string', default: 'benchmark' },
    only: { type: 'string' },
  },
})
const effort = { ...FULL_EFFORT, samples: Number(values.samples) }

const PARTS = [
  { name: 'strength', measure: measureStrength, games: 400 },
  { name: 'calibration', measure: measureCalibration, games: 400 },
  { name: 'marks', measure: measureMarks, games: 20 },
]

for (const { name, measure, games } of PARTS) {
  if ((values.only ?? name) !== name) continue
  await measure({ games: Number(values.games ?? games), seeds: values.seeds, effort })
}
