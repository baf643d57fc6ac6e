import { describe, expect, test } from 'vitest'
import { PRESENCE } from '../../src/support/live.js'
import { skipToNextPoll, useBrowser } from '../support/browser.js'
import { useClub } from '../support/club.js'
import { OPENING } from '../support/games.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('pages that follow their games', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)
  const moveIn = ({ path, players }) => players[0].post(`${path}/moves`, { turn: 1, move: OPENING })

  test('a move shows with no request, and its notice waits until the tab is closed', async () => {
    const game = await club.game()
    const [anna, boris] = game.players
    const home = await visit(boris, '/')
    const page = await visit(boris, game.path)
    await expect.poll(() => club.db.presence.count()).toBe(1)
    const letters = (await club.lettersTo(boris)).length
    const pagesFetched = []
    page.on('request', (request) => request.url().includes(`${game.id}?`) && pagesFetched.push(1))

    await moveIn(game)
    await page.locator('#move-form').waitFor()
    expect(await page.title()).toMatch(/^\(1\) Your move · Aktsioner/)
    await home.locator('.mine a').waitFor()
    expect([await home.title(), pagesFetched]).toEqual(['(1) My games · Gameblank', []])

    const blue = page.locator('input[name="before.blue"]')
    await blue.fill('0')
    await anna.post(`${game.path}/talk`, { text: 'Take your time' })
    await page.getByText('Take your time').waitFor()
    expect(await blue.inputValue()).toBe('0')
    expect(await blue.evaluate((input) => input === document.activeElement)).toBe(true)

    // The offer itself is far above the field, out of sight.
    await anna.post(`${game.path}/draw`)
    await page.locator('#connection').getByText('offers a draw').waitFor()
    await page.getByRole('link', { name: 'Show', exact: true }).click()
    await page.locator('.unseen-news').waitFor({ state: 'detached' })

    expect(await club.lettersTo(boris)).toHaveLength(letters)
    await page.close()
    await club.pass(PRESENCE.lasts)
    const later = (await club.lettersTo(boris)).slice(letters)
    expect(later.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^Your move/))
  })

  test('seven tabs all load and keep up, though a host has only six connections', async () => {
    const game = await club.game()
    const first = await visit(game.players[1], '/')
    const tabs = [first]
    while (tabs.length < 7) {
      tabs.push(await first.context().newPage())
      await tabs.at(-1).goto('/')
    }
    await moveIn(game)
    for (const tab of tabs) await tab.locator('.mine a').waitFor()
  })

  test('a page polls where a proxy holds its stream', async () => {
    const game = await club.game()
    const page = await visit(null, '/rules', { ownsClock: true })
    await page.route('**/events?*', () => {})
    await page.goto(game.path)
    await moveIn(game)
    await skipToNextPoll(page)
    await page.locator('.news').waitFor()
  })
})
