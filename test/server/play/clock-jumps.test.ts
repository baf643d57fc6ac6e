import pg from 'pg'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Outbox } from '../../../src/db/outbox.js'
import { countRequest } from '../../../src/db/rate-counts.js'
import { takeLeave } from '../../../src/play/time/leave.js'
import { holdMove } from '../../../src/play/turns/held-moves.js'
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/support/time.js'
import { outcome, useClub } from '../../support/club.js'
import { OPENING } from '../../support/games.js'
import { titleOf } from '../../support/mail.js'

const club = useClub()
const TERMS = { clock: { perMove: 'P1D' }, casual: false }
const look = async ({ path, players }) => (await players[0].get(path)).body
const timeLeft = async (game) => new Date((await look(game)).seats[0].deadline) - club.time
const idOf = async ({ email }) => (await club.db.account.findFirst({ where: { email } })).id

/** Unlike `club.pass`, it leaves the heartbeats behind. */
async function jump(length) {
  await club.server.catchUp()
  club.time = new Date(club.time.getTime() + length)
  await club.server.catchUp()
}

describe('a jump of the machine’s clock', () => {
  test('forward, and then corrected, leaves each clock as it was', async () => {
    const game = await club.game(TERMS)
    await club.pass(HOUR)
    for (const length of [400 * DAY, -400 * DAY]) {
      await jump(length)
      expect(await timeLeft(game)).toBe(23 * HOUR)
    }
  })

  test('forward gives up no job', async () => {
    const { services } = club.server
    await club.server.catchUp()
    const later = new Date(club.time.getTime() + 30 * DAY)
    // The server's own outbox, whose clock is behind, leaves this job alone.
    const job = { kind: 'analysis-asked', key: 'old', token: 'old', payload: { game: '1-A' } }
    await club.db.job.create({ data: { ...job, createdAt: club.time, runAt: later } })
    const pause = await club.db.pause.create({
      data: { why: 'process', from: club.time, to: later },
    })
    const handlers = { 'analysis-asked': () => Promise.reject(new Error('Not now')) }
    await new Outbox({ db: club.db, now: () => later }, handlers, services.log).runNext()
    await club.db.pause.delete({ where: { id: pause.id } })
    const tried = await club.db.job.delete({ where: { key: 'old' } })
    expect(tried).toMatchObject({ attempts: 1, runAt: expect.any(Date) })
  })

  test('back stalls no letter and no held move', async () => {
    const [held, game] = [await club.game(TERMS), await club.game(TERMS)]
    const submission = { turn: 1, move: OPENING }
    const holder = await idOf(held.players[0])
    await holdMove(club.server.services, holder, held.id, submission, 10 * MINUTE)
    await club.server.catchUp()
    await club.mail.stop()
    await game.players[0].post(`${game.path}/moves`, submission)
    await jump(-30 * DAY)
    await club.mail.start()
    await club.pass(9 * MINUTE)
    expect(titleOf(await club.lastLetterTo(game.players[1]))).toContain('Your move')
    expect((await look(held)).turn).toBe(1)
    await club.pass(2 * MINUTE)
    expect((await look(held)).turn).toBe(2)
  })

  test('back stalls no digest, and hides no news from it', async () => {
    const { path, players } = await club.game({ clock: null })
    const [anna, boris] = players
    await anna.send('PATCH', '/me', { notices: 'digest' })
    await club.pass(DAY)
    const before = (await club.lettersTo(anna)).length
    await jump(-30 * DAY)
    await club.pass(MINUTE)
    await boris.post(`${path}/talk`, { text: 'After the step' })
    await club.pass(DAY)
    const digests = (await club.lettersTo(anna)).slice(before)
    expect(digests.at(-1).text).toContain('After the step')
  })

  test('back prolongs no limit', async () => {
    const { path, players } = await club.game({ clock: null })
    const say = async () => (await players[0].post(`${path}/talk`, { text: 'Well?' })).status
    await players[1].send('PATCH', '/me', { notices: 'none' })
    while ((await say()) === 201);
    await jump(-30 * DAY)
    expect(await say()).toBe(201)
  })

  test.runIf(process.env.ON_POSTGRES)('back prolongs no count of requests', async () => {
    const pool = new pg.Pool({ connectionString: club.settings.DATABASE_URL })
    onTestFinished(() => pool.end())
    const count = () => countRequest(pool, 'someone', HOUR)
    await count()
    expect((await count()).current).toBe(2)
    // These go by the database's clock, whose step back leaves a window's end far ahead.
    await club.db.rateCount.updateMany({ data: { endsAt: new Date(Date.now() + DAY) } })
    expect(await count()).toMatchObject({ current: 1 })
  })

  test('back, and then corrected, times nobody out', async () => {
    await jump(-3 * DAY)
    const game = await club.game(TERMS)
    await jump(3 * DAY)
    expect(await timeLeft(game)).toBe(DAY)
  })
})

describe('leave at the moment of a deadline', () => {
  test('counts if it gets in before the time-out', async () => {
    await club.pass(100 * DAY)
    const game = await club.game(TERMS)
    await club.pass(DAY - SECOND)
    const late = new Date(club.time.getTime() + 1.5 * SECOND)
    await takeLeave({ db: club.db, now: () => late }, await idOf(game.players[0]), 3)
    await club.pass(2 * DAY)
    expect((await look(game)).status).toBe('running')
    expect((await game.players[0].get('/me/leave')).body.daysLeft).toBe(27)
  })

  test('is refused, and costs nothing, if the time-out got in first', async () => {
    const game = await club.game(TERMS)
    const [anna] = game.players
    await club.pass(DAY)
    expect(outcome(await anna.post('/me/leave', { days: 3 }))).toEqual([409, 'leave-too-late'])
    expect((await anna.get('/me/leave')).body).toEqual({ until: null, daysLeft: 30 })
    await club.pass(5 * SECOND)
    expect((await anna.post('/me/leave', { days: 3 })).body.daysLeft).toBe(27)
  })
})
