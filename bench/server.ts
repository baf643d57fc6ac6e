/** The server's speed, as ratios within one run, on a PostgreSQL of its own. docs/figures.md has the method. */
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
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
import { playAll, quantile, residentMegabytes, timed } from './support/load.js'

const { values } = parseArgs({ options: { only: { type: 'string' } } })
const [SMALL, LARGE] = [10_000, 100_000]
const CLIENTS = 32

const [cluster, folder] = [await startCluster(), scratchFolder()]
const archives = new Map<number, Archive>()

async function archiveOf(games: number): Promise<Archive> {
  const archive =
    archives.get(games) ??
    (await buildArchive(await cluster.createDatabase(`games${games}`), games))
  archives.set(games, archive)
  return archive
}

/** Warmed up. Without `SMTP_URL`, notices are only queued. */
async function serve(archive: Archive, more: Variables = {}): Promise<ServerProcess> {
  const usual = { DATABASE_URL: archive.url, JWT_SECRET, RATE_LIMIT: 'off', BACKUP_KEEP: '0' }
  const server = await startServerProcess(
    { ...usual, SEND_LETTERS: more.SMTP_URL ? 'on' : 'off', ...more },
    folder,
  )
  if (!more.SMTP_URL) await playAll(server.url, await archive.start(2 * CLIENTS), CLIENTS)
  return server
}

const report = (what: string, figures: string, target: string): void =>
  console.log(`${what}: ${figures} (target: ${target})`)
const against = (one: number, other: number, unit: string): string =>
  `${one.toFixed(1)} against ${other.toFixed(1)} ${unit}, ratio ${(one / other).toFixed(2)}`

async function notices(): Promise<void> {
  const [archive, mail] = [await archiveOf(SMALL), await new MailCatcher().start()]
  const server = await serve(archive, {
    SMTP_URL: mail.url,
    MAIL_REPLY_ADDRESS: 'move@club.example',
  })
  const games = await archive.start(40)
  const sentAt = new Map<string | undefined, number[]>()
  const delays: number[] = []
  mail.take = ({ text = '' }) =>
    delays.push(performance.now() - Number(sentAt.get(/\d+-A/.exec(text)?.[0])?.shift()))
  const moves = Array.from({ length: 600 }, (_, at) =>
    itemAt(itemAt(games, at), Math.floor(at / games.length)),
  )
  for (const move of moves) {
    const id = /\d+-A/.exec(move.path)?.[0]
    sentAt.set(id, [...(sentAt.get(id) ?? []), performance.now()])
    await Promise.all([timed(server.url, move), sleep(100)])
  }
  for (let waited = 0; delays.length < moves.length && waited < 600; waited++) await sleep(100)
  await server.stop()
  await mail.stop()
  report(
    `From a move to its notice, ${delays.length} of ${moves.length}`,
    `p95 ${quantile(delays, 0.95).toFixed(0)} ms`,
    'under 2000',
  )
}

async function growth(): Promise<void> {
  const sides: { url: string; moves: Request[]; token: string; stop(): unknown }[] = []
  for (const archive of [await archiveOf(LARGE), await archiveOf(SMALL)]) {
    const { url, stop } = await serve(archive)
    sides.push({ url, stop, moves: (await archive.start(40)).flat(), token: archive.regular.token })
  }
  const paths = {
    Move: '',
    'My games': '/api/v1/me/games',
    'Archive page': '/archive',
    Leaderboard: '/api/v1/ratings/aktsioner',
  }
  for (const [what, path] of Object.entries(paths)) {
    const times = sides.map((): number[] => [])
    for (let round = 0; round < 600; round++) {
      for (const [at, { url, moves, token }] of sides.entries())
        itemAt(times, at).push(await timed(url, path ? { path, token } : itemAt(moves, round)))
    }
    const [large = 0, small = 0] = times.map((each) => quantile(each.slice(100), 0.5))
    report(`${what}, at ${LARGE} games and ${SMALL}`, against(large, small, 'ms'), 'at most 1.3')
  }
  for (const { stop } of sides) await stop()
}

async function backups(): Promise<void> {
  const measure = async (
    DATABASE_URL: string,
    ...args: string[]
  ): Promise<{ seconds: number; peak: number }> => {
    const [began, command] = [performance.now(), run(args, { DATABASE_URL }, folder)]
    let peak = 0
    const watching = setInterval(() => {
      peak = Math.max(peak, residentMegabytes(command.pid))
    }, 250)
    const [code] = await command.exit.finally(() => clearInterval(watching))
    if (code !== 0) throw new Error(command.output)
    return { seconds: (performance.now() - began) / 1000, peak }
  }
  for (const what of ['backup', 'restore']) {
    const results: { seconds: number; peak: number }[] = []
    for (const games of [LARGE, SMALL]) {
      const url =
        what === 'backup'
          ? (await archiveOf(games)).url
          : await cluster.createDatabase(`copy${games}`)
      results.push(await measure(url, what, join(folder, `${games}.jsonl.gz`)))
    }
    const [large, small] = [itemAt(results, 0), itemAt(results, 1)]
    const figures = `${against(large.seconds, small.seconds, 's')}; ${against(large.peak, small.peak, 'MB')}`
    report(`gameblank ${what}, ten times the games`, figures, 'at most 12; flat')
  }
}

async function throughput(): Promise<void> {
  const archive = await archiveOf(SMALL)
  const child = fork(new URL('support/bare-route.ts', import.meta.url), [archive.url])
  const [[bareUrl], server] = await Promise.all([once(child, 'message'), serve(archive)])
  const rates: [number[], number[]] = [[], []]
  for (let round = 0; round < 6; round++) {
    const games = await archive.start(5 * CLIENTS)
    for (const [at, url] of [server.url, bareUrl].entries()) {
      const began = performance.now()
      const { length } = await playAll(url, games, CLIENTS)
      itemAt(rates, at).push((1000 * length) / (performance.now() - began))
    }
  }
  child.disconnect()
  await server.stop()
  const [ours = 0, bare = 0] = rates.map((each) => quantile(each.slice(1), 0.5))
  report('Committed moves and the bare route', against(ours, bare, 'a second'), 'at least 0.33')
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
    report(`p99 of moves while ${name}`, against(p99(name), p99('quiet'), 'ms'), 'at most 2')
}

async function memory(): Promise<void> {
  const [archive, mail] = [await archiveOf(SMALL), await new MailCatcher().start()]
  mail.take = () => {}
  const server = await serve(archive, { SMTP_URL: mail.url })
  const sizes: string[] = []
  for (let tenth = 0; tenth < 10; tenth++) {
    for (let moves = 0; moves < 10_000; )
      moves += (await playAll(server.url, await archive.start(250), CLIENTS)).length
    sizes.push(residentMegabytes(server.pid).toFixed(0))
  }
  await server.stop()
  await mail.stop()
  report(
    'Resident memory after each 10,000 moves',
    `${sizes.join(', ')} MB`,
    'under 400, and level',
  )
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`)
// In this order: notices need an empty outbox, and backups need archives that play has not yet grown.
for (const [name, part] of Object.entries({
  backups,
  notices,
  growth,
  throughput,
  drawing,
  memory,
})) {
  if (values.only?.split(',').includes(name) ?? true) await part()
}
for (const archive of archives.values()) await archive.close()
process.exit()
