import { readFileSync } from 'node:fs'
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
import { PASSWORD, useClub } from '../support/club.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('taking a game apart in a browser', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)

  test('a file is imported, mended, analysed, given a variation and copied', async () => {
    const anna = await club.enrol()
    const page = await visit(anna, '/import', {
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    const text = readFileSync('templates/sample-game.txt', 'utf8')
      .replace(/^(Result|Scores).*\n/gm, '')
      .replace(/^3\.1[\s\S]*/m, '')
    await page.setInputFiles('[name=file]', {
      name: 'old.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(text.replace('2.1 ', '2.1 9'), 'utf16le'),
    })
    await page.context().clearCookies({ name: 'session' })
    await press(page, 'Import')
    await page.getByLabel('Name or e-mail').fill(anna.name)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Sign in')
    expect(await textOf(page, '[role=alert]')).toMatch(/^Line \d+, turn 2.1: /)
    expect(page.url()).toMatch(/\/import$/)
    await expectUsable(page)
    await page.goto('/import')
    await page.fill('[name=text]', (await page.inputValue('[name=text]')).replace('2.1 9', '2.1 '))
    await press(page, 'Import')
    await press(page, 'Analyse the game')
    await page.locator('#analysis .chart').waitFor({ timeout: 60_000 })

    await page
      .getByRole('link', { name: /Open the variation|Try this move/ })
      .first()
      .click()
    await page.locator('#trial .turn').first().waitFor()
    await page.getByRole('link', { name: 'Ask the engine' }).click()
    expect(await textOf(page, '#advice')).toMatch(/^Chances: Анна .*%\)\. The engine would play /)
    await rulesLoaded(page)
    expect((await page.locator('#advice').boundingBox()).y).toBeLessThan(600)
    await page.goto('/games/old-1')

    await page.fill('#comment', '<b>[b]Safer')
    await page.getByRole('link', { name: 'One turn back' }).click()
    await page.getByText('3 of 4').waitFor()
    await page.getByRole('link', { name: 'Try another move' }).click()
    for (const mover of ['Анна', 'Boris']) {
      await page.getByRole('heading', { name: `${mover}: round 2` }).waitFor()
      for (const name of ['card', 'way']) {
        await page.locator(`[name=${name}]`).last().check()
        await settled(page)
      }
      await press(page, 'Add the move')
    }
    await page.getByRole('heading', { name: 'Анна: round 3' }).waitFor()
    await expectUsable(page)
    await press(page, 'Publish')
    await page.locator('.comments .turn').nth(1).waitFor()
    expect(await textOf(page, '.comments')).toMatch(/<b>\[b]Safer\s+Variation: 2.1 .*; 2.2 /)
    await expectUsable(page)
    expect(await page.inputValue('#comment')).toBe('')

    await page.getByRole('link', { name: 'PDF with notes' }).waitFor()
    await page.getByText('Copy for a forum').click()
    await page.getByLabel('From turn').selectOption('1.2')
    await press(page, 'Copy')
    await page.getByText('Copied.').waitFor()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /\[table].*\[\/table][\s\S]*［b］Safer/,
    )
    for (const end of ['share?as=png', 'embed?after=2']) {
      await openUsable(page, `/games/old-1/${end}`)
    }
  })

  test('one button starts a game with the bot', async () => {
    const page = await visit(await club.enrol(), '/')
    await press(page, '1, a beginner')
    await page.locator('#move-form').waitFor()
    expect(await textOf(page, '.plates')).toContain('Bot 1')
  })

  test('another seats all three bots, at any game', async () => {
    const page = await visit(await club.enrol(), '/')
    await page.selectOption('#bot select', 'business')
    await press(page, 'With all three bots')
    await page.locator('#move-form').waitFor()
    expect(await textOf(page, '.plates')).toMatch(/(?:Bot \d.*){3}/s)
  })
})
