import { randomUUID } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { RULESET_IDS } from '../../src/rules/catalogue.js'
import { DAY } from '../../src/support/time.js'
import { outcome, PASSWORD, useClub } from '../support/club.js'
import { OPENING } from '../support/games.js'
import { pdfText } from '../support/pdf.js'
import { SiteClient } from '../support/site.js'

/** In bytes, compressed. The blank of a whole game for six takes up to 6 kB, and the talk some more. */
const ROOM_FOR_A_FULL_BLANK = 15_000

const club = useClub()
const idsOn = ({ html }) =>
  [...html.matchAll(/<li[^>]*><a href="\/games\/([^"]+)"/g)].map(([, id]) => id)

test('the cookie is closed to scripts and other sites, and so is the page', async () => {
  const anna = await club.enrol()
  const site = new SiteClient(club)
  const { headers, location } = await site.post('/sign-in', {
    _login: anna.name,
    _password: PASSWORD,
    _next: '//evil.example',
  })
  expect(location).toBe('/')
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/^accepted=\/sign-in;/),
    expect.stringMatching(/^session=.*; HttpOnly; Secure; SameSite=Lax$/),
  ])
  const policy = (await site.get('/')).headers.get('content-security-policy')
  expect(policy).toMatch(/^default-src 'none'/)
  expect(policy).not.toMatch(/unsafe|http|\*/)
  expect((await site.send('/api/v1/me')).status).toBe(401)
})

test("a form without its token, or with another's, does nothing", async () => {
  const { path, players } = await club.game()
  const [site, other] = [new SiteClient(club, players[0]), new SiteClient(club)]
  await other.post('/sign-out')
  const status = async () => (await players[0].get(path)).body.status
  for (const _csrf of ['', other.token]) {
    expect((await site.post(`${path}/resign`, { _csrf })).status).toBe(403)
  }
  expect(await status()).toBe('running')
  await site.post(`${path}/resign`)
  expect(await status()).not.toBe('running')
})

test('the sign-in form names its fields, and never sends a password back', async () => {
  const site = new SiteClient(club)
  const { status, text, html } = await site.post('/sign-in', { _password: 'my secret' })
  expect(status).toBe(400)
  expect(text).toMatch(/Name or e-mail address: .* Name or e-mail address Password/)
  expect(html).not.toContain('my secret')
})

test('a form sent twice at once does its work once', async () => {
  const { path, players } = await club.game()
  const [anna, boris] = players
  const site = new SiteClient(club, anna)
  await site.post(`${path}/notes`, { notes: 'a\r\nb' })
  const twice = async (to, fields) => {
    const sent = { key: randomUUID(), ...fields }
    const [one, two] = await Promise.all([site.post(to, sent), site.post(to, sent)])
    expect([one.status, one.location]).toEqual([303, two.location])
  }
  await twice(`${path}/move`, { turn: 1, move: OPENING })
  await twice(`${path}/talk`, { text: 'hello' })
  await twice(`${path}/time`, { days: 2 })
  await twice('/new', { game: 'broker', opponents: boris.name, clock: 'P7D' })
  const game = (await anna.get(path)).body
  expect([game.moves.length, game.notes, (await boris.get(path)).body.notes]).toEqual([
    1,
    'a\nb',
    '',
  ])
  expect(Date.parse(game.seats[1].deadline) - club.time.getTime()).toBe(9 * DAY)
  expect((await anna.get(`${path}/talk`)).body.remarks).toHaveLength(1)
  expect((await anna.get('/me/games')).body.games).toHaveLength(2)
  await twice(`${path}/resign`)
})

test('an open offer goes to one of those who take it at once', async () => {
  const [host, ...takers] = [
    await club.enrol(),
    await club.enrol(),
    await club.enrol(),
    await club.enrol(),
  ]
  expect(
    outcome(
      await host.post('/games', {
        game: 'broker',
        opponents: [],
        open: true,
        visibility: 'private',
      }),
    ),
  ).toEqual([400, 'open-and-private'])
  const { id, path } = await club.invite([host], { open: true })
  expect(idsOn(await new SiteClient(club, takers[0]).get('/'))).toContain(id)
  const answers = await Promise.all(takers.map((taker) => taker.post(`${path}/accept`)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403, 403])
  expect((await host.get(path)).body).toMatchObject({ status: 'running', open: false })
})

test('home lists the games that await me, the soonest deadline first', async () => {
  const players = [await club.enrol(), await club.enrol()]
  const games = []
  for (const perMove of ['P7D', 'P1D', 'P3D'])
    games.push((await club.game({ players, clock: { perMove } })).id)
  expect(idsOn(await new SiteClient(club, players[0]).get('/')).slice(0, 3)).toEqual([
    games[1],
    games[2],
    games[0],
  ])
})

test("the archive filters, and a player's page gives our score", async () => {
  const players = [await club.enrol(), await club.enrol()]
  const lost = async (terms) => {
    const { id, path } = await club.game({ players, hands: null, clock: null, ...terms })
    await players[0].post(`${path}/resign`)
    return id
  }
  const [short, broker] = [
    await lost({ options: { format: '3x5' } }),
    await lost({ game: 'broker' }),
  ]
  await lost({ visibility: 'private' })
  await club.pass(2 * DAY)
  const late = await lost({})
  await club.server.catchUp()
  const site = new SiteClient(club, players[0])
  const found = async (query) =>
    idsOn(await site.get(`/archive?player=${players[1].name.toUpperCase()}&${query}`))
  expect(await found('game=&format=')).toEqual([late, broker, short])
  expect(await found('game=broker')).toEqual([broker])
  expect(await found('format=3x5')).toEqual([short])
  expect(await found('from=2026-09-15')).toEqual([late])
  expect(await found('to=2026-09-14')).toEqual([broker, short])
  expect((await site.get(`/players/${players[1].name}`)).text).toContain('0 won, 0 drawn, 4 lost')
})

test("a private game's page, version and files are its players' alone", async () => {
  const { path, players } = await club.game({ visibility: 'private' })
  const statusesFor = async (player) => {
    const site = new SiteClient(club, player)
    const requests = ['', '/version', '/protocol.pdf'].map((end) => site.get(path + end))
    return (await Promise.all(requests)).map(({ status }) => status)
  }
  expect(await statusesFor(players[1])).toEqual([200, 200, 200])
  expect(await statusesFor(undefined)).toEqual([404, 404, 404])
  expect(await statusesFor(await club.enrol())).toEqual([404, 404, 404])
})

test("the new-game form takes a deck of one's own, and keeps a faulty one", async () => {
  const anna = await club.enrol()
  const site = new SiteClient(club, anna)
  const [, usual] = /name="business.deck"[^>]*>([^<]+)/.exec((await site.get('/new')).html)
  const terms = { game: 'business', 'business.payouts': 'standard', clock: 'P3D', open: 'on' }
  const propose = (deck) =>
    site.post('/new', { ...terms, opponents: '', key: randomUUID(), 'business.deck': deck })
  const optionsOf = async (deck) => (await anna.get((await propose(deck)).location)).body.options
  expect(await optionsOf(usual)).toEqual({ payouts: 'standard' })
  expect((await optionsOf(usual.replace(/= \d+/, '= 777'))).deck.cards[0][0].price).toBe(777)
  const { text } = await propose(usual.replace(/= \d+/, '= dear'))
  expect(text).toMatch(/Card 1, set 1: write.*= dear/)
})

test('anyone can download an empty blank from the rules', async () => {
  const site = new SiteClient(club)
  const links = (await site.get('/rules/aktsioner')).html.match(/\/rules\/\w+\/blank.pdf[^"]+/g)
  expect(links).toHaveLength(12)
  const response = await fetch(club.server.url + links.at(-1).replace('&amp;', '&'), {
    headers: { 'accept-language': 'ru' },
  })
  expect(await pdfText(Buffer.from(await response.arrayBuffer()))).toMatch(/бланк.*5 × 7/)
  const { status, text } = await site.get('/rules/aktsioner/blank.pdf?players=6')
  expect([status, text]).toEqual([400, expect.stringMatching(/2 to 5/)])
})

test("a match is one strip, and a move leads on to the match's next game before any other", async () => {
  const players = await club.enrolMany(2)
  const single = await club.game({ players })
  const { id } = await club.game({ players, hands: null, sets: 3, together: true })
  await club.server.catchUp()
  const site = new SiteClient(club, players[0])
  const ids = [...'ABCDEF'].map((letter) => id.replace('A', letter))
  const reports = await Promise.all(ids.map((each) => players[0].get(`/games/${each}`)))
  const awaiting = reports.map(({ body }) => body).filter(({ awaitsYou }) => awaitsYou)
  expect(awaiting.length).toBeGreaterThan(0)

  const nextOn = ({ html }) => /id="next-game"><a [^>]*href="\/games\/([^"]+)"/.exec(html)?.[1]
  const cellsOn = ({ html }) =>
    /<nav id="strip".*?<\/nav>/.exec(html)[0].match(/(?<=<small>)[^<]+/g)
  const offered = []
  for (const game of awaiting) {
    const path = `/games/${game.id}`
    const before = await site.get(path)
    expect([nextOn(before), cellsOn(before)[ids.indexOf(game.id)]]).toEqual([undefined, 'to move'])
    const { location } = await site.post(`${path}/move`, { turn: 1, move: greedyMove(game.view) })
    const after = await site.get(location)
    expect(cellsOn(after)).toHaveLength(6)
    expect(cellsOn(after)[ids.indexOf(game.id)]).toBe('in play')
    offered.push(nextOn(after))
  }
  expect(offered).toEqual([...awaiting.slice(1).map((game) => game.id), single.id])
})

test.each(RULESET_IDS)('a page of %s is under 100 kB with its style and scripts', async (game) => {
  const players = await club.enrolMany(2, { language: 'ru' })
  const { path } = await club.game({ players, game, hands: null })
  const pages = await Promise.all(players.map((player) => new SiteClient(club, player).get(path)))
  const { html } = pages.find((page) => page.html.includes('id="move-form"'))
  const assets = [...new Set(html.match(/\/assets\/[\w.-]+/g))]
  expect(assets).toContainEqual(expect.stringContaining(`${game}.ru.js`))
  const files = await Promise.all(assets.map((asset) => new SiteClient(club).get(asset)))
  // Gzip is the worse of the two encodings, and the only one that browsers take over plain HTTP.
  const sizes = [html, ...files.map((file) => file.html)].map((text) => gzipSync(text).length)
  const total = sizes.reduce((sum, size) => sum + size)
  expect(total + ROOM_FOR_A_FULL_BLANK).toBeLessThan(100_000)
})
