import { describe, expect, test } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'
import { ANSWER, OPENING } from '../../support/games.js'
import { plain, titleOf } from '../../support/mail.js'

const club = useClub()
const look = async ({ path, players }, seat = 1) => (await players[seat - 1].get(path)).body
const timeLeft = async (game, seat) =>
  new Date((await look(game)).seats[seat - 1].deadline) - club.time
const three = async () => [await club.enrol(), await club.enrol(), await club.enrol()]
const move = ({ path, players }, turn, text) =>
  players[(turn - 1) % 2].post(`${path}/moves`, { turn, move: text })

test('a week a move: two reminders, once each, and then the game is lost', async () => {
  const game = await club.game()
  await club.play(game, 2)
  const [anna] = game.players
  const before = (await club.lettersTo(anna)).length
  const heard = []
  for (let halfDays = 1; halfDays <= 16; halfDays++) {
    await club.pass(DAY / 2)
    for (const letter of (await club.lettersTo(anna)).slice(before + heard.length))
      heard.push([halfDays / 2, titleOf(letter)])
  }
  expect(heard).toEqual([
    [3.5, `Game ${game.id}: half your time has gone`],
    [6, `Game ${game.id}: your time is running out`],
    [7, `Game ${game.id} is over`],
  ])
  expect(await look(game)).toMatchObject({
    result: { winners: [2], reason: 'timeout' },
    seats: [{ deadline: null }, {}],
  })
  expect((await anna.get(`${game.path}/protocol.txt`)).body).toContain('2.1 timeout')
})

test('a bank loses the time taken and gains its increment', async () => {
  const game = await club.game({ clock: { bank: 'P10D', increment: 'P1D' } })
  await club.pass(4 * DAY)
  await move(game, 1, OPENING)
  await club.pass(9 * DAY)
  await move(game, 2, ANSWER)
  expect([await timeLeft(game, 1), (await look(game)).seats[1].bank]).toEqual([
    7 * DAY,
    (2 * DAY) / SECOND,
  ])
})

test('with no clock a game waits, and with three a time-out drops one seat', async () => {
  const [patient, timed] = [
    await club.game({ clock: null }),
    await club.game({ players: await three() }),
  ]
  await club.play(timed, 3)
  await club.pass(7 * DAY)
  expect(await look(patient)).toMatchObject({ status: 'running', seats: [{ deadline: null }, {}] })
  expect(await look(timed)).toMatchObject({
    status: 'running',
    awaiting: [2],
    view: { seats: [{ out: 'timeout' }, {}, {}] },
  })
  expect([await timeLeft(timed, 2), titleOf(await club.lastLetterTo(timed.players[0]))]).toEqual([
    7 * DAY,
    `You are out of game ${timed.id}`,
  ])
})

test('never moving cancels a casual game, and loses any other', async () => {
  const [casual, strict] = [await club.game(), await club.game({ casual: false })]
  await move(casual, 1, OPENING)
  await club.pass(7 * DAY)
  expect(await look(casual)).toMatchObject({
    status: 'cancelled',
    cancelReason: 'never-moved',
    result: null,
  })
  expect((await look(strict)).result).toMatchObject({ winners: [2], reason: 'timeout' })
})

test('an invitation ends after 14 days', async () => {
  const players = await three()
  const game = { players, ...(await club.invite(players)) }
  await players[1].post(`${game.path}/accept`)
  await club.pass(14 * DAY - 1)
  expect(await timeLeft(game, 3)).toBe(1)
  await club.pass(1)
  expect(outcome(await players[2].post(`${game.path}/accept`))).toEqual([409, 'game-over'])
  expect(plain(await club.lastLetterTo(players[0]))).toContain('ran out')
})

test('an opponent can give time, for the present move or the next', async () => {
  const game = await club.game()
  const give = (seat, body) => game.players[seat - 1].post(`${game.path}/time`, body)
  await give(2, { add: 'P2D' })
  await give(1, { add: 'PT5H' })
  expect(outcome(await give(1, { add: 'P1D', seat: 1 }))).toEqual([400, 'not-an-opponent'])
  expect(outcome(await give(2, { add: 'P31D' }))).toEqual([400, 'bad-gift'])
  await club.pass(8 * DAY)
  await move(game, 1, OPENING)
  expect(await timeLeft(game, 2)).toBe(7 * DAY + 5 * HOUR)
  await move(game, 2, ANSWER)
  expect([
    await timeLeft(game, 1),
    (await look(game)).moves.map(({ at }) => new Date(at) - club.time),
  ]).toEqual([7 * DAY, [0, 0]])
})

test("leave stops a player's own clocks and keeps the time left, for 30 days a year", async () => {
  await club.pass(new Date('2027-02-01') - club.time)
  const game = await club.game()
  const [anna, boris] = game.players
  const theirs = await club.game({ players: [boris, anna] })
  await club.pass(5 * DAY)
  for (const _ of ['first', 'again'])
    expect((await anna.post('/me/leave', { days: 14 })).body.daysLeft).toBe(16)
  expect([await timeLeft(game, 1), await timeLeft(theirs, 1)]).toEqual([16 * DAY, 2 * DAY])
  await club.pass(10 * DAY)
  expect((await anna.send('DELETE', '/me/leave')).body).toEqual({ until: null, daysLeft: 20 })
  expect(await timeLeft(game, 1)).toBe(2 * DAY)
  const refused = await anna.post('/me/leave', { days: 21 })
  expect([...outcome(refused), refused.body.detail]).toEqual([
    409,
    'not-enough-leave',
    expect.stringContaining('20 more'),
  ])
  await club.pass(new Date('2028-01-01') - club.time)
  expect((await anna.get('/me/leave')).body.daysLeft).toBe(30)
})

test("a deadline is given in the reader's zone, across a change of summer time", async () => {
  await club.pass(new Date('2028-03-22T11:00Z') - club.time)
  const game = await club.game({
    players: [await club.enrol({ timeZone: 'Europe/Berlin' }), await club.enrol()],
  })
  expect(plain(await club.lastLetterTo(game.players[0]))).toContain(
    'due by 29 March at 13:00 CEST (7 days left)',
  )
})

describe('our own failure', () => {
  test('with no process running, the time is given back', async () => {
    const game = await club.game({ clock: { perMove: 'P1D' } })
    await club.pass(20 * HOUR)
    await club.server.stop()
    club.time = new Date(club.time.getTime() + 5 * DAY)
    await club.start()
    expect([(await look(game)).status, await timeLeft(game, 1)]).toEqual(['running', 4 * HOUR])
    await club.pass(4 * HOUR)
    expect((await look(game)).status).toBe('cancelled')
  })

  test('with SMTP down for three days, every notice still due arrives, and nobody has lost on time', async () => {
    const terms = { clock: { perMove: 'P1D' }, casual: false }
    const [told, untold, moved] = [
      await club.game(terms),
      await club.game(terms),
      await club.game(terms),
    ]
    await club.server.catchUp()
    await club.mail.stop()
    await move(untold, 1, OPENING)
    await club.play(moved, 2)
    await club.passInSteps(3 * DAY, 3 * HOUR)
    const sent = club.mail.letters.length
    await club.mail.start()
    await club.pass(15 * MINUTE)
    expect(
      club.mail.letters
        .slice(sent)
        .filter(({ subject }) =>
          [told, untold, moved].some(({ id }) => subject.includes(` ${id}:`)),
        )
        .map((letter) => [letter.recipient, titleOf(letter)])
        .sort(),
    ).toEqual(
      [
        [told.players[0].email, `Game ${told.id}: half your time has gone`],
        [untold.players[1].email, `Your move: ${untold.id}, round 1 of 10`],
        [moved.players[0].email, `Your move: ${moved.id}, round 2 of 10`],
      ].sort(),
    )
    expect(plain(await club.lastLetterTo(untold.players[1]))).toContain('(1 day left)')
    expect([await timeLeft(told, 1), await timeLeft(untold, 2), await timeLeft(moved, 1)]).toEqual([
      12 * HOUR,
      DAY,
      DAY,
    ])
    await club.pass(DAY)
    expect((await look(untold)).result.reason).toBe('timeout')
  })

  test.each([450, 550])("a player's own address, refused with %i, earns nothing", async (code) => {
    const game = await club.game({ clock: { perMove: 'P1D' }, casual: false })
    club.mail.refusals.set(game.players[1].email, code)
    await move(game, 1, OPENING)
    await club.passInSteps(DAY, 6 * HOUR)
    expect((await look(game)).result).toMatchObject({ winners: [1], reason: 'timeout' })
  })
})
