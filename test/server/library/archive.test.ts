import { zipSync } from 'fflate'
import { beforeAll, expect, test } from 'vitest'
import { splitGames } from '../../../src/protocol/sources/split.js'
import { DAY } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { SiteClient } from '../../support/site.js'

const club = useClub()
const AS_FILE = { 'content-type': 'application/octet-stream' }
const old = (head, ...moves) =>
  `Game: aktsioner\nSeat 1: Иван Петров\nSeat 2: Olga\n${head}\n${moves.join('\n')}\n`
/** `OPENING` with red for blue, and green for yellow. */
const MIRRORED = '3r / -40g +50r / 2r 1y 2g'
/** The tests deal fixed hands, which no seed gives. */
const unsealed = (text) => text.replace(/^(?:Seal|Seed|Invitation).*\n/gm, '')
const ids = {}
let anna = null
let importer = null

async function found(query) {
  await club.server.catchUp()
  const { body } = await club.guest.get(`/archive?${new URLSearchParams(query)}`)
  expect(body.count, body.detail).toBe(body.games.length)
  return body.games.map(({ id }) => Object.keys(ids).find((name) => ids[name] === id) ?? id)
}

beforeAll(async () => {
  anna = await club.enrol({ name: 'Анна' })
  const players = [anna, await club.enrol()]
  const [late, early, hidden, running] = [
    await club.game({ players }),
    await club.game({ players }),
    await club.game({ players, visibility: 'private' }),
    await club.game({ players }),
  ]
  for (const { path } of [late, early, hidden, running])
    await anna.post(`${path}/moves`, { turn: 1, move: OPENING })
  for (const [{ path }, loser] of [
    [early, anna],
    [hidden, anna],
    [late, players[1]],
  ]) {
    await club.pass(DAY)
    await loser.post(`${path}/resign`)
  }
  await anna.post(`${late.path}/comments`, { turn: 1, text: 'Рано, выкупом не спастись' })
  importer = await club.enrol()
  const bring = async (text) => {
    const { status, body } = await importer.post('/imports', { text })
    expect(status, body.detail).toBe(201)
    return body.id
  }
  Object.assign(ids, {
    late: late.id,
    early: early.id,
    cup: await bring(
      old('Event: Кубок весны\nFinished: 1998-03-17', `1.1 ${MIRRORED}`, '1.2 resign'),
    ),
    zero: await bring(
      old(
        'Finished: 2001-01-05',
        '1.1 - / -60b +30r / -',
        '1.2 - / :2b x2y / -',
        '2.1 - / -50b +40g / -',
      ),
    ),
    copy: await bring(unsealed((await club.guest.get(`${late.path}/protocol.txt`)).body)),
  })
})

test('games and imports stand together, the latest to end first, page by page', async () => {
  const all = await found({})
  expect([all.slice(0, 2).sort(), all.slice(2)]).toEqual([
    ['copy', 'late'],
    ['early', 'zero', 'cup'],
  ])
  const first = (await club.guest.get('/archive?limit=3')).body
  const second = (await club.guest.get(`/archive?limit=3&cursor=${first.next}`)).body
  expect([first.count, second.games.map(({ id }) => id), second.next]).toEqual([
    5,
    [ids.zero, ids.cup],
    null,
  ])
})

test.each([
  [{ player: 'анна', origin: 'club' }, ['late', 'early']],
  [{ player: 'Анна', outcome: 'lost' }, ['early']],
  [{ player: 'петров' }, ['zero', 'cup']],
  [{ event: 'весна' }, ['cup']],
  [{ words: 'выкуп' }, ['late']],
  [{ from: '1998-03-17', to: '1998-03-17' }, ['cup']],
  [{ result: 'unfinished' }, ['zero']],
  [{ happening: 'zeroing' }, ['zero']],
  [{ card: ':2', round: 1 }, ['zero']],
  [{ card: ':2', round: 2 }, []],
  [{ format: '3x5' }, []],
])('%j finds %j', async (query, names) => {
  expect(await found(query)).toEqual(names)
})

test('what was found comes as one file, which can be imported again', async () => {
  const { bytes } = await club.guest.get('/archive.txt?origin=club')
  expect(splitGames(bytes)).toHaveLength(2)
  const { status, body } = await (await club.enrol()).post(
    '/imports',
    unsealed(String(bytes)),
    AS_FILE,
  )
  expect([status, body.upload.games.map(({ imported }) => imported.isRepeat)]).toEqual([
    201,
    [false, false],
  ])
})

test('the page keeps its form for a mistyped thread, and takes one with no scheme', async () => {
  const site = new SiteClient(club)
  const mistyped = await site.get('/archive?forum=not+an+address&player=x')
  expect([mistyped.status, mistyped.html]).toEqual([
    400,
    expect.stringMatching(/role="alert".*value="not an address"/s),
  ])
  await anna.send('PUT', `/games/${ids.early}/forum`, {
    url: 'https://форум.рф/viewtopic.php?id=7',
  })
  expect(
    (await site.get(`/archive?${new URLSearchParams({ forum: 'форум.рф/viewtopic.php?id=7' })}`))
      .text,
  ).toContain('1 game found')
  expect(outcome(await club.guest.get('/archive?outcome=won'))).toEqual([400, 'outcome-of-whom'])
})

test('the explorer counts mirrored moves as one, a copy once, and no private or running game', async () => {
  await club.server.catchUp()
  const { games, plays } = (await club.guest.get('/explorer')).body
  expect([games, plays]).toEqual([
    3,
    [expect.objectContaining({ played: expect.objectContaining({ count: 3, of: 3 }) })],
  ])
  const [{ key, score }] = plays
  expect(score).toEqual({
    count: 2,
    of: 3,
    low: expect.closeTo(0.208, 2),
    high: expect.closeTo(0.939, 2),
  })
  expect(await found({ opening: key })).toEqual(['late', 'early', 'cup'])
  const { moves } = (await club.guest.get(`/explorer?play=${key}`)).body
  expect(moves).toHaveLength(1)
  const next = (await club.guest.get(`/explorer?${new URLSearchParams({ line: moves[0].text })}`))
    .body
  expect(next).toMatchObject({ games: 0, isOpening: true })
  const { cards } = (await club.guest.get('/explorer/cards')).body
  expect(cards.find(({ card }) => card === '-40').rounds[0]).toMatchObject({
    round: 1,
    score: { count: 1, of: 2 },
  })

  await importer.send('DELETE', `/imports/${ids.cup}`)
  await club.server.catchUp()
  expect((await club.guest.get('/explorer')).body.games).toBe(2)
})

test('a long ZIP is read in the background, a bad game stops no other, and a keeper has no cap', async () => {
  const [boss, other] = await club.enrolMany(2)
  await club.db.account.updateMany({ where: { name: boss.name }, data: { isKeeper: true } })
  const textOf = (at) => old(`Event: ${at}`, `1.1 ${OPENING}`, `1.2 ${at === 7 ? 9 : ''}${ANSWER}`)
  const files = Array.from({ length: 103 }, (_, at) => [
    `${at}.txt`,
    Buffer.from(textOf(at === 9 ? 8 : at)),
  ])
  const { status, body } = await boss.post('/imports', zipSync(Object.fromEntries(files)), AS_FILE)
  expect([status, body.upload.isDone]).toEqual([202, false])
  const path = `/uploads/${body.upload.id}`
  await expect.poll(async () => (await boss.get(path)).body.isDone, { timeout: 90_000 }).toBe(true)
  const { games } = (await boss.get(path)).body
  expect(games.filter(({ imported }) => imported)).toHaveLength(102)
  expect([games[7].error, games[9].imported]).toMatchObject([
    { code: 'not-enough-cash', line: 6 },
    { id: games[8].imported.id, isRepeat: true },
  ])
  expect((await other.get(path)).status).toBe(404)

  const site = new SiteClient(club, boss)
  expect((await site.get(path)).text).toContain('Imported: 101. There already: 1. Refused: 1.')
  expect((await site.get(`/import?upload=${body.upload.id}&place=8`)).html).toMatch(
    /<mark>6\n<\/mark>.*1\.2 93g/s,
  )
})
