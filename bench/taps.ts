/** How soon the move form answers a tap, and what its page weighs. docs/figures.md has the method. */
import { parseArgs } from 'node:util'
import { chromium, type Page } from 'playwright-core'
import { z } from 'zod'
import { Client } from '../scripts/support/client.js'
import { scratchFolder, startCluster } from '../scripts/support/cluster.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../scripts/support/members.js'
import { startServerProcess } from '../scripts/support/server-process.js'
import { openDatabase } from '../src/db/database.js'
import { RULESET_IDS } from '../src/rules/catalogue.js'
import { quantile } from './support/statistics.js'

const { values } = parseArgs({
  options: {
    chromium: { type: 'string', default: '/usr/bin/chromium' },
    turns: { type: 'string', default: '12' },
    slowdown: { type: 'string', default: '4' },
  },
})
const FEWEST_TAPS = 8
const MOST_TAPS = 60

/** Taps the control of this number, and gives the time until the page is laid out anew. */
const timeTap = (number: number): string => `{
  const controls = [...document.querySelectorAll(
    '#move details[open] :is([name=set]:not([aria-disabled]), [type=radio]:not(:checked))')]
  const start = performance.now()
  controls[${number} % controls.length]?.click()
  document.body.getBoundingClientRect()
  performance.now() - start
}`

/** Chromium takes the icon from its cache again at each change of address, so it is left out. */
const BYTES_LOADED = `performance.getEntries()
  .filter(({ name, encodedBodySize }) => encodedBodySize && !/woff2$|svg$/.test(name))
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)`

const stateSchema = z.object({ id: z.string(), turn: z.int(), awaitsYou: z.boolean() })

const cluster = await startCluster()
const databaseUrl = await cluster.createDatabase('taps')
const server = await startServerProcess(
  { DATABASE_URL: databaseUrl, JWT_SECRET, RATE_LIMIT: 'off', SEND_LETTERS: 'off' },
  scratchFolder(),
)
const database = await openDatabase({ databaseUrl, dataDir: '' })
const members = await enrolMembers(database.db, 2)
await database.close()
const browser = await chromium.launch({ executablePath: values.chromium })

interface Player {
  readonly api: Client
  readonly page: Page
}

async function takePhone({ token }: Member): Promise<Player> {
  const context = await browser.newContext({ viewport: { width: 360, height: 700 } })
  await context.addCookies([{ name: 'session', value: token, url: server.url }])
  const page = await context.newPage()
  const devtools = await context.newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: Number(values.slowdown) })
  return { api: new Client(server.url, token), page }
}

/** Taps here and there until the form holds a legal move, and gives that move if it does. */
async function enterSomeMove(page: Page, times: number[]): Promise<string | undefined> {
  await page.locator('#move[data-drawn]').waitFor()
  for (let taps = 1; taps <= MOST_TAPS; taps++) {
    times.push(await page.evaluate<number>(timeTap(times.length * 7919)))
    const [move] = await page.locator('#verdict .notation').allTextContents()
    if (move && taps >= FEWEST_TAPS) return move
  }
  return undefined
}

async function measure(game: string, players: readonly Player[]): Promise<string> {
  const opponents = [itemAt(members, 1).name]
  const created = await itemAt(players, 0).api.post('/games', { game, opponents })
  const path = `/games/${stateSchema.pick({ id: true }).parse(created.body).id}`
  await itemAt(players, 1).api.post(`${path}/accept`)
  const times: number[] = []
  let bytes = 0
  for (let index = 0; index < Number(values.turns); index++) {
    const { api, page } = itemAt(players, index)
    const { turn, awaitsYou } = stateSchema.parse((await api.get(path)).body)
    if (!awaitsYou) continue
    await page.goto(`${server.url}${path}?lang=ru`)
    const move = await enterSomeMove(page, times)
    bytes = Math.max(bytes, await page.evaluate<number>(BYTES_LOADED))
    if (move) await api.post(`${path}/moves`, { turn, move })
  }
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(1))
  const speed = `${times.length} taps, median ${median}, p95 ${p95}, longest ${longest} ms`
  return `${game}: ${speed}; page ${(bytes / 1000).toFixed(1)} kB`
}

try {
  const players = await Promise.all(members.map(takePhone))
  for (const game of RULESET_IDS) console.log(await measure(game, players))
} finally {
  await browser.close()
  await server.stop()
}
