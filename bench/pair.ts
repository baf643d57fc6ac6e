/** Two phones on a slow link play a whole set by the pages. docs/figures.md has the method. */
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { chromium, type Page } from 'playwright-core'
import { Client } from '../scripts/support/client.js'
import { scratchFolder, startCluster } from '../scripts/support/cluster.js'
import { MailCatcher } from '../scripts/support/mail-catcher.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../scripts/support/members.js'
import { startServerProcess } from '../scripts/support/server-process.js'
import { openDatabase } from '../src/db/database.js'
import { MINUTE, SECOND } from '../src/support/time.js'
import { startSlowLink } from './support/slow-link.js'
import { quantile } from './support/statistics.js'

const { values } = parseArgs({
  options: {
    chromium: { type: 'string', default: '/usr/bin/chromium' },
    latency: { type: 'string', default: '400' },
    format: { type: 'string', default: '4x6' },
  },
})
const LATENCY = Number(values.latency)
const MOST_LETTERS = 6

/** Runs in each page. A change counts as shown once the frame that follows it has been painted. */
const STOPWATCH = `{
  const afterPaint = (note) => requestAnimationFrame(() => setTimeout(note))
  Object.assign(window, { taps: [], updates: [] })
  addEventListener('click', ({ target, timeStamp }) => {
    if (target.closest('#move-form')) afterPaint(() => taps.push(performance.now() - timeStamp))
  }, true)
  new MutationObserver(() => afterPaint(() => updates.push(Date.now())))
    .observe(document, { subtree: true, attributeFilter: ['data-version'] })
}`

const databaseUrl = await (await startCluster()).createDatabase('pair')
const mail = await new MailCatcher().start()
const settings = { DATABASE_URL: databaseUrl, JWT_SECRET, SMTP_URL: mail.url, BACKUP_KEEP: '0' }
const server = await startServerProcess(settings, scratchFolder())
const { db, close } = await openDatabase({ databaseUrl, dataDir: '' })
const members = await enrolMembers(db, 2)
const slowUrl = await startSlowLink(server.url, LATENCY)
const browser = await chromium.launch({ executablePath: values.chromium })
const taps: number[] = []
const delays: number[] = []

interface Player {
  readonly api: Client
  readonly page: Page
}

async function takePhone({ token }: Member): Promise<Player> {
  const viewport = { width: 360, height: 700 }
  const context = await browser.newContext({ viewport, baseURL: slowUrl })
  context.setDefaultTimeout(MINUTE)
  await context.addCookies([{ name: 'session', value: token, url: slowUrl }])
  await context.addInitScript(STOPWATCH)
  return { api: new Client(server.url, token), page: await context.newPage() }
}

/** Sells a share if there is one to sell, and plays the first card in the first way. */
async function makeMove(page: Page): Promise<void> {
  await page.locator('#move[data-drawn] #move-form').waitFor()
  const sell = page.locator('#move-form button[name=set]:not([aria-disabled])', { hasText: '−' })
  if (await sell.first().isVisible()) await sell.first().click()
  await page.locator('input[name=card]').first().check()
  await page.locator('input[name=way]').first().check()
  await page.locator('#verdict button').click()
  await page.locator('#send-move button').click()
  await page.locator('#send-move').waitFor({ state: 'detached' })
}

/** The event's time is read just before its commit, so the delay is if anything too long. */
async function delayOn(page: Page): Promise<number> {
  const { at } = await db.gameEvent.findFirstOrThrow({ orderBy: { at: 'desc' } })
  const shownAt = await page.waitForFunction(`updates.find((time) => time > ${at.getTime()})`)
  return Number(await shownAt.jsonValue()) - at.getTime()
}

async function playGame(path: string, players: readonly Player[]): Promise<void> {
  for (;;) {
    const { status, awaitsYou } = (await itemAt(players, 0).api.get(path)).body
    if (status !== 'running') break
    const mover = awaitsYou ? 0 : 1
    await makeMove(itemAt(players, mover).page)
    delays.push(await delayOn(itemAt(players, mover + 1).page))
  }
  for (const { page } of players) taps.push(...(await page.evaluate<number[]>('taps')))
}

async function playSet(players: readonly Player[]): Promise<string[]> {
  const [host, guest] = [itemAt(players, 0), itemAt(players, 1)]
  const opponents = [itemAt(members, 1).name]
  const terms = { game: 'aktsioner', opponents, games: 'set', options: { format: values.format } }
  const { set } = (await host.api.post('/games', terms)).body
  const ids = ['A', 'B'].map((letter) => `${set.number}-${letter}`)
  for (const id of ids) {
    await Promise.all(players.map(({ page }) => page.goto(`/games/${id}`)))
    if (id === ids[0]) await guest.page.getByRole('button', { name: 'Accept and play' }).click()
    await guest.page.locator('#position').waitFor()
    await playGame(`/games/${id}`, players)
  }
  return ids
}

function spread(times: readonly number[]): string {
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => quantile(times, share).toFixed(0))
  return `median ${median}, p95 ${p95}, longest ${longest} ms, of ${times.length}`
}

try {
  const ids = await playSet(await Promise.all(members.map(takePhone)))
  await browser.close()
  const waiting = { runAt: { not: null }, accountId: { not: null } }
  do await sleep(3 * SECOND)
  while ((await db.job.count({ where: waiting })) > 0)

  const letters = ids.map(
    (id) => mail.letters.filter(({ subject }) => subject?.includes(id)).length,
  )
  console.log(`From a tap to its answer: ${spread(taps)}`)
  console.log(`From a commit to the other screen, ${LATENCY} ms away: ${spread(delays)}`)
  console.log(`Letters to the pair, by game: ${letters.join(', ')}; ${mail.letters.length} in all`)
  if (Math.max(...letters) > MOST_LETTERS) process.exitCode = 1
} finally {
  await browser.close()
  await server.stop()
  await Promise.all([close(), mail.stop()])
}
process.exit()
