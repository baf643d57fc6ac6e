import { describe, expect, test } from 'vitest'
import { accountById } from '../../../src/db/raw-queries.js'
import { commit, StaleGame } from '../../../src/play/store/commit.js'
import { fetchGame } from '../../../src/play/store/load.js'
import { replayStarted } from '../../../src/play/store/replay.js'
import { HEADING_PARTS } from '../../../src/play/store/stored-game.js'
import { takeAction } from '../../../src/play/turns/actions.js'
import { tryMove } from '../../../src/play/turns/trial.js'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { sealOf } from '../../../src/rules/chance.js'
import { outcome, useClub } from '../../support/club.js'
import { ANSWER, HANDS, OPENING } from '../../support/games.js'
import { pdfText } from '../../support/pdf.js'

const club = useClub()

describe('an invitation', () => {
  test('starts the game when all have accepted, and accepting again changes nothing', async () => {
    const players = await club.enrolMany(3)
    const { path } = await club.invite(players, { options: { format: '3x5' } })
    const waiting = {
      status: 'invited',
      you: null,
      view: null,
      seats: [{ seat: null }, { answer: 'accepted' }, { answer: 'pending' }],
    }
    expect((await players[1].post(`${path}/accept`)).body).toMatchObject(waiting)
    expect(outcome(await players[0].post(`${path}/moves`, { turn: 1, move: OPENING }))).toEqual([
      409,
      'not-started',
    ])
    const { body } = await players[2].post(`${path}/accept`, {})
    expect(body).toMatchObject({
      status: 'running',
      turn: 1,
      awaiting: [1],
      result: null,
      view: { rounds: 8 },
    })
    expect(body.view.hand).toHaveLength(8)
    expect((await players[2].post(`${path}/accept`, { nonce: 'late' })).body).toEqual(body)
    expect(outcome(await players[2].post(`${path}/decline`))).toEqual([409, 'already-started'])
  })

  test.each([
    ['decline', 1, 'has declined'],
    ['withdraw', 0, 'has withdrawn'],
  ])('%s calls it off, and the other is told', async (how, who, news) => {
    const players = await club.enrolMany(2)
    const { path } = await club.invite(players)
    expect(outcome(await players[1].post(`${path}/withdraw`))).toEqual([403, 'not-your-invitation'])
    for (const _ of ['first', 'again'])
      expect((await players[who].post(`${path}/${how}`)).body.status).toBe('cancelled')
    expect(outcome(await players[1].post(`${path}/accept`))).toEqual([409, 'game-over'])
    expect((await club.lastLetterTo(players[1 - who])).text).toContain(
      `${players[who].name} ${news}`,
    )
  })

  test('is refused with its cause', async () => {
    const [anna, boris] = await club.enrolMany(2)
    const invite = async (terms) =>
      outcome(await anna.post('/games', { game: 'aktsioner', opponents: [boris.name], ...terms }))
    expect(await invite({ opponents: ['nobody'] })).toEqual([400, 'unknown-player'])
    expect(await invite({ opponents: [anna.name] })).toEqual([400, 'player-twice'])
    expect(await invite({ opponents: [] })).toEqual([400, 'bad-player-count'])
    expect(await invite({ sets: 9 })).toEqual([400, 'bad-request'])
    for (const terms of [
      { game: 'chess' },
      { options: { formt: '3x5' } },
      { clock: { perMove: 'P1Y' } },
      { hands: HANDS },
      { seed: 'mine' },
    ]) {
      expect(await invite(terms)).toEqual([400, 'bad-request'])
    }
  })

  test('is made once for one Idempotency-Key', async () => {
    const [anna, boris] = await club.enrolMany(2)
    const invite = (terms) =>
      anna.post(
        '/games',
        { game: 'aktsioner', opponents: [boris.name], ...terms },
        { 'idempotency-key': 'k' },
      )
    const answers = await Promise.all([invite(), invite(), invite()])
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1)
    expect(
      (await club.lettersTo(boris)).filter(({ text }) => text.startsWith('An invitation')),
    ).toHaveLength(1)
    expect(outcome(await invite({ visibility: 'private' }))).toEqual([
      409,
      'idempotency-key-reused',
    ])
  })
})

describe('a move', () => {
  test('is answered with the game as its player sees it', async () => {
    const { id, path, players } = await club.game()
    const { status, body } = await players[0].post(`${path}/moves`, {
      turn: 1,
      move: '3с / -40ж с / 2с 2ж 1з',
    })
    expect(status).toBe(201)
    expect(body).toMatchObject({
      id,
      game: 'aktsioner',
      turn: 2,
      awaiting: [2],
      you: 1,
      moves: [{ turn: 1, seat: 1, text: OPENING }],
    })
    expect(body.view).toMatchObject({
      prices: { blue: 150 },
      seats: [{ shares: { blue: 2 }, cash: 30 }, { cash: 0 }],
    })
    expect(body.view.hand).toEqual(HANDS[0].filter((card) => card !== '-40y'))
  })

  test('can be repeated in any form, even later, but not changed', async () => {
    const {
      path,
      players: [anna, boris],
    } = await club.game()
    const move = (player, turn, given) => player.post(`${path}/moves`, { turn, move: given })
    const object = {
      before: { blue: 2, red: -1, yellow: -1, green: -1 },
      card: '-40y',
      choose: ['blue'],
      after: { blue: -1, yellow: 2, green: 1 },
    }
    expect(outcome(await move(boris, 1, ANSWER))).toEqual([409, 'not-your-turn'])
    expect((await move(anna, 1, object)).status).toBe(201)
    expect(outcome(await move(boris, 7, ANSWER))).toEqual([409, 'stale-turn'])
    expect((await move(boris, 2, ANSWER)).status).toBe(201)
    const again = await move(anna, 1, OPENING)
    expect([again.status, again.body.moves.length]).toEqual([200, 2])
    expect(outcome(await move(anna, 1, '+40r b'))).toEqual([409, 'stale-turn'])
    await boris.post(`${path}/resign`)
    expect((await move(anna, 1, OPENING)).status).toBe(200)
    expect(outcome(await move(anna, 3, '+40r b'))).toEqual([409, 'game-over'])
  })

  test('is refused with its figures, and previewed in words, with nothing stored', async () => {
    const {
      path,
      players: [anna],
    } = await club.game()
    const before = (await anna.get(path)).body
    const refused = await anna.post(`${path}/moves`, { turn: 1, move: '5b / -40y b / -' })
    expect([...outcome(refused), refused.body.detail]).toEqual([
      422,
      'not-enough-cash',
      expect.stringContaining('100 short'),
    ])
    const { body } = await anna.post(`${path}/moves/preview`, { turn: 1, move: '*b / -40y b / *y' })
    expect(body).toMatchObject({ text: '4b / -40y +50b / 3b 2y', view: { prices: { yellow: 60 } } })
    expect(body.summary[0]).toBe('Before the card: sold 1 red, 1 yellow, 1 green; bought 3 blue.')
    expect((await anna.get(path)).body).toEqual(before)
  })
})

test('with three, the rest play on after a resignation', async () => {
  const game = await club.game({ players: await club.enrolMany(3) })
  const resign = async (seat) => (await game.players[seat - 1].post(`${game.path}/resign`)).body
  for (const _ of ['first', 'again'])
    expect(await resign(1)).toMatchObject({ status: 'running', awaiting: [2] })
  expect((await club.lastLetterTo(game.players[1])).text).toContain(
    `${game.players[0].name} has resigned.`,
  )
  expect((await club.lastLetterTo(game.players[0])).text).toContain('The others play on.')
  await club.play(game, 3)
  expect((await resign(3)).result).toMatchObject({
    places: [3, 1, 2],
    winners: [2],
    reason: 'resignation',
  })
})

test('one who was thinking when another resigned is told at once', async () => {
  const game = await club.game({ players: await club.enrolMany(3) })
  await game.players[2].post(`${game.path}/resign`)
  expect((await club.lastLetterTo(game.players[0])).text).toContain(
    `${game.players[2].name} has resigned.`,
  )
})

test('anyone may watch a public game, and a private one does not exist for them', async () => {
  const open = await club.game()
  const closed = await club.game({ players: open.players, visibility: 'private' })
  const stranger = await club.enrol()
  expect((await club.guest.get(open.path)).body).toMatchObject({ you: null, view: { hand: null } })
  expect(outcome(await stranger.post(`${open.path}/resign`))).toEqual([403, 'not-a-player'])
  const nothing = (await stranger.get('/games/9999-A')).body
  expect(nothing.status).toBe(404)
  for (const tail of ['', '/protocol.pdf', '/protocol.txt', '/protocol.json']) {
    for (const reader of [club.guest, stranger])
      expect((await reader.get(closed.path + tail)).body).toEqual(nothing)
    expect((await open.players[1].get(closed.path + tail)).status).toBe(200)
  }
  expect((await stranger.post(`${closed.path}/moves`, { turn: 1, move: OPENING })).body).toEqual(
    nothing,
  )
  expect((await club.guest.get('/games?limit=1')).body.games.map(({ id }) => id)).toEqual([open.id])
})

test('my games come with those that await me first, page by page', async () => {
  const [anna, boris] = await club.enrolMany(2)
  const mine = await club.game({ players: [anna, boris] })
  const invited = await club.invite([boris, anna])
  const theirs = await club.game({ players: [boris, anna] })
  const over = await club.game({ players: [anna, boris] })
  await anna.post(`${over.path}/resign`)
  const first = (await anna.get('/me/games?limit=3')).body
  const second = (await anna.get(`/me/games?limit=3&cursor=${first.next}`)).body
  expect([...first.games, ...second.games].map(({ id, awaitsYou }) => [id, awaitsYou])).toEqual([
    [invited.id, true],
    [mine.id, true],
    [theirs.id, false],
    [over.id, false],
  ])
  expect(second.next).toBeNull()
  expect((await anna.get('/me/games?status=finished')).body.games).toHaveLength(1)
  expect(outcome(await anna.get('/me/games?cursor=x'))).toEqual([400, 'bad-cursor'])
})

test('a fairly dealt game ends with a protocol that proves its deal, and downloads that agree', async () => {
  const players = [
    await club.enrol({ name: 'Анна "А"', language: 'ru' }),
    await club.enrol({ name: 'Борис' }),
  ]
  const { id, path } = await club.invite(players)
  const { seal } = (await players[1].post(`${path}/accept`, { nonce: 'ни пуха {ни} пера' })).body
  expect((await club.lettersTo(players[1])).some(({ text }) => text.includes(seal))).toBe(true)
  const { result, reveal, seats } = await club.play({ path, players })
  expect([sealOf(reveal.seed), reveal.nonces]).toEqual([seal, ['', 'ни пуха {ни} пера']])

  const protocol = readProtocol((await club.guest.get(`${path}/protocol.txt`)).bytes)
  expect([protocol.reveal, protocol.game.result]).toEqual([reveal, result])
  expect((await club.guest.get(`${path}/protocol.json`)).body).toMatchObject({
    finished: true,
    capitals: result.scores,
  })
  const pdf = await club.guest.get(`${path}/protocol.pdf`)
  const names = seats.map(({ name }) => name.replaceAll('"', '')).join(' – ')
  expect(decodeURIComponent(pdf.headers.get('content-disposition'))).toBe(
    `attachment; filename="aktsioner-${id}.pdf"; filename*=UTF-8''Акционер ${id} ${names}.pdf`,
  )
  expect(await pdfText((await players[0].get(`${path}/protocol.pdf?lang=en`)).bytes)).toContain(
    'Game protocol',
  )

  const { attachments } = await club.lastLetterTo(players[0])
  expect(attachments.map(({ filename }) => filename)).toEqual([`Акционер ${id} ${names}.pdf`])
  expect(Buffer.from(attachments[0].content).equals(pdf.bytes)).toBe(true)
})

test('a game read in SQL is what Prisma reads, dates and all', async () => {
  const { id, path, players } = await club.game()
  await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
  await players[0].post('/me/leave', { days: 2 })
  await players[0].post(`${path}/resign`)
  await club.server.catchUp()
  const fetched = await fetchGame(club.db, id)
  expect(fetched.pauses).toHaveLength(1)
  const include = {
    ...HEADING_PARTS,
    players: { orderBy: { accountId: 'asc' } },
    events: { orderBy: { index: 'asc' } },
  }
  expect(fetched).toEqual({
    ...(await club.db.game.findUnique({ where: { id: fetched.id }, include })),
    version: expect.stringMatching(/^\d+\(\d+,\d+\)$/),
    pauses: await club.db.pause.findMany({ select: { accountId: true, from: true, to: true } }),
  })
  const account = await club.db.account.findFirst({ where: { name: players[0].name } })
  expect(await accountById(club.db, account.id)).toEqual(account)
})

test('a move that is overtaken after it read its game writes nothing stale', async () => {
  const { id, path, players } = await club.game()
  const stale = await fetchGame(club.db, id)
  await players[1].post(`${path}/draw`)
  await club.server.catchUp()
  const [before, jobs] = [await fetchGame(club.db, id), await club.db.job.count()]
  const loaded = replayStarted(stale)
  const action = { kind: 'move', seat: 1, move: tryMove(loaded.game, 1, OPENING).value.move }
  const decision = takeAction(loaded, action, club.time)
  await expect(commit(club.db, club.time, stale, decision)).rejects.toBeInstanceOf(StaleGame)
  expect([await fetchGame(club.db, id), await club.db.job.count()]).toEqual([before, jobs])
})
