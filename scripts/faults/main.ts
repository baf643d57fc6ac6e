/** Plays games while one thing after another fails. Then it checks that nothing was lost. */
import { parseArgs } from 'node:util'
import { MINUTE } from '../../src/support/time.js'
import { crashDatabase, fillDisk, silenceDatabase } from './database-faults.js'
import { killServers, makeClockJump, restoreInMidPlay } from './machine-faults.js'
import { blockSender, bounceLate, greylist, takeMailAway } from './mail-faults.js'
import { type Plan, startPostgres, Trial } from './trial.js'

type Fault = (trial: Trial) => Promise<void>

interface Run extends Plan {
  readonly postgres: readonly Fault[]
  readonly embedded: readonly Fault[]
  readonly minutes: number
}

/** A restore comes before these, since it refuses a database on which a lost connection lingers. */
const OF_DATABASE = [crashDatabase, fillDisk, silenceDatabase]
const OF_MAIL = [bounceLate, blockSender, greylist, takeMailAway]
const OF_MACHINE = [makeClockJump, restoreInMidPlay]

const withKills = (faults: readonly Fault[]): Fault[] =>
  faults.flatMap((fault) => [killServers, fault])

/** Each kind of fault once, shared between the databases. */
const SHORT: Run = {
  gamesPerFault: 2,
  killsInARow: 2,
  hasClubWork: false,
  think: 1,
  clock: 18,
  postgres: [killServers, ...OF_MACHINE, ...OF_DATABASE],
  embedded: [killServers, ...OF_MAIL],
  minutes: 10,
}

const FULL: Run = {
  gamesPerFault: 10,
  killsInARow: 6,
  hasClubWork: true,
  think: 5,
  clock: 40,
  postgres: withKills([...OF_MACHINE, ...OF_MAIL, ...OF_DATABASE]),
  embedded: withKills([...OF_MACHINE, ...OF_MAIL]),
  minutes: 40,
}

const { values } = parseArgs({ options: { short: { type: 'boolean' }, only: { type: 'string' } } })
const run = values.short ? SHORT : FULL

/** Gives what went wrong. */
async function runTrial(database: 'postgres' | 'embedded'): Promise<string[]> {
  if ((values.only ?? database) !== database) return []
  const postgres = database === 'postgres' ? await startPostgres() : undefined
  const trial = new Trial(database, run, postgres)
  await trial.open(run[database].length)
  for (const cause of run[database]) {
    await trial.beginGames()
    await cause(trial)
  }
  return trial.finish()
}

setTimeout(() => {
  console.error(`Not over in ${run.minutes} minutes: a game is stuck.`)
  process.exit(1)
}, run.minutes * MINUTE).unref()

// The trials mostly wait, so they run side by side.
const problems = (await Promise.all([runTrial('postgres'), runTrial('embedded')])).flat()
console.log(problems.join('\n') || 'Nothing was lost or doubled, and nobody lost on time.')
process.exit(problems.length > 0 ? 1 : 0)
