import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { greedyMove } from '../../../scripts/support/greedy-player.js'
import { setKeeper } from '../../../src/accounts/keepers.js'
import { threadKeyOf } from '../../../src/play/talk/threads.js'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { outcome, PASSWORD, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()
const SAMPLE = readFileSync('templates/sample-game.txt', 'utf8')
const AS_FILE = { 'content-type': 'text/plain' }

async function cancelAll() {
  await club.server.catchUp()
  await club.db.game.updateMany({
    where: { status: 'running' },
    data: { status: 'cancelled', checkAt: null },
  })
}

async function twoTurns(terms = {}) {
  const game = await club.game(terms)
  for (const [index, move] of [OPENING, ANSWER].entries())
    await game.players[index].post(`${game.path}/moves`, { turn: index + 1, move })
  return { ...game, end: () => game.players[0].post(`${game.path}/resign`) }
}

test('a variation in a comment is checked by the rules; its author edits, and the keeper removes', async () => {
  const { path, end } = await twoTurns()
  const [reader, other] = [await club.enrol({ name: 'Reader {1}' }), await club.enrol()]
  const draft = {
    turn: 2,
    text: 'Better {so}.',
    variation: ['*з / +100з с к ж / -', '- / +40r y / -'],
  }
  expect(outcome(await reader.post(`${path}/comments`, draft))).toEqual([409, 'game-running'])
  await end()
  const refused = await reader.post(`${path}/comments`, {
    ...draft,
    variation: [draft.variation[0], '- / +60b r / -'],
  })
  expect([...outcome(refused), refused.body.detail]).toEqual([
    422,
    'card-not-in-hand',
    expect.stringContaining('The variation, turn 2.1: '),
  ])
  const { body } = await reader.post(`${path}/comments`, draft)
  expect(body.variation[0]).toBe('4g / +100g -10b -20r -30y / 4g')
  expect((await reader.post(`${path}/comments`, draft)).body.id).toBe(body.id)

  const text = (await club.guest.get(`${path}/protocol.txt?annotated=true&lang=en`)).body
  expect(readProtocol(text.replace(/^Seed.*/m, '')).comments).toEqual([
    {
      after: 2,
      text: expect.stringMatching(/^Reader \{1}: Better \{so}.\nVariation: 1.2 4g .*; 2.1 /),
    },
  ])
  expect(
    await pdfText((await club.guest.get(`${path}/protocol.pdf?annotated=true`)).bytes),
  ).toContain('Better {so}.')
  const nameless = (await club.guest.get(`${path}/protocol.md?annotated=true&names=hide`)).body
  expect(nameless).toContain('Игрок 1')
  expect(nameless).not.toMatch(/Better|Reader|player\d/)

  const own = `${path}/comments/${body.id}`
  for (const method of ['PATCH', 'DELETE'])
    expect(outcome(await other.send(method, own, { text: 'x' }))).toEqual([403, 'not-yours'])
  expect((await reader.send('PATCH', own, { text: 'Or so.' })).body).toMatchObject({
    text: 'Or so.',
    variation: body.variation,
  })
  await setKeeper(
    club.server.services,
    (await club.db.account.findFirst({ where: { name: other.name } })).id,
    true,
  )
  expect((await other.send('DELETE', own)).status).toBe(200)
  expect((await club.guest.get(`${path}/comments`)).body.comments).toEqual([])
})

test("a keeper removes a comment however the game's id is spelt", async () => {
  const { path, players, end } = await twoTurns()
  await end()
  const { body } = await players[0].post(`${path}/comments`, { text: 'Rude.' })
  expect((await club.guest.get(`${path}/comments`)).body.comments).toHaveLength(1)
  const keeper = await club.enrol()
  await club.db.account.updateMany({ where: { name: keeper.name }, data: { isKeeper: true } })
  await keeper.send('DELETE', `${path.replace('-A', encodeURI('-а'))}/comments/${body.id}`)
  expect((await club.guest.get(`${path}/comments`)).body.comments).toEqual([])
})

test('a game names its thread and is found by any page of it, and the address is never fetched', async () => {
  let fetched = 0
  const forum = createServer((_, response) => response.end(String(++fetched))).listen(
    0,
    '127.0.0.1',
  )
  await new Promise((listening) => forum.once('listening', listening))
  const url = `http://127.0.0.1:${forum.address().port}/showthread.php?tid=7`
  const { id, path, players } = await twoTurns()
  expect(
    (await players[0].send('PUT', `${path}/forum`, { url: 'javascript:alert(1)' })).status,
  ).toBe(400)
  expect((await (await club.enrol()).send('PUT', `${path}/forum`, { url })).status).toBe(403)
  await players[1].send('PUT', `${path}/forum`, { url })
  await twoTurns({ forum: url, visibility: 'private' })
  const found = await club.guest.get(`/games?forum=${encodeURIComponent(`${url}&page=3#pid5`)}`)
  expect(found.body.games.map((game) => [game.id, game.forum])).toEqual([[id, url]])
  expect((await new SiteClient(club).get(path)).html).toContain(`href="${url}"`)
  expect(await pdfText((await club.guest.get(`${path}/protocol.pdf`)).bytes)).toContain(url)
  forum.close()
  expect(fetched).toBe(0)
})

test('a turn has a link with a picture, and a replay that other sites may frame', async () => {
  const { path } = await twoTurns()
  const site = new SiteClient(club)
  const page = await site.get(`${path}?after=1`)
  const image = /og:image" content="https:\/\/club.example([^"]+)/
    .exec(page.html)[1]
    .replace('&amp;', '&')
  const picture = await fetch(club.server.url + image)
  const bytes = Buffer.from(await picture.arrayBuffer())
  expect([
    bytes.readUInt32BE(16),
    bytes.readUInt32BE(20),
    picture.headers.get('cross-origin-resource-policy'),
  ]).toEqual([1200, 630, 'cross-origin'])
  expect([page.text.includes(OPENING), page.text.includes(ANSWER)]).toEqual([true, false])
  const mayBeFramed = ({ headers }) =>
    !headers.has('x-frame-options') &&
    !headers.get('content-security-policy').includes('frame-ancestors')
  expect([page, await site.get(`${path}/embed`)].map(mayBeFramed)).toEqual([false, true])
})

test('nothing made for a forum shows a hidden hand, even to its holder, or a private game', async () => {
  const { path, players } = await twoTurns()
  const site = new SiteClient(club, players[0])
  for (const end of [
    'protocol.md',
    'protocol.bbcode',
    'protocol.svg',
    'embed?after=2',
    'share?as=table',
  ]) {
    const { status, html } = await site.get(`${path}/${end}`)
    expect([status, /\+100r|\+60r/.test(html), /.40y/.test(html)], end).toEqual([200, false, true])
  }
  const hidden = await twoTurns({ players, visibility: 'private' })
  await hidden.end()
  for (const end of ['embed', 'position.png'])
    expect((await site.get(`${hidden.path}/${end}`)).status).toBe(404)
  expect([
    (await site.get(`${hidden.path}/share`)).status,
    (await site.get(hidden.path)).html.includes('og:'),
  ]).toEqual([403, false])
  for (const end of ['protocol.png', 'protocol.bbcode', 'comments', 'analysis'])
    expect((await club.guest.get(`${hidden.path}/${end}`)).status).toBe(404)
})

test('an old game is imported as it was saved, once, and a slip is named by its line and turn', async () => {
  const [anna, other] = [await club.enrol(), await club.enrol()]
  const { id } = (
    await anna.post(
      '/imports',
      iconv.encode(SAMPLE.replaceAll('\n', '\r\n'), 'windows-1251'),
      AS_FILE,
    )
  ).body
  expect((await anna.post('/imports', { text: SAMPLE })).body.id).toBe(id)
  expect((await club.guest.get('/imports')).body.imports[0]).toMatchObject({
    id,
    names: ['Анна', 'Boris'],
    by: anna.name,
  })
  expect(
    await pdfText((await club.guest.get(`/games/${id}/protocol.pdf?lang=en`)).bytes),
  ).toContain('imported, unrated')
  expect((await new SiteClient(club).get(`/games/${id}?after=3`)).text).toContain(
    'imported, unrated',
  )

  const slip = await anna.post('/imports', SAMPLE.replace(/^2\.1 \d+/m, '2.1 999'), AS_FILE)
  const line = SAMPLE.split('\n').findIndex((each) => each.startsWith('2.1')) + 1
  expect(slip.body).toMatchObject({ status: 422, code: 'not-enough-cash', line, turn: '2.1' })
  for (const size of [1_000_001, 3_000_000])
    expect(outcome(await anna.post('/imports', ' '.repeat(size), AS_FILE))).toEqual([
      413,
      'too-large',
    ])
  expect(outcome(await other.send('DELETE', `/imports/${id}`))).toEqual([403, 'not-yours'])
  await anna.send('DELETE', `/imports/${id}`)
  expect((await club.guest.get(`/games/${id}/protocol.txt`)).status).toBe(404)
})

test('a running game cannot be imported, by its seal or its hand, until it ends', async () => {
  await cancelAll()
  const { path, players, end } = await twoTurns()
  const [[anna], stranger] = [players, await club.enrol({ language: 'ru' })]
  const own = (await anna.get(`${path}/protocol.txt`)).body
  const unsealed = own.replace(/^Seal.*\n/m, '')
  const otherMove = (text) => text.replace(/^1\.1[\s\S]*/m, '1.1 - / -60b +30r / -')
  for (const [player, text] of [
    [anna, own],
    [anna, otherMove(unsealed)],
    [stranger, otherMove(own)],
  ])
    expect(outcome(await player.post('/imports', { text }))).toEqual([409, 'import-running'])
  expect((await stranger.post('/imports', { text: own })).body.detail).toContain(
    'только после её окончания',
  )
  // Neither the same first cards nor a right guess at another's hand may bring a refusal.
  expect((await stranger.post('/imports', { text: unsealed })).status).toBe(201)
  expect((await stranger.post('/imports', { text: otherMove(unsealed) })).status).toBe(201)
  await end()
  expect((await anna.post('/imports', { text: own })).status).toBe(201)
})

test('nor can a running game that has no engine', async () => {
  const { path, players } = await club.game({
    players: [await club.enrol(), await club.enrol(), await club.enrol()],
  })
  await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  const text = (await players[2].get(`${path}/protocol.txt`)).body.replace(/^Seal.*\n/m, '')
  expect(outcome(await players[2].post('/imports', { text }))).toEqual([409, 'import-running'])
})

test('an import goes by its own number, names its uploader, and has nobody to move where it breaks off', async () => {
  const anna = await club.enrol()
  const header = SAMPLE.replace(/^(Result|Scores).*\n/gm, '').replace(/^1\.1[\s\S]*/m, '')
  expect(outcome(await anna.post('/imports', { text: header }))).toEqual([422, 'no-moves'])
  const { id } = (await anna.post('/imports', { text: `${header}1.1 4b / x2b :2r / 3b 4r` })).body
  const { facts, extras } = readProtocol((await club.guest.get(`/games/${id}/protocol.txt`)).body)
  expect([facts.Id, extras[0]]).toEqual([id, ['Source id', '1-A']])
  for (const [lang, says, never] of [
    ['ru', ['протокол не дописан', 'кто загрузил:'], /партия идёт|ходит|1-A/],
    ['en', ['unfinished protocol', 'uploaded by'], /in play|to move|1-A/],
  ]) {
    const page = (await new SiteClient(club).get(`/games/${id}?lang=${lang}`)).text
    const pdf = await pdfText(
      (await club.guest.get(`/games/${id}/protocol.pdf?lang=${lang}`)).bytes,
    )
    expect(page).toContain(`${says[1]} ${anna.name}`)
    for (const text of [page, pdf]) {
      expect(text).toContain(says[0])
      expect(text).not.toMatch(never)
    }
  }
})

test('a bad range is refused with its cause, and comes back in the form', async () => {
  const { path } = await twoTurns()
  const site = new SiteClient(club)
  for (const [range, code, cause] of [
    ['from=1.2&to=1.1', 'reversed-range', 'Turn 1.2 comes after turn 1.1'],
    ['to=7', 'out-of-range', 'no turn 7. Its last turn is 1.2.'],
    ['from=1.3&lang=ru', 'out-of-range', 'Хода 1.3 в этой партии нет. Последний ход — 1.2.'],
    ['from=abc&lang=en', 'bad-request', 'a round such as 3'],
  ]) {
    expect(outcome(await club.guest.get(`${path}/protocol.txt?${range}`))).toEqual([400, code])
    const { status, text, html } = await site.get(`${path}/share?${range}`)
    expect([status, text, html]).toEqual([
      400,
      expect.stringContaining(cause),
      expect.stringContaining('share-form'),
    ])
  }
})

test('analysis waits for the end of a game, and so does that of its copy', async () => {
  await cancelAll()
  // Other amounts, and an invented end.
  const text = `Game: aktsioner\nSeat 1: x\nSeat 2: y\n1.1 2b / -40y +50b / -\n1.2 - / +60g -30b / -\n2.1 resign`
  const { path, players, end } = await twoTurns()
  const [copier] = players
  const copy = `/games/${(await copier.post('/imports', { text })).body.id}`
  for (const method of ['GET', 'POST']) {
    expect(outcome(await copier.send(method, `${path}/analysis`))).toEqual([409, 'game-running'])
    expect(outcome(await copier.send(method, `${copy}/analysis`))).toEqual([409, 'twin-running'])
  }
  await end()
  for (const game of [path, copy]) {
    expect((await players[1].post(`${game}/analysis`)).status).toBe(202)
    await expect
      .poll(async () => (await club.guest.get(`${game}/analysis`)).body.status)
      .toBe('done')
    expect((await club.guest.get(`${game}/analysis`)).body.review.turns).toHaveLength(2)
    expect((await club.guest.get(`${game}/protocol.txt?annotated=true&lang=en`)).body).toContain(
      'are estimates',
    )
  }
})

test('a newcomer has a game with the bot at once, and the bot plays it out and gets no letters', async () => {
  const anna = await club.enrol({ confirmed: false })
  let game = (await anna.post('/games', { game: 'aktsioner', opponents: ['бот'] })).body
  const path = `/games/${game.id}`
  expect([game.status, game.seats.map(({ name }) => name).includes('Bot 1')]).toEqual([
    'running',
    true,
  ])
  await anna.post(`${path}/draw`)
  while (game.status === 'running') {
    await club.server.catchUp()
    game = (await anna.get(path)).body
    expect(game.seats.map(({ offer }) => offer)).toEqual([null, null])
    if (game.status === 'running')
      game = (await anna.post(`${path}/moves`, { turn: game.turn, move: greedyMove(game.view) }))
        .body
  }
  expect(['played-out', 'bankruptcy']).toContain(game.result.reason)
  await club.guest.post('/accounts/reset', { login: 'Bot 1' })
  const bot = await club.db.account.findFirstOrThrow({ where: { name: 'Bot 1' } })
  expect(await club.lettersTo(bot)).toEqual([])
  expect((await club.guest.post('/sessions', { login: 'Bot 1', password: PASSWORD })).status).toBe(
    401,
  )
})

test("the next page of a thread's imports keeps to that thread", async () => {
  const owner = await club.db.account.findFirst({ where: { name: (await club.enrol()).name } })
  const forum = 'https://forum.example/t/long/77'
  const row = {
    accountId: owner.id,
    text: SAMPLE,
    ruleset: 'aktsioner',
    names: [],
    createdAt: club.time,
  }
  const hashes = Array.from({ length: 21 }, (_, at) => String(at))
  await club.db.import.createMany({
    data: hashes.map((hash) => ({ ...row, hash, forumKey: threadKeyOf(forum) })),
  })
  const query = new URLSearchParams({ forum })
  expect((await new SiteClient(club).get(`/import?${query}`)).html).toContain(
    `href="?${query}&amp;cursor=old-`,
  )
})
