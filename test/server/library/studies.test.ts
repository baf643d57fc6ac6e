import { expect, test } from 'vitest'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { outcome, PASSWORD, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()
const POSITION =
  'Game: aktsioner\nSeat 1: a\nSeat 2: b\nPosition: 5.2\nPrices: 40b 150r 200y 50g\nShares 1: 12b\nShares 2: 3r 1y\n'
const LINE = ['16b / +100b -10r -20y -30g / 16b', '12b / +60b -30r / 12b']

async function begin(chapter = {}) {
  const author = await club.enrol()
  const { status, body } = await author.post('/studies', {
    title: 'Сотня',
    chapter: { from: { text: POSITION }, ...chapter },
  })
  expect(status, body.detail).toBe(201)
  const study = `/studies/${body.study.id}`
  const save = (turn, moves) => author.send('PUT', `${study}/chapters/1/moves`, { turn, moves })
  expect((await save(1, LINE)).status).toBe(200)
  const publish = () => author.send('PATCH', study, { isPublished: true })
  return { author, study, path: `/games/${body.id}`, save, publish }
}

test("a study is its author's alone until it is published, and is never in the archive", async () => {
  const { author, study, path, publish } = await begin()
  await author.post(`${path}/comments`, { turn: 1, text: '!! The point' })
  const addresses = [study, `${study}/study.pdf`, `${path}/protocol.txt`, `${path}/comments`]
  const statuses = async () =>
    Promise.all(addresses.map(async (each) => (await club.guest.get(each)).status))
  expect([await statuses(), (await club.guest.get('/studies')).body.studies]).toEqual([
    [404, 404, 404, 404],
    [],
  ])
  const site = new SiteClient(club, author)
  expect((await site.get(`${path}/share?annotated=true`)).html).toMatch(/\[table].*!!.*The point/s)
  expect((await site.get(`${path}/share?as=link`)).text).toContain(
    'only once the study is published',
  )
  await publish()
  expect(await statuses()).toEqual([200, 200, 200, 200])
  expect(await pdfText((await club.guest.get(`${study}/study.pdf?lang=en`)).bytes)).toMatch(
    /Сотня.*Position.*The point/s,
  )
  expect((await new SiteClient(club).get(`${path}/embed`)).status).toBe(200)
  await club.server.catchUp()
  expect((await club.guest.get('/archive')).body.count).toBe(0)
})

test('a new main line takes the comments on the moves that it replaces, and no others', async () => {
  const { author, path, save } = await begin()
  for (const turn of [1, 2]) await author.post(`${path}/comments`, { turn, text: `On ${turn}` })
  expect(outcome(await save(2, ['99b / +60b -30r / -']))).toEqual([422, 'not-enough-cash'])
  await save(2, ['- / +50b -40r / -'])
  expect((await author.get(`${path}/comments`)).body.comments.map(({ text }) => text)).toEqual([
    'On 1',
  ])
  const { steps } = readProtocol((await author.get(`${path}/protocol.txt`)).body).game
  expect(steps.map(({ text }) => text)).toEqual([LINE[0], '12b / +50b -40r / 12b'])
})

test('a problem shows its answer only when that is asked for', async () => {
  const { author, study, path, publish } = await begin({ isProblem: true })
  await author.post(`${path}/comments`, { text: 'What now?' })
  await author.post(`${path}/comments`, { turn: 1, text: 'The hundred' })
  await author.post(`${path}/comments`, { text: 'Or so', variation: [LINE[0]] })
  await publish()
  const site = new SiteClient(club)
  const ANSWERED = /16b|The hundred|Or so|2,240/
  for (const address of [
    '',
    '/share?annotated=true&answer=hide',
    '/embed?answer=hide&after=2',
    '/protocol.txt?annotated=true&answer=hide',
  ]) {
    const { status, html } = await site.get(path + address)
    expect([status, ANSWERED.exec(html)?.[0]], address).toEqual([200, undefined])
  }
  expect((await site.get(path)).text).toMatch(/What now\?.*Show the answer/)
  const tried = (line) =>
    site.get(`${path}?${new URLSearchParams({ after: 1, vary: 'yes', answer: 'hide', line })}`)
  expect((await tried(LINE[0])).text).toContain("That is the author's move")
  expect((await tried('- / +50b -40r / -')).html).not.toMatch(ANSWERED)
  expect((await site.get(`${path}?after=1`)).text).toContain('The hundred')
  const [question, answer] = (await club.guest.get(`${study}/study.txt?lang=en`)).body.split(
    'Study: Answer',
  )
  expect([ANSWERED.test(question), ANSWERED.test(answer)]).toEqual([false, true])
})

test('a position is taken from a finished game, but not from a running one', async () => {
  const { path, id, players } = await club.game()
  const [anna, boris] = players
  await anna.post(`${path}/moves`, { turn: 1, move: OPENING })
  const take = () =>
    boris.post('/studies', { title: 'x', chapter: { from: { game: id, after: 1 } } })
  expect(outcome(await take())).toEqual([409, 'game-running'])
  expect(outcome(await boris.post(`${path}/play-out`, { after: 1 }))).toEqual([409, 'game-running'])
  await anna.post(`${path}/resign`)
  const text = (await boris.get(`/games/${(await take()).body.id}/protocol.txt`)).body
  expect(readProtocol(`${text}1.2 ${ANSWER}`).game.view.prices.green).toBe(160)
})

test('a position is played out against the bot to its end, and that game replays', async () => {
  const { author, path } = await begin()
  const { status, body } = await author.post(`${path}/play-out`, { after: 1, level: 1 })
  expect([
    status,
    body.view.round,
    body.view.you,
    body.view.hand.length,
    body.view.prices.blue,
  ]).toEqual([201, 6, 1, 5, 140])
  const game = { path: `/games/${body.id}`, players: [author] }
  while ((await club.play(game)).status === 'running') await club.server.catchUp()
  const protocol = readProtocol((await author.get(`${game.path}/protocol.txt`)).body)
  expect([
    protocol.game.status,
    protocol.game.steps[0].round,
    (await club.guest.get(game.path)).status,
  ]).toEqual(['finished', 6, 404])
})

test('a comment is answered, and the answer outlives it', async () => {
  const { author, path, publish } = await begin()
  await publish()
  const reader = await club.enrol()
  const { id } = (await author.post(`${path}/comments`, { turn: 2, text: 'Why?' })).body
  const answer = (await reader.post(`${path}/comments`, { replyTo: id, text: 'Because' })).body
  expect(answer).toMatchObject({ turn: 2, replyTo: id })
  await author.send('DELETE', `${path}/comments/${id}`)
  expect((await reader.get(`${path}/comments`)).body.comments).toMatchObject([
    { text: 'Because', replyTo: null },
  ])
  expect(outcome(await reader.post(`${path}/comments`, { replyTo: id, text: 'x' }))).toEqual([
    404,
    'no-such-comment',
  ])
})

test('hidden names stay hidden in the link and the embed', async () => {
  const { path, players } = await club.game()
  await club.play({ path, players }, 2)
  const site = new SiteClient(club)
  for (const kind of ['link', 'embed']) {
    const { html } = await site.get(`${path}/share?as=${kind}&names=hide`)
    const address = /\/games\/[\w-]+\/embed\?[\w=&;]+?names=hide/
      .exec(html)[0]
      .replace(/(amp;)+/g, '')
    const page = await site.get(address)
    expect([page.text.includes('Player 1'), page.html.includes(players[0].name)]).toEqual([
      true,
      false,
    ])
    expect(page.html).toMatch(/id="step-back"[^>]*names=hide/)
  }
})

test("a deleted account's studies go with it", async () => {
  const { author, study, publish } = await begin()
  await publish()
  expect((await author.send('DELETE', '/me', { currentPassword: PASSWORD })).status).toBe(200)
  expect((await club.guest.get(study)).status).toBe(404)
})
