import axe from 'axe-core'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { chromiumPath } from './needs.js'

const PHONE = { width: 360, height: 700 }
/** How often the site's script asks whether a game has changed. */
const POLL_MS = 4000

/** Chromium logs a refused form and a lost connection, which are no errors of ours. */
const isRefusal = (message) =>
  /status of 4\d\d|ERR_INTERNET_DISCONNECTED/.test(message.text()) &&
  !message.location().url.includes('/assets/')

function collectErrors(page, errors) {
  page.on('console', (message) => {
    if (message.type() === 'error' && !isRefusal(message)) errors.push(message.text())
  })
  page.on('pageerror', (error) => errors.push(error.message))
}

/**
 * Gives `visit`, which opens a phone-sized window of its own. An error in the browser's console or
 * the server's log fails the test. A window that `ownsClock` can `skipToNextPoll`.
 */
export function useBrowser(club) {
  const errors = []
  let browser: Browser
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath })
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    const serverErrors = club.log.splice(0).filter(({ level }) => level >= 50)
    expect([...errors.splice(0), ...serverErrors]).toEqual([])
  })
  afterAll(() => browser.close())

  return async function visit(player, path, { ownsClock = false, ...options } = {}) {
    const context = await browser.newContext({
      viewport: PHONE,
      locale: 'en',
      baseURL: club.server.url,
      ...options,
    })
    context.setDefaultTimeout(20_000)
    if (player) {
      await context.addCookies([{ name: 'session', value: player.token, url: club.server.url }])
    }
    if (ownsClock) await context.clock.install()
    const page = await context.newPage()
    collectErrors(page, errors)
    await page.goto(path)
    return page
  }
}

export async function skipToNextPoll(page) {
  await page.waitForLoadState()
  await page.clock.fastForward(POLL_MS)
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

/** Waits until the move form has caught up with what was entered. */
export const settled = (page) => page.locator('[aria-busy]').waitFor({ state: 'detached' })

/** Waits until the game's rules have loaded, and draw the move form. */
export const rulesLoaded = (page) => page.locator('#move[data-drawn]').waitFor()

export const textOf = async (page, selector = 'main') =>
  (await page.innerText(selector)).replaceAll('\u00a0', ' ')

/** The page does not scroll sideways, and axe finds nothing serious in it. */
export async function expectUsable(page) {
  await page.waitForLoadState()
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(
    'axe.run({ resultTypes: ["violations"], preload: false })',
  )
  const serious = violations
    .filter(({ impact }) => ['serious', 'critical'].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
  expect({ url: page.url(), serious, overflow }).toEqual({
    url: page.url(),
    serious: [],
    overflow: 0,
  })
}

/** Opens a page and checks it. A redirect or an error page does not pass for the page itself. */
export async function openUsable(page, path, status = 200) {
  const response = await page.goto(path)
  const isRedirected = response.request().redirectedFrom() !== null
  expect([response.status(), isRedirected], path).toEqual([status, false])
  await expectUsable(page)
}

export async function sendMove(page) {
  await settled(page)
  await page.locator('#verdict button').click()
  await page.locator('#move form[method=post] button').click()
  await page.locator('.done').waitFor()
}
