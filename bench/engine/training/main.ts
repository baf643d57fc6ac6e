/** Teaches one of the engine's networks by self-play, from seeded noise, and writes its weights. */
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { expectedOfRival, handOf, type Position } from '../../../src/analysis/aktsioner/hands.js'
import { Planner } from '../../../src/analysis/aktsioner/plans.js'
import { countRivals } from '../../../src/analysis/aktsioner/standing.js'
import { Evaluator } from '../../../src/analysis/aktsioner/value/evaluator.js'
import { addBoard, addCards } from '../../../src/analysis/aktsioner/value/inputs.js'
import { Inputs, Network } from '../../../src/analysis/aktsioner/value/network.js'
import { randomFrom, shuffled } from '../../../src/analysis/random.js'
import { FORMATS, type Format } from '../../../src/rules/aktsioner/constants.js'
import { Learner, startingWeights } from './learner.js'
import { type Lesson, playForLessons, randomStart } from './self-play.js'

const { values } = parseArgs({
  options: {
    network: { type: 'string', default: 'two' },
    games: { type: 'string' },
    folder: { type: 'string', default: 'src/analysis/aktsioner/value' },
  },
})
const isForTwo = values.network === 'two'
const games = Number(values.games ?? (isForTwo ? 60_000 : 20_000))
const fileOf = (name: string): string => `${values.folder}/weights-${name}.json`

const BATCH = 128
/** How many of the latest lessons are kept, and how often each is studied on average. */
const KEPT = 60_000
const REPEATS = 3
const FIRST_RATE = 0.002
const LAST_RATE = 0.00005
const GAMES_PER_REPORT = 2000
/** The share of the games for more than two that have greedy players, and of the seats in those. */
const GAMES_WITH_GREEDY = 0.7
const GREEDY_SEATS = 0.85
const FORMAT_MIX: readonly Format[] = ['4x6', '4x6', '4x6', '3x5', '5x7']

const random = randomFrom(7)
const pick = <T>(items: readonly T[]): T | undefined => items[Math.floor(random() * items.length)]

// The network for more players begins as the one for two, which also finishes its games.
const start = isForTwo ? startingWeights(random) : JSON.parse(readFileSync(fileOf('two'), 'utf8'))
const network = new Network(start)
const evaluator = new Evaluator({ two: isForTwo ? network : new Network(start), more: network })
const planner = new Planner(evaluator)
const learner = new Learner(network)
const inputs = new Inputs()

function nextStart(): Position {
  const format = pick(FORMAT_MIX) ?? '4x6'
  const options = { format, lastMoveCompensation: random() > 0.1, avoidZeroing: random() < 0.1 }
  const sides = isForTwo ? 2 : 3 + Math.floor(random() * (FORMATS[format].maxSeats - 2))
  return randomStart(options, sides, random)
}

/** At a larger table, greedy players may outgrow one who expects all to hold the leader back. */
function greedySidesIn({ hands }: Position): number[] {
  if (isForTwo || random() >= GAMES_WITH_GREEDY) return []
  const [, ...others] = shuffled([...hands.bySide.keys()], random)
  return others.filter(() => random() < GREEDY_SEATS)
}

function study({ board, hands, side, chances }: Lesson): number {
  inputs.clear()
  addCards(inputs, handOf(hands, side), expectedOfRival(hands, board, side))
  addBoard(inputs, board, side)
  return learner.study({ inputs, chances })
}

function save(): void {
  const rounded = Array.from(network.weights, (weight) => Math.round(weight * 1000) / 1000)
  writeFileSync(fileOf(values.network), `${JSON.stringify(rounded)}\n`)
}

const kept: Lesson[] = []
let added = 0
let studied = 0
let errors = { sum: 0, count: 0 }
for (let game = 1; game <= games; game++) {
  const position = nextStart()
  for (const lesson of playForLessons(
    position,
    greedySidesIn(position),
    planner,
    evaluator,
    random,
  )) {
    const isOurs = isForTwo || countRivals(lesson.board, lesson.side) > 1
    if (isOurs) kept[added++ % KEPT] = lesson
  }
  const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - game / games) ** 2
  while (studied < REPEATS * added) {
    const lesson = pick(kept)
    if (lesson) errors = { sum: errors.sum + study(lesson), count: errors.count + 1 }
    if (++studied % BATCH === 0) learner.step(rate)
  }
  if (game % GAMES_PER_REPORT !== 0 && game !== games) continue
  const error = Math.sqrt(errors.sum / errors.count).toFixed(4)
  console.log(`${game} games, ${Math.round(process.cpuUsage().user / 1e6)} s: error ${error}`)
  errors = { sum: 0, count: 0 }
  save()
}
