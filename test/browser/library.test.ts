import { describe, expect, test } from 'vitest'
import {
  expectUsable,
  openUsable,
  press,
  rulesLoaded,
  settled,
  textOf,
  useBrowser,
} from '../support/browser.js'
import { useClub } from '../support/club.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('the library in a browser as wide as a phone', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)
  const follow = (page, name) => page.getByRole('link', { name, exact: true }).click()

  async function addMove(page, heading) {
    await page.getByRole('heading', { name: heading }).waitFor()
    await rulesLoaded(page)
    for (const name of ['card', 'way']) {
      await page.locator(`[name=${name}]`).last().check()
      await settled(page)
    }
    await press(page, 'Add the move')
  }

  test('an example of three rows is set up, commented on and copied', async () => {
    const page = await visit(await club.enrol(), '/', {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    await follow(page, 'Theory')
    await follow(page, 'New study')
    await page.getByLabel("The study's title").fill('<i>Example')
    await page.selectOption('[name=round]', '4')
    await page.selectOption('[name=price-yellow]', '40')
    for (const colour of ['blue', 'red', 'yellow', 'green'])
      await page.fill(`[name=shares-1-${colour}]`, '')
    await press(page, 'Go on to the moves')
    expect(await textOf(page, '[role=alert]')).toContain('Player 1 has no shares')
    await expectUsable(page)
    await page.fill('[name=shares-1-red]', '12')
    await press(page, 'Go on to the moves')

    for (const heading of ['Player 1: round 4', 'Player 2: round 4', 'Player 1: round 5'])
      await addMove(page, heading)
    await page.getByRole('heading', { name: 'Player 2: round 5' }).waitFor()
    await press(page, 'Save the moves')
    await page.fill('#comment', 'The point')
    await page.getByLabel('A mark for the move').selectOption('!!')
    await page.locator('#new-comment button').click()
    await page.locator('.comments li').waitFor()
    expect(await page.locator('.blank .turn').last().innerText()).toContain('!!')
    await expectUsable(page)
    await page.getByText('Copy for a forum').click()
    await press(page, 'Copy')
    await page.getByText('Copied.').waitFor()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /Position.*!!.*The point/s,
    )

    await follow(page, 'Try another move')
    await addMove(page, 'Player 1: round 5')
    await page.getByRole('heading', { name: 'Player 2: round 5' }).waitFor()
    await page.locator('#new-comment button').click()
    await follow(page, 'Continue the variation')
    await addMove(page, 'Player 2: round 5')
    await page.getByRole('heading', { name: 'Player 1: round 6' }).waitFor()
    await page.locator('#new-comment button').click()
    await page.locator('.steps').waitFor()
    expect((await textOf(page, '.comments')).match(/Variation: .*/g)).toEqual([
      expect.stringMatching(/5\.1 .*; 5\.2 /),
    ])

    await page.locator('#erase-1 summary').click()
    await page.locator('#erase-1').getByRole('button', { name: 'Yes, delete it' }).click()
    await page.locator('#comment-1').waitFor({ state: 'detached' })
    for (const path of ['/studies', '/studies/1', '/explorer', '/explorer/cards'])
      await openUsable(page, path)
  })
})
