import { describe, expect, test } from 'vitest'
import { tokenIn } from '../../scripts/support/mail-catcher.js'
import { RULESET_IDS } from '../../src/rules/catalogue.js'
import { openUsable, press, textOf, useBrowser } from '../support/browser.js'
import { useClub } from '../support/club.js'
import { chromiumPath } from '../support/needs.js'

describe.skipIf(!chromiumPath)('pages in a browser as wide as a phone', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)

  test('the links in letters act only when their button is pressed', async () => {
    const anna = await club.enrol({ confirmed: false })
    const page = await visit(null, `/confirm?token=${tokenIn(await club.lastLetterTo(anna))}`, {
      locale: 'ru',
    })
    expect((await anna.get('/me')).body.confirmed).toBe(false)
    await page.getByRole('button').click()
    await page.getByText('Адрес подтверждён').waitFor()

    await club.guest.post('/accounts/reset', { login: anna.name })
    const link = `/reset?token=${tokenIn(await club.lastLetterTo(anna))}`
    await openUsable(page, link)
    await page.getByLabel('Пароль').fill('новый пароль')
    await page.getByRole('button').click()
    await page.getByText('Your password is saved').waitFor()
    expect(
      (await club.guest.post('/sessions', { login: anna.name, password: 'новый пароль' })).status,
    ).toBe(200)
    expect((await page.goto(link)).status()).toBe(400)
  })

  test('every page fits, passes axe, and shows markup as text', { timeout: 300_000 }, async () => {
    const name = `<b>"'&{x}${'Щ'.repeat(27)}</b>`
    const said = '<img src=x onerror=alert(1)></textarea><script>alert(2)</script>'
    const players = [await club.enrol({ name, language: 'ru' }), await club.enrol()]
    const [finished, running] = [await club.game({ players }), await club.game({ players })]
    await club.play(finished)
    await club.play(running, 3)
    await players[0].post(`${running.path}/talk`, { text: said })
    await players[0].send('PUT', `${running.path}/notes`, { text: said })
    await players[0].post(`${running.path}/draw`)
    const invited = await club.invite(players)

    const named = [
      '/',
      '/archive',
      `/players/${encodeURIComponent(name)}`,
      finished.path,
      invited.path,
      running.path,
    ]
    const page = await visit(players[0], 'about:blank')
    for (const path of [
      '/settings',
      '/tokens',
      '/delete-account',
      '/new',
      ...RULESET_IDS.map((id) => `/rules/${id}`),
      ...named,
    ]) {
      await openUsable(page, path)
      if (named.includes(path)) expect(await textOf(page), path).toContain(name)
    }
    expect([await textOf(page, '#talk .talk'), await page.inputValue('#own-notes')]).toEqual([
      expect.stringContaining(said),
      said,
    ])

    const stranger = await visit(null, 'about:blank')
    await openUsable(stranger, '/nowhere', 404)
    for (const path of ['/', '/sign-up', '/sign-in', '/forgot', running.path]) {
      await openUsable(stranger, path)
    }
    // An onlooker sees the game, but neither the players' talk nor their notes.
    expect(await textOf(stranger)).toContain(name)
    expect(await stranger.content()).not.toContain('onerror')

    const letter = await visit(null, 'about:blank')
    await letter.setContent(
      (await club.lettersTo(players[1])).findLast(({ html }) => html.includes('<table')).html,
    )
    expect(await textOf(letter, 'body')).toContain(name)
    expect(await letter.evaluate(() => document.documentElement.scrollWidth)).toBe(360)
  })

  test('settings are saved, and a refused form keeps what was entered', async () => {
    const anna = await club.enrol()
    const page = await visit(anna, '/new')
    await page.getByLabel('Broker').check()
    await page.getByLabel('Opponents').fill('nobody <here>')
    await press(page, 'Propose the game')
    expect(await textOf(page, '[role=alert]')).toContain('nobody <here>')
    expect([
      await page.getByLabel('Broker').isChecked(),
      await page.inputValue('[name=opponents]'),
    ]).toEqual([true, 'nobody <here>'])

    await page.goto('/settings')
    await page.getByLabel('Time zone').selectOption('Asia/Omsk')
    await page.getByLabel('Language').selectOption('ru')
    await press(page, 'Save')
    await page.getByRole('heading', { name: 'Настройки' }).waitFor()
    expect((await anna.get('/me')).body).toMatchObject({
      language: 'ru',
      timeZone: 'Asia/Omsk',
      holdMoves: true,
    })
  })

  test('the API has a page that lists its routes', async () => {
    const page = await visit(null, '/api/v1/docs')
    await page.getByText('Sign up; a letter asks').click()
    await expect.poll(() => textOf(page, 'body')).toContain('name-taken')
  })
})
