import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { tokenIn } from '../scripts/support/mail-catcher.js'
import { useClub } from './support/club.js'
import { chromiumPath } from './support/needs.js'

describe.skipIf(!chromiumPath)('in a browser as wide as a phone', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const errors = []
  let browser: Browser
  let page: Page
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath })
    page = await browser.newPage({ viewport: { width: 360, height: 700 }, locale: 'ru' })
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  })
  afterAll(() => browser.close())

  const open = (path) => page.goto(club.server.url + path)
  const width = () => page.evaluate(() => document.documentElement.scrollWidth)

  test('the links in letters act only when their button is pressed', async () => {
    const anna = await club.enrol({ confirmed: false })
    await open(`/confirm?token=${tokenIn(await club.lastLetterTo(anna))}`)
    expect((await anna.get('/me')).body.confirmed).toBe(false)
    await page.getByRole('button').click()
    await page.getByText('Адрес подтверждён').waitFor()

    await club.guest.post('/accounts/reset', { login: anna.name })
    await open(`/reset?token=${tokenIn(await club.lastLetterTo(anna))}`)
    await page.getByLabel('Новый пароль').fill('новый пароль')
    await page.getByRole('button').click()
    await page.getByText('Пароль изменён').waitFor()
    expect((await club.guest.post('/sessions', { login: anna.name, password: 'новый пароль' })).status).toBe(200)
    expect((await fetch(page.url())).status).toBe(400)
  })

  test('a game and its notice fit the screen, with names as text', async () => {
    const name = `<b>${'Щ'.repeat(33)}</b>`
    const game = await club.game({ players: [await club.enrol({ name }), await club.enrol()] })
    await club.play(game, 3)
    await open('/')
    await page.getByRole('link', { name: game.id }).click()
    await page.getByRole('region').waitFor()
    expect([await width(), await page.innerText('main')]).toEqual([360, expect.stringContaining(name)])
    await page.setContent((await club.lastLetterTo(game.players[1])).html)
    expect([await width(), await page.innerText('body')]).toEqual([360, expect.stringContaining(name)])
  })

  test('the API has a page that lists its routes', async () => {
    await open('/api/v1/docs')
    await page.getByText('Make a move').click()
    await page.getByText('Safe to repeat').waitFor()
    expect(errors).toEqual([])
  })
})
