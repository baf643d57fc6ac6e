import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { MailCatcher, tokenIn } from '../../../scripts/support/mail-catcher.js'
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js'
import { outcome, PASSWORD, useClub } from '../../support/club.js'
import { keeper } from '../../support/command.js'
import { OPENING } from '../../support/games.js'
import { MailClub, plain, titleOf, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

describe('while the server runs, the keeper', () => {
  const club = useMailClub({ METRICS_LISTEN: '127.0.0.1:0' })
  const command = (...args) => keeper(club.settings, ...args)

  test('verifies every game, and is told of one whose columns or events were changed', async () => {
    const game = await club.game({ hands: null, options: { format: '3x5' }, games: 'set' })
    await club.play(game)
    await club.invite(game.players)
    // A notice still to be sent would write its game again, or fail on the changed one.
    await club.server.catchUp()
    expect(await command('verify')).toEqual({
      status: 0,
      output: expect.stringContaining('3 games and 0 imports: all agree'),
    })
    const where = { gameId_index: { gameId: 1, index: 0 } }
    const { seat } = await club.db.gameEvent.findUnique({ where })
    await club.db.gameEvent.update({ where, data: { seat: 2 } })
    await club.db.game.update({ where: { id: 2 }, data: { turn: 7, seed: 'other' } })
    const { status, output } = await command('verify')
    expect([status, output]).toEqual([
      1,
      expect.stringMatching(
        /^1-A: it does not replay.\n1-B: the deal does not.*turn differs.\n.*2 at fault/,
      ),
    ])
    await club.db.gameEvent.update({ where, data: { seat } })
    await club.db.game.update({ where: { id: 2 }, data: { turn: 1 } })
  })

  test("is told of a set's later game whose players have changed seats", async () => {
    const players = [await club.enrol(), await club.enrol(), await club.enrol()]
    const { id } = await club.game({ players, hands: null, games: 'set', together: true })
    await club.server.catchUp()
    const ofTheSet = async () =>
      (await command('verify')).output.split('\n').filter((line) => line.startsWith(id[0]))
    expect(await ofTheSet()).toEqual([])
    const game = await club.db.game.findFirst({ where: { setNumber: Number(id[0]), letter: 'C' } })
    await club.db
      .$executeRaw`UPDATE "Player" SET seat = -seat WHERE "gameId" = ${game.id} AND seat > 1`
    await club.db
      .$executeRaw`UPDATE "Player" SET seat = 5 + seat WHERE "gameId" = ${game.id} AND seat < 0`
    expect(await ofTheSet()).toEqual([`${id[0]}-C: the seats do not follow from the seed.`])
  })

  test('lists a refused letter, and has it sent again', async () => {
    const players = [await club.enrol(), await club.enrol()]
    club.mail.refusals.set(players[1].email, 550)
    await club.invite(players)
    await club.server.catchUp()
    const { output } = await command('letters', 'list')
    expect(output).toMatch(
      new RegExp(`player-invited to ${players[1].name}.*\n.*1 attempt, given up: 550`),
    )
    club.mail.refusals.clear()
    expect((await command('letters', 'retry', '999999')).status).toBe(1)
    expect((await command('letters', 'retry', output.split(' ')[0])).output).toContain(
      '1 letter will be tried',
    )
    // A command on PostgreSQL goes by the real clock.
    await club.db.job.updateMany({ where: { runAt: { not: null } }, data: { runAt: club.time } })
    expect(plain(await club.lastLetterTo(players[1]))).toContain(players[0].name)
    expect((await command('letters', 'list')).output).toBe('No letter has failed.\n')
  })

  test('blocks an account from every door, and lets it back', async () => {
    const { path, players } = await club.game()
    const [spammer, other] = players
    const notice = await club.lastLetterTo(spammer)
    expect((await command('account', 'block', spammer.email)).status).toBe(0)
    expect((await command('account', 'blocked')).output).toContain(spammer.name)
    expect(outcome(await spammer.get('/me'))).toEqual([401, 'bad-token'])
    expect(
      outcome(await club.guest.post('/sessions', { login: spammer.name, password: PASSWORD })),
    ).toEqual([403, 'blocked'])
    expect((await new SiteClient(club, spammer).get('/settings')).status).toBe(303)
    expect(await club.reply(spammer, OPENING, { letter: notice })).toBeUndefined()
    expect((await other.post(`${path}/talk`, { text: 'Hello?' })).status).toBe(201)
    expect(await club.lastLetterTo(spammer)).toBe(notice)
    expect(
      outcome(await other.post('/games', { game: 'aktsioner', opponents: [spammer.name] })),
    ).toEqual([400, 'player-gone'])
    await command('account', 'unblock', spammer.name)
    expect((await spammer.get(path)).body).toMatchObject({ turn: 1, held: null, awaitsYou: true })
  })

  test('closes sign-up and opens it', async () => {
    const apply = () =>
      club.guest.post('/accounts', { name: 'late', email: 'late@mail.example', password: PASSWORD })
    await command('sign-up', 'close')
    expect(outcome(await apply())).toEqual([403, 'sign-up-closed'])
    expect((await new SiteClient(club).get('/sign-up')).text).toContain('Sign-up is closed')
    await command('sign-up', 'open')
    expect((await apply()).status).toBe(201)
  })

  test('reads metrics, which the site does not give', async () => {
    const metrics = await (
      await fetch(`http://127.0.0.1:${club.server.metricsPort}/metrics`)
    ).text()
    expect(metrics).toContain('gameblank_games_running 5\n')
    expect(metrics).toContain(
      'gameblank_request_seconds_count{route="POST /api/v1/games/:id/moves",status="201"} 16\n',
    )
    expect((await fetch(`${club.server.url}/metrics`)).status).toBe(404)
  })

  test('finds no password, token, seed or hand in the log', async () => {
    const player = await club.signUp({ confirmed: false })
    const linkToken = tokenIn(await club.lastLetterTo(player))
    await new SiteClient(club).get(`/confirm?token=${linkToken}`)
    const { path, players } = await club.game()
    const refusal = await players[0].post(`${path}/moves`, { turn: 1, move: '- / +60b r / -' })
    expect(refusal.body.detail).toContain('+100r')

    const log = JSON.stringify(club.log)
    const seeds = (await club.db.game.findMany())
      .map(({ seed }) => seed)
      .filter((seed) => seed.length > 10)
    const tokens = (await club.db.replyToken.findMany()).map(({ token }) => token)
    expect(log).toContain('"/confirm"')
    expect(Math.min(seeds.length, tokens.length)).toBeGreaterThan(0)
    expect(
      [PASSWORD, 'eyJ', 'token=', linkToken, '+100r', ...seeds, ...tokens].filter((secret) =>
        log.includes(secret),
      ),
    ).toEqual([])
  })
})

describe('by itself, the server', () => {
  const club = new MailClub()
  const elsewhere = new MailCatcher()
  let [boss, folder] = []
  beforeAll(async () => {
    await club.open({ BACKUP_KEEP: '2', ALARM_SMTP_URL: (await elsewhere.start()).url })
    folder = join(club.settings.DATA_DIR, 'backups')
    boss = await club.enrol({ language: 'ru' })
    await keeper(club.settings, 'keeper', 'add', boss.name)
  })
  afterAll(() => Promise.all([club.close(), elsewhere.stop()]))

  test('takes a backup each night, and keeps the last few and all of the keeper’s own', async () => {
    writeFileSync(join(folder, 'backup-mine.jsonl.gz'), '')
    await club.passInSteps(3 * DAY, 12 * HOUR)
    expect(readdirSync(folder).sort()).toEqual([
      'backup-mine.jsonl.gz',
      'nightly-2026-09-16.jsonl.gz',
      'nightly-2026-09-17.jsonl.gz',
    ])
    expect(elsewhere.letters).toEqual([])
  })

  test("leaves a night's backup alone when a restore has made it forget that one", async () => {
    const path = join(folder, 'nightly-2026-09-17.jsonl.gz')
    const taken = readFileSync(path)
    await club.db.job.deleteMany({ where: { kind: 'backup' } })
    await club.pass(MINUTE)
    expect(await club.db.job.count({ where: { kind: 'backup', runAt: null } })).toBe(1)
    expect(readFileSync(path).equals(taken)).toBe(true)
  })

  test('writes to the keeper once when the backup keeps failing', async () => {
    rmSync(folder, { recursive: true })
    writeFileSync(folder, 'not a folder')
    await club.pass(DAY)
    await club.passInSteps(10 * MINUTE, MINUTE)
    expect(elsewhere.to(boss.email).map(titleOf)).toEqual(['Не создаётся резервная копия'])
    expect(plain(elsewhere.letters[0])).toMatch(/EEXIST.*gameblank doctor/s)
    rmSync(folder)
    mkdirSync(folder)
    await club.pass(15 * MINUTE)
    expect(readdirSync(folder)).toEqual(['nightly-2026-09-18.jsonl.gz'])
  })

  test('writes by the other way when letters have not gone for an hour', async () => {
    const { path, players } = await club.game()
    await club.server.catchUp()
    await club.mail.stop()
    await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    await club.passInSteps(50 * MINUTE, 25 * MINUTE)
    expect(elsewhere.letters).toHaveLength(1)
    await club.passInSteps(2 * HOUR, 30 * MINUTE)
    expect(elsewhere.letters.slice(1).map(titleOf)).toEqual(['Письма не уходят'])
  })
})

describe('a notice that waits for a process to send it', () => {
  const club = useClub()

  test('stops its reader’s clock meanwhile', async () => {
    const { path, players } = await club.game({ clock: { perMove: 'PT1H' } })
    await club.server.catchUp()
    const restart = async (SEND_LETTERS) => {
      await club.server.stop()
      club.settings.SEND_LETTERS = SEND_LETTERS
      await club.start()
    }
    await restart('off')
    await players[0].post(`${path}/moves`, { turn: 1, move: OPENING })
    await club.pass(2 * HOUR)
    await restart('on')
    await club.pass(59 * MINUTE)
    expect((await club.guest.get(path)).body.status).toBe('running')
    await club.pass(2 * MINUTE)
    expect((await club.guest.get(path)).body.status).toBe('cancelled')
  })
})
