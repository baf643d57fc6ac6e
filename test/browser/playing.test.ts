import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { Client } from '../../scripts/support/client.js'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import {
  expectUsable,
  press,
  rulesLoaded,
  sendMove,
  settled,
  textOf,
  useBrowser,
} from '../support/browser.js'
import { PASSWORD, useClub } from '../support/club.js'
import { ANSWER, HANDS, OPENING } from '../support/games.js'
import { chromiumPath } from '../support/needs.js'
import { pdfText } from '../support/pdf.js'

const COLOURS = { b: 'blue', r: 'red', y: 'yellow', g: 'green' }
const field = (page, name) => page.locator(`[id="field-${name}"]`)
const count = (page, name) => page.locator(`input[name="${name}"]`)

async function choose(page, name, value = undefined) {
  const withValue = value ? `[value="${value}"]` : ''
  await page.locator(`input[name="${name}"]${withValue}`).first().click()
}

async function pressIn(page, name, label) {
  await field(page, name).getByRole('button', { name: label, exact: true }).click()
}

/** Fills in a holding such as `3b 1y`, before or after the card. */
async function enterHolding(page, when, holding) {
  for (const [letter, colour] of Object.entries(COLOURS)) {
    const shares = new RegExp(`(\\d+)${letter}`).exec(holding)?.[1] ?? '0'
    await count(page, `${when}.${colour}`).fill(shares)
  }
}

/** Enters a canonical move, control by control. In the last round a move is only a card. */
async function enter(page, move) {
  const [before, play, after] = move.includes(' / ') ? move.split(' / ') : [null, move, null]
  await rulesLoaded(page)
  if (before) await enterHolding(page, 'before', before)
  await choose(page, 'card', play.split(' ')[0])
  await choose(page, 'way', play)
  if (after) await enterHolding(page, 'after', after)
}

/** The move section as it stands, and as the server draws it for the same address. */
const bothDrawings = (page) =>
  page.evaluate(async () => {
    const html = await (await fetch(location.href)).text()
    return [document, new DOMParser().parseFromString(html, 'text/html')].map((each) => {
      const section = each.getElementById('move')
      const controls = [...section.querySelectorAll('input:not([type=hidden]), button')]
      const states = controls.map(({ name, value, checked, placeholder, max }) =>
        [name, value, checked, placeholder, max].join(),
      )
      return { text: section.textContent, states }
    })
  })

/** The taps ask the server for nothing, and yet leave the form just as it would draw it. */
async function expectInstant(page, taps) {
  await rulesLoaded(page)
  const asked = []
  // The page also follows the game, and Chromium takes its fonts and icon when it sees fit.
  const note = (request) => {
    const isUnrelated = /\/(version|events|presence|live)\b|\.(woff2|svg)$/.test(request.url())
    if (!isUnrelated) asked.push(request.url())
  }
  page.on('request', note)
  await taps(page)
  await settled(page)
  page.off('request', note)
  expect(asked).toEqual([])
  const [own, servers] = await bothDrawings(page)
  expect(own).toEqual(servers)
}

describe.skipIf(!chromiumPath)('playing in a browser as wide as a phone', () => {
  const club = useClub({ PUBLIC_URL: '' })
  const visit = useBrowser(club)
  const movesOf = async ({ path, players }) =>
    (await players[0].get(path)).body.moves.map(({ text }) => text)

  const regulars = []
  beforeAll(async () => {
    regulars.push(await club.enrol(), await club.enrol())
  })
  const newGame = (terms = {}) => club.game({ players: regulars, ...terms })

  async function signUp(name) {
    const email = `${name}@mail.example`
    const page = await visit(null, '/')
    await page.getByRole('link', { name: 'Join the club' }).click()
    await page.getByLabel('Your name').fill(name)
    await page.getByLabel('E-mail').fill(email)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Join the club')
    await page.getByText('is not confirmed yet').waitFor()
    await page.goto(/http\S+token=\w+/.exec((await club.lastLetterTo({ email })).text)[0])
    await page.getByRole('button').click()
    await page.getByText('The address is confirmed').waitFor()
    const { token } = (await club.guest.post('/sessions', { login: name, password: PASSWORD })).body
    return Object.assign(new Client(club.server.url, token), { page })
  }

  test('two people sign up, play a whole game and download its blank', {
    timeout: 300_000,
  }, async () => {
    const players = [await signUp('first'), await signUp('second')]
    const [host, guest] = players.map(({ page }) => page)
    await host.getByRole('link', { name: 'New game' }).click()
    await host.getByLabel('Opponents').fill('second')
    await press(host, 'Propose the game')
    await host.getByText('Waiting for second').waitFor()
    const path = new URL(host.url()).pathname
    club.hands = HANDS.slice(0, 2)
    await guest.goto('/')
    await guest.locator('.mine a').click()
    await press(guest, 'Accept and play')
    await guest.locator('#position').waitFor()
    // The host's page learns of the start by itself.
    await host.locator('#move-form').waitFor()

    const played = []
    for (let turn = 0; turn < 20; turn++) {
      const player = players[turn % 2]
      played.push(greedyMove((await player.get(path)).body.view))
      await player.page.goto(path)
      await expectInstant(player.page, (page) => enter(page, played.at(-1)))
      if (turn === 6) await expectUsable(player.page)
      await sendMove(player.page)
    }
    expect(await movesOf({ path, players })).toEqual(played)
    const [download] = await Promise.all([
      guest.waitForEvent('download'),
      guest.getByRole('link', { name: 'PDF' }).click(),
    ])
    const { scores } = (await players[0].get(path)).body.result
    expect(await pdfText(readFileSync(await download.path()))).toContain(
      scores[0].toLocaleString('en'),
    )

    await guest.getByRole('link', { name: 'To the start' }).click()
    await guest.getByText('The start', { exact: true }).waitFor()
    await guest.getByRole('link', { name: 'One turn on' }).click()
    await guest.getByText('1 of 20').waitFor()
    expect(await textOf(guest, '.news')).toContain(played[0])
    await expectUsable(guest)
  })

  test('a move is made with scripts off', async () => {
    const game = await newGame()
    const page = await visit(game.players[0], game.path, { javaScriptEnabled: false })
    await pressIn(page, 'before.blue', 'All')
    await pressIn(page, 'before.blue', 'Fewer')
    for (const [name, value] of [
      ['card', '-40y'],
      ['way', '-40y +50b'],
    ]) {
      await choose(page, name, value)
      await press(page, 'Continue')
    }
    await pressIn(page, 'after.yellow', 'More')
    await sendMove(page)
    expect(await movesOf(game)).toEqual(['3b / -40y +50b / 3b 1y'])
  })

  test('a move is made by keyboard at 200% zoom', async () => {
    const game = await newGame()
    const page = await visit(game.players[0], game.path, { viewport: { width: 320, height: 350 } })
    const tabTo = async (selector) => {
      for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses++) {
        expect(presses).toBeLessThan(80)
        await page.keyboard.press('Tab')
      }
    }
    for (const name of ['card', 'way']) {
      await tabTo(`[name=${name}]`)
      await page.keyboard.press('Space')
      await settled(page)
    }
    await expectUsable(page)
    await tabTo('#verdict button')
    await page.keyboard.press('Enter')
    await page.getByText('Is this right?').waitFor()
    await tabTo('#move form[method=post] button')
    await page.keyboard.press('Enter')
    await page.locator('.done').waitFor()
    expect(await movesOf(game)).toEqual(['1b 1r 1y 1g / +100b -10r -20y -30g / 1b 1r 1y 1g'])
  })

  test('a refusal, a reload, Back and an expired sign-in all keep the move', async () => {
    const game = await newGame()
    const [anna] = game.players
    const page = await visit(anna, game.path)
    await enter(page, OPENING)
    await count(page, 'after.green').fill('7')
    await settled(page)
    expect(await textOf(page, '#verdict')).toMatch(/“Green”.*from 0 to 1/i)
    await page.reload()
    await expect.poll(() => count(page, 'after.green').inputValue()).toBe('7')
    await count(page, 'after.green').fill('1')
    await settled(page)
    await expectInstant(page, () => press(page, 'Review'))
    await page.getByText('Is this right?').waitFor()
    await page.goBack()
    await press(page, 'Review')

    await page.getByText('Is this right?').waitFor()
    await page.context().clearCookies({ name: 'session' })
    await press(page, 'Send the move')
    await page.getByLabel('Name or e-mail').fill(anna.name)
    await page.getByLabel('Password').fill(PASSWORD)
    await press(page, 'Sign in')
    await page.getByText('Your move is in').waitFor()
    expect(await movesOf(game)).toEqual([OPENING])
  })

  test("the opponent's move appears by itself, and what is being typed stays", async () => {
    const game = await newGame()
    const [anna, boris] = game.players
    const page = await visit(boris, game.path)
    await page.locator('#own-notes').fill('keep the green')
    await anna.post(`${game.path}/moves`, { turn: 1, move: OPENING })
    await page.locator('#move-form').waitFor()
    expect([await textOf(page, '.news'), await page.inputValue('#own-notes')]).toEqual([
      expect.stringContaining(OPENING),
      'keep the green',
    ])
    await enter(page, ANSWER)
    await sendMove(page)

    await page.getByText('Prepare an answer').click()
    await page
      .getByRole('combobox', { name: 'The card', exact: true })
      .selectOption('+100g -10b -20r -30y')
    await press(page, 'Keep it ready')
    await page.getByText('If any card, then no trade').waitFor()
    await anna.post(`${game.path}/moves`, { turn: 3, move: '- / +40r y / -' })
    expect((await movesOf(game))[3]).toContain('+100g')
  })

  test('a move is entered offline, outlives an update, and can be sent again', async () => {
    const game = await newGame()
    const [anna, boris] = game.players
    const page = await visit(anna, game.path)
    await rulesLoaded(page)
    await page.context().setOffline(true)
    await page.getByText('The server cannot be reached').waitFor()
    await enter(page, OPENING)
    await page.locator('#remark').fill('Good luck')
    await press(page, 'Say it')
    await expectUsable(page)

    await count(page, 'after.green').focus()
    const [entered] = await page.locator('#move').allTextContents()
    await boris.post(`${game.path}/talk`, { text: 'Are you there?' })
    await page.context().setOffline(false)
    await page.getByText('The connection is back').waitFor()
    await page.getByText('Are you there?').waitFor()
    expect(await page.locator('#move:has([name="after.green"]:focus)').allTextContents()).toEqual([
      entered,
    ])

    await press(page, 'Review')
    await page.context().setOffline(true)
    await press(page, 'Send the move')
    await page.getByText('The server cannot be reached').waitFor()
    await page.context().setOffline(false)
    await press(page, 'Send the move')
    await page.getByText('Your move is in').waitFor()
    expect([await movesOf(game), await page.inputValue('#remark')]).toEqual([
      [OPENING],
      'Good luck',
    ])
  })

  test('the server reads typed words, and draws the form if the rules do not load', async () => {
    const game = await newGame()
    const page = await visit(game.players[0], game.path)
    await rulesLoaded(page)
    await page.getByText('Type the move').click()
    await page.locator('#typed').fill('all in blue, play -40 yellow and raise ')
    await page.keyboard.insertText('blue')
    await page.locator('#readings').getByRole('link', { name: '4b / -40y +50b / 4b' }).waitFor()
    await pressIn(page, 'before.red', 'All')
    await expectUsable(page)
    await press(page, 'Undo')
    expect(await page.inputValue('#typed')).toMatch(/^all in blue, play/)

    await page.route('**/*aktsioner.en.js', (route) =>
      route.fulfill({
        status: 200,
        contentType: 'text/javascript',
        body: 'export const draw = null',
      }),
    )
    await page.goto(game.path)
    await choose(page, 'card', '-40y')
    await choose(page, 'way', '-40y +50b')
    await sendMove(page)
    expect(await movesOf(game)).toEqual(['1b 1r 1y 1g / -40y +50b / 1b 1r 1y 1g'])
  })

  /** Lets each awaited player in turn do the next of `steps` on their form. */
  async function playThrough(terms, steps) {
    const game = await newGame({ hands: null, ...terms })
    const pages = await Promise.all(game.players.map((player) => visit(player, game.path)))
    for (const [index, step] of steps.entries()) {
      const views = await Promise.all(game.players.map((player) => player.get(game.path)))
      const page = pages[views.findIndex(({ body }) => body.awaitsYou)]
      await page.goto(game.path)
      await expectInstant(page, step)
      if (index === steps.length - 1) await expectUsable(page)
      await sendMove(page)
    }
    return movesOf(game)
  }

  test('Broker is played through its form', async () => {
    const turn = async (page) => {
      await pressIn(page, 'before.blue', 'All')
      await page.locator('input[name=card]').last().check()
      await choose(page, 'way')
    }
    const moves = await playThrough({ game: 'broker' }, [turn, turn, turn])
    expect(moves).toEqual(Array(3).fill(expect.stringMatching(/^\d+b \/ /)))
  })

  test('Business is played through its form', async () => {
    const bid = (raises) => async (page) => {
      for (let raise = 0; raise < raises; raise++) await pressIn(page, 'bid', 'More')
      await choose(page, 'lot1', '2')
    }
    const answer = async (page) => {
      if (await field(page, 'bid').count()) return bid(0)(page)
      await page.locator('[id^=field-set]').first().getByRole('button', { name: 'All' }).click()
    }
    const moves = await playThrough({ game: 'business' }, [bid(2), bid(1), answer, answer])
    expect(moves).toHaveLength(4)
    expect(moves.slice(0, 2)).toEqual(['bid 20 lots 2 1', 'bid 15 lots 2 1'])
  })

  test('Breaking Black is played through its form', async () => {
    const found = (page) => choose(page, 'found', '10')
    const produce = async (page) => {
      for (const name of ['build', 'crude', 'refine']) await pressIn(page, `t1.${name}`, 'More')
    }
    const moves = await playThrough({ game: 'breaking-black' }, [found, found, produce])
    expect(moves).toEqual(['found 10', 'found 10', 'tier 1: build 1, buy 1, refine 1'])
  })
})
