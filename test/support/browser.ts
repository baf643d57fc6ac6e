import axe from 'axe-core'
import { type Browser, chromium } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { chromiumPath } from './needs.js'

/** Gives `visit`, which opens a phone-sized window of its own. Any console error or server error fails the test. */
export function useBrowser(club) {
  const errors = []
  let browser: Browser
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath })
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect([errors.splice(0), club.log.filter(({ level }) => level >= 50)]).toEqual([[], []])
  })
  afterAll(() => browser.close())

  return async function visit(player, path, options = {}) {
    const context = await browser.newContext({
      viewport: { width: 360, height: 700 },
      locale: 'en',
      baseURL: club.server.url,
      ...options,
    })
    context.setDefaultTimeout(20_000)
    if (player)
      await context.addCookies([{ name: 'session', value: player.token, url: club.server.url }])
    const page = await context.newPage()
    // Chromium logs the status of a page that refuses a form.
    const isRefusal = (message) =>
      /status of 4\d\d/.test(message.text()) && !message.location().url.includes('/assets/')
    page.on(
      'console',
      (message) => message.type() === 'error' && !isRefusal(message) && errors.push(message.text()),
    )
    page.on('pageerror', (error) => errors.push(error.message))
    await page.goto(path)
    return page
  }
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click()

/** Waits until the move form has caught up with what was entered. */
export const settled = (page) => page.locator('body:not(.busy)').waitFor()

export const textOf = async (page, selector = 'main') =>
  (await page.innerText(selector)).replaceAll('\u00a0', ' ')

/** No sideways scrolling, and nothing serious for axe. */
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

export async function sendMove(page) {
  await settled(page)
  await page.locator('#verdict button').click()
  await page.locator('#move form[method=post] button').click()
  await page.locator('.done').waitFor()
}
