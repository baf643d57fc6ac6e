/** What open streams cost the server and the database. docs/figures.md has the method. */
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { Client } from '../scripts/support/client.js'
import { scratchFolder, startCluster } from '../scripts/support/cluster.js'
import { EventReader } from '../scripts/support/event-reader.js'
import { greedyMove } from '../scripts/support/greedy-player.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../scripts/support/members.js'
import { startServerProcess } from '../scripts/support/server-process.js'
import { openDatabase } from '../src/db/database.js'
import { column } from '../src/db/sql.js'
import { SECOND } from '../src/support/time.js'

const { values } = parseArgs({ options: { streams: { type: 'string', default: '1000' } } })
const STREAMS = Number(values.streams)
const GAMES = Math.ceil(STREAMS / 20)
const QUIET_SECONDS = 10
const MOST_MEGABYTES = 50

const databaseUrl = await (await startCluster()).createDatabase('streams')
const settings = {
  NODE_OPTIONS: `--expose-gc --import=${import.meta.resolve('./support/report-memory.mjs')}`,
  DATABASE_URL: databaseUrl,
  JWT_SECRET,
  RATE_LIMIT: 'off',
  SEND_LETTERS: 'off',
  BACKUP_KEEP: '0',
}
const server = await startServerProcess(settings, scratchFolder())
const { db, pool, close } = await openDatabase({ databaseUrl, dataDir: '' })
const members = await enrolMembers(db, 2 * GAMES)
const clientOf = ({ token }: Member): Client => new Client(server.url, token)

async function startGame(index: number): Promise<string> {
  const [host, guest] = [itemAt(members, 2 * index), itemAt(members, 2 * index + 1)]
  const terms = { game: 'aktsioner', opponents: [guest.name] }
  const path = `/games/${(await clientOf(host).post('/games', terms)).body.id}`
  await clientOf(guest).post(`${path}/accept`)
  return path
}

/** In turn: a player's page, their game and their list by the API, and an onlooker of the first game. */
function openStream(paths: readonly string[], index: number): Promise<EventReader> {
  const round = Math.floor(index / 4)
  const member = itemAt(members, round)
  const path = itemAt(paths, Math.floor(round / 2))
  const ways = [
    () => EventReader.open(`${server.url}${path}/events`, { cookie: `session=${member.token}` }),
    () => clientOf(member).follow(`${path}/events`),
    () => clientOf(member).follow('/me/events'),
    () => new Client(server.url).follow(`${itemAt(paths, 0)}/events`),
  ]
  return itemAt(ways, index)()
}

const memorySchema = z.object({ rss: z.number(), heapUsed: z.number(), external: z.number() })

async function megabytes(): Promise<{ resident: number; inUse: number }> {
  const known = server.output.length
  process.kill(server.pid, 'SIGUSR2')
  const report = (): string | undefined => /^memory (.*)\n/m.exec(server.output.slice(known))?.[1]
  while (!report()) await sleep(50)
  const { rss, heapUsed, external } = memorySchema.parse(JSON.parse(report() ?? ''))
  return { resident: rss / 1e6, inUse: (heapUsed + external) / 1e6 }
}

async function countOf(sql: string): Promise<number> {
  const [count] = await column(pool, `${sql} WHERE datname = current_database()`)
  return Number(count)
}

/** Taken while nobody moves. The first wait lets PostgreSQL's counters catch up. */
async function measure(label: string): Promise<number> {
  const commits = (): Promise<number> => countOf('SELECT xact_commit FROM pg_stat_database')
  await sleep(1.5 * QUIET_SECONDS * SECOND)
  const before = await commits()
  await sleep(QUIET_SECONDS * SECOND)
  const rate = ((await commits()) - before) / QUIET_SECONDS
  const connections = await countOf('SELECT count(*) FROM pg_stat_activity')
  const { resident, inUse } = await megabytes()
  const memory = `${resident.toFixed(1)} MB resident, ${inUse.toFixed(1)} MB in use`
  console.log(`${label}: ${memory}; ${connections} connections, ${rate} transactions a second`)
  return resident
}

async function timeMove(path: string, onlookers: readonly EventReader[]): Promise<number> {
  const clients = members.slice(0, 2).map(clientOf)
  const games = await Promise.all(clients.map(async (client) => (await client.get(path)).body))
  const mover = games.findIndex(({ awaitsYou }) => awaitsYou)
  const { turn, view } = itemAt(games, mover)
  await Promise.all(onlookers.map((stream) => stream.next()))
  const sentAt = performance.now()
  await itemAt(clients, mover).post(`${path}/moves`, { turn, move: greedyMove(view) })
  await Promise.all(onlookers.map((stream) => stream.next()))
  return performance.now() - sentAt
}

try {
  const paths: string[] = []
  while (paths.length < GAMES) paths.push(await startGame(paths.length))
  // The same streams one at a time warm up the code and the heap, which are no cost of holding them.
  for (let index = 0; index < STREAMS; index++) (await openStream(paths, index)).close()

  const streams = [await openStream(paths, 0)]
  const before = await measure('1 stream')
  while (streams.length < STREAMS) streams.push(await openStream(paths, streams.length))
  const added = (await measure(`${STREAMS} streams`)) - before
  const onlookers = streams.filter((_, index) => index % 4 === 3)
  const time = await timeMove(itemAt(paths, 0), onlookers)
  console.log(`Added: ${added.toFixed(1)} MB resident`)
  console.log(
    `From sending a move to the last of ${onlookers.length} onlookers: ${time.toFixed(0)} ms`,
  )
  if (added > MOST_MEGABYTES) process.exitCode = 1
} finally {
  await server.stop()
  await close()
}
process.exit()
