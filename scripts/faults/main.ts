/**
 * Plays games while servers are killed and PostgreSQL and SMTP are taken away.
 * Then it checks that nothing was lost.
 */
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { openDatabase } from '../../src/db/database.js'
import { SECOND } from '../../src/support/time.js'
import { type Cluster, scratchFolder, startCluster } from '../support/cluster.js'
import { MailCatcher } from '../support/mail-catcher.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../support/members.js'
import { run, type Variables } from '../support/server-process.js'
import { Servers } from './servers.js'
import { MOVES_IN_A_GAME, TrialGame } from './trial-game.js'

const { values } = parseArgs({ options: { short: { type: 'boolean' }, only: { type: 'string' } } })

/** Times are in seconds. */
const PLAN = values.short
  ? { games: 10, embeddedGames: 4, kills: 4, think: 1, clock: 15, limit: 400 }
  : { games: 200, embeddedGames: 40, kills: 50, think: 20, clock: 50, limit: 1800 }
/** It is longer than the clock, so all would lose on time if it were not given back. */
const OUTAGE = (PLAN.clock + 1) * SECOND
const QUICKLY = 2 * SECOND

async function crashDatabase(cluster: Cluster, servers: Servers, member: Member): Promise<void> {
  await cluster.crash()
  await sleep(OUTAGE / 2)
  const began = performance.now()
  const status = (await servers.askOnce(member, '/me/games'))?.status
  const took = performance.now() - began
  const code = await servers.mailOnce({
    from: member.email,
    to: 'move@club.example',
    text: '',
    messageId: '<0@mail.example>',
  })
  console.log(
    `  PostgreSQL is away: a request gets ${status} in ${took.toFixed(0)} ms, and a letter ${code}.`,
  )
  if (status !== 503 || took > QUICKLY || code !== 451) {
    servers.problems.push('An outage was not answered with a quick 503 and 451')
  }
  await sleep(OUTAGE / 2)
  await cluster.start()
}

async function takeMailAway(mail: MailCatcher): Promise<void> {
  console.log('  SMTP is away.')
  await mail.stop()
  await sleep(OUTAGE)
  await mail.start()
}

interface Trial {
  readonly cluster: Cluster | undefined
  readonly folder: string
  readonly settings: Variables
  readonly mail: MailCatcher
  readonly members: readonly Member[]
  readonly servers: Servers
  readonly games: readonly TrialGame[]
}

/** On PostgreSQL two servers share the games. Every second game is played by letter. */
async function setUp(gameCount: number, cluster: Cluster | undefined): Promise<Trial> {
  const folder = scratchFolder()
  const mail = await new MailCatcher().start()
  const databaseUrl = await cluster?.createDatabase('club')
  const { db, close } = await openDatabase({ databaseUrl, dataDir: folder })
  const members = await enrolMembers(db, 2 * gameCount).finally(close)
  const settings = {
    DATA_DIR: folder,
    DATABASE_URL: databaseUrl ?? '',
    JWT_SECRET,
    RATE_LIMIT: 'off',
    SMTP_URL: mail.url,
    MAIL_REPLY_ADDRESS: 'move@club.example',
    MAIL_HOLD_MINUTES: '0',
  }
  const servers = new Servers(folder)
  await servers.add(settings)
  if (cluster) await servers.add(settings)
  const games = Array.from({ length: gameCount }, (_, index) => {
    const players = members.slice(2 * index, 2 * index + 2)
    return new TrialGame(servers, players, index % 2 === 1)
  })
  mail.take = (letter) => {
    const reader = members.findIndex(({ email }) => email === letter.recipient)
    itemAt(games, Math.floor(reader / 2)).receive(letter)
  }
  for (const game of games) await game.invite(PLAN.clock)
  return { cluster, folder, settings, mail, members, servers, games }
}

const movesIn = (games: readonly TrialGame[]): number =>
  games.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0)

async function play(game: TrialGame): Promise<void> {
  await sleep(Math.random() * PLAN.think * SECOND)
  await game.play(() => (0.5 + Math.random()) * PLAN.think * SECOND)
}

async function causeFaults(trial: Trial, isOver: () => boolean): Promise<void> {
  const { cluster, servers, games } = trial
  // Faults are spaced by moves, so that each meets games in play. Some games end early.
  const movesPerKill = (0.8 * games.length * MOVES_IN_A_GAME) / PLAN.kills
  for (let kill = 1; kill <= PLAN.kills; kill++) {
    while (!isOver() && movesIn(games) < kill * movesPerKill) await sleep(10)
    if (isOver()) servers.problems.push(`The games were over before kill ${kill}`)
    await servers.killAndRestart(kill)
    if (kill % 10 === 0) console.log(`  ${kill} kills, ${movesIn(games)} moves`)
    if (!cluster) continue
    if (kill === Math.round(PLAN.kills / 3)) {
      await crashDatabase(cluster, servers, itemAt(trial.members, 0))
    }
    if (kill === Math.round((2 * PLAN.kills) / 3)) await takeMailAway(trial.mail)
  }
}

async function waitForLetters(games: readonly TrialGame[]): Promise<void> {
  for (let seconds = 0; seconds < 120; seconds++) {
    if (games.every(({ hasAllLetters }) => hasAllLetters)) return
    await sleep(SECOND)
  }
}

/** Gives what went wrong. */
async function runTrial(gameCount: number, cluster?: Cluster): Promise<string[]> {
  const trial = await setUp(gameCount, cluster)
  const { games, servers } = trial
  let isOver = false
  const allPlayed = Promise.all(games.map(play)).then(() => {
    isOver = true
  })
  await causeFaults(trial, () => isOver)
  await allPlayed
  await waitForLetters(games)

  const faults = (await Promise.all(games.map((game) => game.faults()))).flat()
  const verify = run(['verify'], trial.settings, trial.folder)
  const [exitCode] = await verify.exit
  if (exitCode !== 0) faults.push('A game does not replay')
  await servers.stop()
  await trial.mail.stop()
  const repeats = games.reduce((sum, game) => sum + game.repeats, 0)
  const totals = `${movesIn(games)} moves acknowledged, ${repeats} notices repeated`
  console.log(`  ${PLAN.kills} kills, ${totals}. ${verify.output.trim()}`)
  return [...new Set(servers.problems), ...faults]
}

const TRIALS = {
  postgres: async () => runTrial(PLAN.games, await startCluster()),
  embedded: () => runTrial(PLAN.embeddedGames),
}

setTimeout(() => {
  console.error(`Not over in ${PLAN.limit} seconds: a game is stuck.`)
  process.exit(1)
}, PLAN.limit * SECOND).unref()

const faults: string[] = []
for (const [name, work] of Object.entries(TRIALS)) {
  if ((values.only ?? name) !== name) continue
  console.log(`On ${name}:`)
  faults.push(...(await work()))
}
console.log(faults.join('\n') || 'Nothing was lost or doubled, and nobody lost on time.')
process.exit(faults.length > 0 ? 1 : 0)
