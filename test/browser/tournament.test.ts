import { describe, expect, test } from 'vitest'
import { expectUsable, openUsable, press, textOf, useBrowser } from '../support/browser.js'
import { useClub } from '../support/club.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('a tournament in a browser', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)

  test('is announced with its expected finish, entered, started and ruled on', async () => {
    const [organiser, anna] = [await club.enrol(), await club.enrol({ name: '<i>Anna' })]
    const page = await visit(organiser, '/tournaments/new')
    await page.getByLabel("The tournament's name").fill('<b>Cup')
    // Seven rounds of 20 days from 28 September, and then all rounds at once.
    expect(await textOf(page, '#finish')).toContain('15 Feb 2027')
    await page.getByLabel('Play all rounds').check()
    await expect.poll(() => textOf(page, '#finish')).toContain('18 Oct 2026')
    await page.getByLabel('Players to invite').fill(`${anna.name}, ${organiser.name}`)
    await expectUsable(page)
    await press(page, 'Announce the tournament')

    const guest = await visit(anna, '/')
    await guest.getByRole('link', { name: '<b>Cup' }).click()
    await press(guest, 'Enter the tournament')
    await guest.getByText('Entered: 2').waitFor()
    await page.locator('#start summary').click()
    await page.locator('#start button').click()
    await press(page, 'Start now')
    await page.locator('#rule summary').click()
    await page.locator('#rule [name=game]').selectOption({ index: 1 })
    await page.locator('#rule button').click()
    await page.getByLabel('Winner').selectOption({ index: 1 })
    await page.locator('#rule button').click()
    await page.getByText('Nothing has been done yet').waitFor()
    await expectUsable(page)
    await press(page, 'Rule on a result')
    await page.locator('#record').waitFor()
    await expectUsable(page)
    const hint = page.getByText('The table scrolls sideways').first()
    await hint.waitFor()
    await page.setViewportSize({ width: 700, height: 700 })
    await hint.waitFor({ state: 'hidden' })
    await page.setViewportSize({ width: 360, height: 700 })
    await page.getByRole('link', { name: '1:0' }).first().click()
    await page.getByRole('heading', { name: 'Aktsioner: match 1' }).waitFor()
    await page.goto('/ratings')
    expect(page.url()).toMatch(/\/ratings\/aktsioner$/)
    await anna.post('/games/1-B/resign')
    await club.server.catchUp()
    for (const path of [
      '/sets/1',
      '/games/1-C',
      '/tournaments',
      '/ratings/aktsioner',
      `/players/${organiser.name}`,
    ]) {
      await openUsable(page, path)
      expect(await textOf(page), path).toContain(path === '/tournaments' ? '<b>Cup' : anna.name)
    }
  })

  test("the keeper's desk can be used on a phone", async () => {
    const keeper = await club.enrol({ language: 'ru' })
    await club.db.account.updateMany({ where: { name: keeper.name }, data: { isKeeper: true } })
    await keeper.post('/reports', { kind: 'name', name: '<i>Anna' })
    await keeper.send('PUT', '/keeper/announcement', { ru: 'Объявление' })
    const page = await visit(keeper, '/keeper')
    for (const path of ['', '/health', '/members', '/members/4', '/reports', '/settings', '/log']) {
      await openUsable(page, `/keeper${path}`)
      expect(await textOf(page)).toContain('Настройки клуба')
    }
  })
})
