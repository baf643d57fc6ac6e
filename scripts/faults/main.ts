/** Plays games while servers are killed and PostgreSQL and SMTP are taken away, and then checks that nothing was lost. */
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { openDatabase } from '../../src/db/database.js'
import { SECOND } from '../../src/support/time.js'
import { type Cluster, scratchFolder, startCluster } from '../support/cluster.js'
import { MailCatcher } from '../support/mail-catcher.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../support/members.js'
import { run } from '../support/server-process.js'
import { Site } from './site.js'
import { MOVES_IN_A_GAME, Table } from './table.js'

const { values } = parseArgs({ options: { short: { type: 'boolean' }, only: { type: 'string' } } })

/** In seconds. Each outage is longer than the clock, so that all would lose on time if it were not given back. */
const PLAN = values.short
  ? { games: 10, embeddedGames: 4, kills: 4, think: 1, clock: 15, limit: 400 }
  : { games: 200, embeddedGames: 40, kills: 50, think: 20, clock: 50, limit: 1800 }
const OUTAGE = (PLAN.clock + 1) * SECOND
const QUICKLY = 2 * SECOND

async function crashDatabase(cluster: Cluster, site: Site, member: Member): Promise<void> {
  await cluster.crash()
  await sleep(OUTAGE / 2)
  const began = performance.now()
  const status = (await site.askOnce(member, '/me/games'))?.status
  const took = performance.now() - began
  const code = await site.postOnce({
    from: member.email,
    to: 'move@club.example',
    text: '',
    messageId: '<0@mail.example>',
  })
  console.log(
    `  PostgreSQL is away: a request gets ${status} in ${took.toFixed(0)} ms, and a letter ${code}.`,
  )
  if (status !== 503 || took > QUICKLY || code !== 451)
    site.complaints.push('An outage was not answered with a quick 503 and 451')
  await sleep(OUTAGE / 2)
  await cluster.start()
}

async function takeMailAway(mail: MailCatcher): Promise<void> {
  console.log('  SMTP is away.')
  await mail.stop()
  await sleep(OUTAGE)
  await mail.start()
}

async function trial(gameCount: number, cluster?: Cluster): Promise<string[]> {
  const [folder, mail, databaseUrl] = [
    scratchFolder(),
    await new MailCatcher().start(),
    await cluster?.createDatabase('club'),
  ]
  const { db, close } = await openDatabase({ databaseUrl, dataDir: folder })
  const members = await enrolMembers(db, 2 * gameCount).finally(close)
  const settings = {
    ...{
      DATA_DIR: folder,
      DATABASE_URL: databaseUrl ?? '',
      JWT_SECRET,
      RATE_LIMIT: 'off',
      SMTP_URL: mail.url,
    },
    ...{ MAIL_REPLY_ADDRESS: 'move@club.example', MAIL_HOLD_MINUTES: '0' },
  }
  const site = new Site(folder)
  for (let count = cluster ? 2 : 1; count > 0; count--) await site.add(settings)
  const tables = Array.from(
    { length: gameCount },
    (_, at) => new Table(site, members.slice(2 * at, 2 * at + 2), at % 2 === 1),
  )
  mail.take = (letter) =>
    itemAt(tables, members.findIndex(({ email }) => email === letter.recipient) >> 1).receive(
      letter,
    )
  for (const table of tables) await table.invite(PLAN.clock)

  const thinkFor = (): number => (0.5 + Math.random()) * PLAN.think * SECOND
  const playing = Promise.all(
    tables.map((table) =>
      sleep(Math.random() * PLAN.think * SECOND).then(() => table.play(thinkFor)),
    ),
  )
  const played = (): number =>
    tables.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0)
  let isOver = false
  void playing.then(() => {
    isOver = true
  })
  for (let kill = 1; kill <= PLAN.kills; kill++) {
    // By the moves made, so that every fault meets games in play. Some games end early.
    while (!isOver && played() < (0.8 * gameCount * MOVES_IN_A_GAME * kill) / PLAN.kills)
      await sleep(10)
    if (isOver) site.complaints.push(`The games were over before kill ${kill}`)
    await site.killAndRestart(kill)
    if (kill % 10 === 0) console.log(`  ${kill} kills, ${played()} moves`)
    if (cluster && kill === Math.round(PLAN.kills / 3))
      await crashDatabase(cluster, site, itemAt(members, 0))
    if (cluster && kill === Math.round((2 * PLAN.kills) / 3)) await takeMailAway(mail)
  }
  await playing
  for (
    let waited = 0;
    waited < 120 && !tables.every(({ hasAllLetters }) => hasAllLetters);
    waited++
  )
    await sleep(SECOND)

  const faults = (await Promise.all(tables.map((table) => table.faults()))).flat()
  const verifying = run(['verify'], settings, folder)
  if ((await verifying.exit)[0] !== 0) faults.push('A game does not replay')
  await site.stop()
  await mail.stop()
  const repeats = tables.reduce((sum, table) => sum + table.repeats, 0)
  console.log(
    `  ${PLAN.kills} kills, ${played()} moves acknowledged, ${repeats} notices repeated. ${verifying.output.trim()}`,
  )
  return [...new Set(site.complaints), ...faults]
}

const TRIALS = {
  postgres: async () => trial(PLAN.games, await startCluster()),
  embedded: () => trial(PLAN.embeddedGames),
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
