/** The server's speed, as ratios within one run. docs/figures.md has the method. */
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { zipSync } from 'fflate'
import { Client } from '../scripts/support/client.js'
import { scratchFolder, startCluster } from '../scripts/support/cluster.js'
import { MailCatcher } from '../scripts/support/mail-catcher.js'
import { itemAt, JWT_SECRET } from '../scripts/support/members.js'
import {
  run,
  type ServerProcess,
  startServerProcess,
  type Variables,
} from '../scripts/support/server-process.js'
import { type Archive, buildArchive, type Request } from './support/archive.js'
import { playAll, residentMegabytes, timed } from './support/load.js'
import { startPeer } from './support/peer.js'
import { quantile } from './support/statistics.js'

const { values } = parseArgs({ options: { only: { type: 'string' } } })
const [SMALL, LARGE, HUGE] = [10_000, 100_000, 1_000_000]
const CLIENTS = 32
const IMPORTED = 1000

const [cluster, folder] = [await startCluster(), scratchFolder()]
const archives = new Map<number, Archive>()

async function archiveOf(games: number): Promise<Archive> {
  const known = archives.get(games)
  if (known) return known
  const archive = await buildArchive(await cluster.createDatabase(`games${games}`), games)
  archives.set(games, archive)
  return archive
}

/** Warmed up. Without `SMTP_URL`, notices are only queued. */
async function serve(archive: Archive, more: Variables = {}): Promise<ServerProcess> {
  const usual = {
    DATABASE_URL: archive.url,
    JWT_SECRET,
    RATE_LIMIT: 'off',
    BACKUP_KEEP: '0',
    NODE_OPTIONS: process.env.NODE_OPTIONS ?? '',
  }
  const server = await startServerProcess(
    { ...usual, SEND_LETTERS: more.SMTP_URL ? 'on' : 'off', ...more },
    folder,
  )
  if (!more.SMTP_URL) await playAll(server.url, await archive.start(2 * CLIENTS), CLIENTS)
  return server
}

const report = (what: string, figures: string): void => console.log(`${what}: ${figures}`)
const against = (one: number, other: number, unit: string): string =>
  `${one.toFixed(1)} against ${other.toFixed(1)} ${unit}, ratio ${(one / other).toFixed(2)}`

const gameIdIn = (text: string): string | undefined => /\d+-A/.exec(text)?.[0]

async function notices(): Promise<void> {
  const [archive, mail] = [await archiveOf(SMALL), await new MailCatcher().start()]
  const server = await serve(archive, {
    SMTP_URL: mail.url,
    MAIL_REPLY_ADDRESS: 'move@club.example',
  })
  const games = await archive.start(40)
  const sentAt = new Map<string | undefined, number[]>()
  const delays: number[] = []
  mail.take = ({ text = '' }) => {
    const movedAt = sentAt.get(gameIdIn(text))?.shift()
    delays.push(performance.now() - Number(movedAt))
  }
  const moves = Array.from({ length: 600 }, (_, at) =>
    itemAt(itemAt(games, at), Math.floor(at / games.length)),
  )
  for (const move of moves) {
    const id = gameIdIn(move.path)
    sentAt.set(id, [...(sentAt.get(id) ?? []), performance.now()])
    await Promise.all([timed(server.url, move), sleep(100)])
  }
  for (let waited = 0; delays.length < moves.length && waited < 600; waited++) await sleep(100)
  await server.stop()
  await mail.stop()
  report(
    `From a move to its notice, ${delays.length} of ${moves.length}`,
    `p95 ${quantile(delays, 0.95).toFixed(0)} ms`,
  )
}

async function growth(): Promise<void> {
  const sides: { url: string; moves: Request[]; token: string; stop(): unknown }[] = []
  for (const archive of [await archiveOf(HUGE), await archiveOf(LARGE)]) {
    const { url, stop } = await serve(archive)
    sides.push({ url, stop, moves: (await archive.start(40)).flat(), token: archive.regular.token })
  }
  const paths = {
    Move: '',
    'My games': '/api/v1/me/games',
    'Archive page': '/archive',
    'Search by a player': `/api/v1/archive?player=${(await archiveOf(LARGE)).newcomer.name}&card=x2`,
    'Search by a rare word': '/api/v1/archive?words=w77',
    'Search by what every game has': '/api/v1/archive?format=4x6&result=played-out',
    Explorer: '/explorer',
    'Cards in the explorer': '/explorer/cards',
    Leaderboard: '/api/v1/ratings/aktsioner',
  }
  for (const [what, path] of Object.entries(paths)) {
    const times = sides.map((): number[] => [])
    for (let round = 0; round < 300; round++) {
      for (const [at, { url, moves, token }] of sides.entries()) {
        const request = path ? { path, token } : itemAt(moves, round)
        itemAt(times, at).push(await timed(url, request))
      }
    }
    const [large = 0, small = 0] = times.map((each) => quantile(each.slice(100), 0.5))
    report(`${what}, at ${HUGE} games and ${LARGE}`, against(large, small, 'ms'))
  }
  for (const { stop } of sides) await stop()
}

interface Cost {
  readonly seconds: number
  /** Resident megabytes. */
  readonly peak: number
}

async function costOfCommand(DATABASE_URL: string, ...args: string[]): Promise<Cost> {
  const began = performance.now()
  const command = run(args, { DATABASE_URL }, folder)
  let peak = 0
  const timer = setInterval(() => {
    peak = Math.max(peak, residentMegabytes(command.pid))
  }, 250)
  const [code] = await command.exit.finally(() => clearInterval(timer))
  if (code !== 0) throw new Error(command.output)
  return { seconds: (performance.now() - began) / 1000, peak }
}

async function backups(): Promise<void> {
  for (const what of ['backup', 'restore']) {
    const results: Cost[] = []
    for (const games of [LARGE, SMALL]) {
      const url =
        what === 'backup'
          ? (await archiveOf(games)).url
          : await cluster.createDatabase(`copy${games}`)
      results.push(await costOfCommand(url, what, join(folder, `${games}.jsonl.gz`)))
    }
    const [large, small] = [itemAt(results, 0), itemAt(results, 1)]
    const time = against(large.seconds, small.seconds, 's')
    const memory = against(large.peak, small.peak, 'MB')
    report(`gameblank ${what}, ten times the games`, `${time}; ${memory}`)
  }
}

/** Each game gives how many moves it had. */
async function movesASecond(games: readonly (() => Promise<number>)[]): Promise<number> {
  const queue = games.values()
  const began = performance.now()
  let moves = 0
  const client = async (): Promise<void> => {
    for (const play of queue) {
      const played = await play()
      moves += played
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client))
  return (1000 * moves) / (performance.now() - began)
}

async function throughput(): Promise<void> {
  const archive = await archiveOf(SMALL)
  const peer = await startPeer(await cluster.createDatabase('peer'))
  const child = fork(new URL('support/bare-route.ts', import.meta.url), [archive.url])
  const [[bareUrl], server] = await Promise.all([once(child, 'message'), serve(archive)])
  const rates: number[][] = [[], [], []]
  for (let round = 0; round < 6; round++) {
    const games = await archive.start(3 * CLIENTS)
    const gamesAt = (url: string): (() => Promise<number>)[] =>
      games.map((moves) => async () => (await playAll(url, [moves], 1)).length)
    const sides = [gamesAt(server.url), gamesAt(bareUrl), await peer.start(games.length)]
    for (const [at, side] of sides.entries()) itemAt(rates, at).push(await movesASecond(side))
    peer.leave()
    // The peer goes on writing after it has answered.
    await sleep(2000)
  }
  child.disconnect()
  peer.stop()
  await server.stop()
  const [ours = 0, bare = 0, theirs = 0] = rates.map((each) => quantile(each.slice(1), 0.5))
  report('Committed moves and the bare route', against(ours, bare, 'a second'))
  report('Committed moves and boardgame.io', against(ours, theirs, 'a second'))
}

async function drawing(): Promise<void> {
  const archive = await archiveOf(SMALL)
  const { url, stop } = await serve(archive)
  let asked = 0
  const analyse = async (): Promise<void> => {
    const path = `/api/v1/games/${10 + asked++}-A/analysis`
    await timed(url, { path, token: archive.regular.token, body: '' })
    while (Object(await (await fetch(url + path)).json()).status !== 'done') await sleep(500)
  }
  const loads: Record<string, (() => Promise<unknown>)[]> = {
    quiet: [],
    'PDFs and PNGs are downloaded': ['pdf', 'png'].map(
      (ending) => () => timed(url, { path: `/api/v1/games/1-A/protocol.${ending}` }),
    ),
    'a game is analysed': [analyse],
  }
  const times = new Map(Object.keys(loads).map((name): [string, number[]] => [name, []]))
  for (let round = 0; round < 3; round++) {
    for (const [name, works] of Object.entries(loads)) {
      const games = await archive.start(50)
      let isOver = false
      const working = works.map(async (work) => {
        while (!isOver) await work()
      })
      times.get(name)?.push(...(await playAll(url, games, 1)))
      isOver = true
      await Promise.all(working)
    }
  }
  await stop()
  const p99 = (name: string): number => quantile(times.get(name) ?? [], 0.99)
  for (const name of Object.keys(loads).slice(1))
    report(`p99 of moves while ${name}`, against(p99(name), p99('quiet'), 'ms'))
}

/** The games differ by their names, so that none is a repeat. */
async function imports(): Promise<void> {
  const archive = await archiveOf(SMALL)
  const { url, stop } = await serve(archive)
  await run(['keeper', 'add', archive.regular.name], { DATABASE_URL: archive.url }, folder).exit
  const keeper = new Client(url, archive.regular.token)
  const { body: whole } = await keeper.get('/games/1-A/protocol.txt')
  // The running games have the same deal, and a copy of that would be refused.
  const text = whole.replace(/^(?:Seal|Seed|Invitation|Hand).*\n/gm, '')
  const files = Array.from({ length: IMPORTED }, (_, at) => [
    `${at}.txt`,
    Buffer.from(text.replace(/^Seat 1.*/m, `Seat 1: ${at}`)),
  ])
  const zip = zipSync(Object.fromEntries(files))
  const quiet = await playAll(url, await archive.start(30), 1)

  const began = performance.now()
  const { body } = await keeper.post('/imports', zip, { 'content-type': 'application/zip' })
  const busy: number[] = []
  let { upload } = body
  while (!upload.isDone) {
    busy.push(...(await playAll(url, await archive.start(5), 1)))
    upload = (await keeper.get(`/uploads/${upload.id}`)).body
  }
  const seconds = (performance.now() - began) / 1000
  await stop()
  const count = upload.games.filter((game: object) => 'imported' in game).length
  report(`A ZIP of ${IMPORTED} games`, `${count} imported in ${seconds.toFixed(0)} s`)
  report(
    `p99 of ${busy.length} moves meanwhile, and of quiet ones`,
    against(quantile(busy, 0.99), quantile(quiet, 0.99), 'ms'),
  )
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
// Notices need an empty outbox, and backups need archives that play has not yet grown.
const PARTS_IN_ORDER = { backups, notices, growth, throughput, drawing, imports }
for (const [name, part] of Object.entries(PARTS_IN_ORDER)) {
  if (values.only?.split(',').includes(name) ?? true) await part()
}
for (const archive of archives.values()) await archive.close()
process.exit()
