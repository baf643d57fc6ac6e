import { beforeAll, expect, test } from 'vitest'
import { DAY } from '../../../src/support/time.js'
import { outcome, PASSWORD } from '../../support/club.js'
import { keeper as shell } from '../../support/command.js'
import { HANDS, OPENING } from '../../support/games.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'
import { sourcesIn } from '../../support/sources.js'

const club = useMailClub({ MAIL_DAILY_LIMIT: '450', PUBLIC_URL: '' })
let keeper = null
let desk = null

beforeAll(async () => {
  keeper = await club.enrol()
  await club.db.account.updateMany({ where: { name: keeper.name }, data: { isKeeper: true } })
  desk = new SiteClient(club, keeper)
})

const memberOf = async ({ name }) =>
  (await keeper.get(`/keeper/members?search=${encodeURIComponent(name)}`)).body.members.find(
    (each) => each.name === name,
  )
const logKinds = async () =>
  (await keeper.get('/keeper/log?limit=100')).body.acts.map(({ kind }) => kind)

/** The pages and forms that a keeper can reach by the desk's own links. */
async function crawlDesk() {
  const pages = new Map([['/keeper', null]])
  const forms = new Set()
  for (const path of pages.keys()) {
    const { status, html } = await desk.get(path)
    expect(status, path).toBe(200)
    pages.set(path, html)
    for (const [, link] of html.matchAll(/href="(\/keeper[^"?]*)/g))
      if (!pages.has(link)) pages.set(link, null)
    for (const [, action] of html.matchAll(
      /(?:method="post" action|formaction)="(\/keeper[^"]*)"/g,
    ))
      forms.add(action)
  }
  return { pages, forms }
}

test('a spammer goes with all that they posted, after a preview', async () => {
  const [anna, spammer] = [await club.enrol(), await club.enrol({ name: 'Cheap PILLS' })]
  const ended = await club.game({ players: [anna, spammer] })
  await anna.post(`${ended.path}/moves`, { turn: 1, move: OPENING })
  await spammer.post(`${ended.path}/resign`)
  await spammer.send('PUT', `${ended.path}/forum`, { url: 'https://pills.example/buy' })
  const comment = (await spammer.post(`${ended.path}/comments`, { text: 'PILLS in a comment' }))
    .body
  const running = await club.game({ players: [anna, spammer] })
  const { remarks } = (await spammer.post(`${running.path}/talk`, { text: 'PILLS at the table' }))
    .body
  await club.invite([spammer], { opponents: [], open: true })
  const startsAt = new Date(club.time.getTime() + DAY).toISOString()
  const event = (
    await spammer.post('/tournaments', {
      name: 'PILLS cup',
      game: 'broker',
      startsAt,
      regulations: 'PILLS',
    })
  ).body
  const chapter = { from: { text: 'Game: aktsioner\nSeat 1: a\nSeat 2: b' } }
  const { study } = (await spammer.post('/studies', { title: 'PILLS study', chapter })).body
  await spammer.send('PATCH', `/studies/${study.id}`, { isPublished: true })

  const reports = [
    { kind: 'comment', id: comment.id },
    { kind: 'remark', id: remarks[0].id },
    { kind: 'name', name: spammer.name },
  ]
  for (const report of reports) expect((await anna.post('/reports', report)).status).toBe(201)
  expect(outcome(await keeper.post('/reports', reports[1]))).toEqual([404, 'nothing-to-report'])
  await club.server.catchUp()
  expect(plain(await club.lastLetterTo(keeper))).toContain('Reports: 3.')
  expect((await desk.get('/keeper/reports')).text).toMatch(/PILLS at the table.*PILLS in a comment/)

  const { id } = await memberOf(spammer)
  const preview = await desk.post('/keeper/members/remove', { [`member.${id}`]: 'on' })
  expect(preview.text).toMatch(
    /Comments to be erased: 1.*Studies.*Tournaments.*in play: 1.*PILLS in a comment/,
  )
  expect((await spammer.get('/me')).status).toBe(200)
  expect((await desk.confirm(preview)).status).toBe(303)
  await club.server.catchUp()

  const site = new SiteClient(club, anna)
  const paths = [
    '/',
    '/tournaments',
    `/tournaments/${event.id}`,
    '/studies',
    '/archive',
    '/ratings/aktsioner',
    ended.path,
    running.path,
  ]
  for (const path of paths) expect((await site.get(path)).html, path).not.toMatch(/pills/i)
  expect((await anna.get(running.path)).body.cancelReason).toBe('removed')
  expect((await desk.get('/keeper/members?done=remove')).text).toContain('Removed, with all')
  expect((await keeper.get('/keeper/reports')).body.reports).toEqual([])
  const again = await club.guest.post('/accounts', {
    name: 'Again',
    email: spammer.email,
    password: PASSWORD,
  })
  expect([(await spammer.get('/me')).status, outcome(again)]).toEqual([
    401,
    [403, 'address-barred'],
  ])
  expect((await desk.get('/keeper/log')).text).toContain('Cheap PILLS was removed')
})

test('no account can change to a barred address, and one that has it can still be removed', async () => {
  const [spammer, twin] = await club.enrolMany(2)
  const remove = async (player) =>
    (await keeper.send('DELETE', `/keeper/members/${(await memberOf(player)).id}`)).status
  const removed = await remove(spammer)
  const change = await twin.post('/me/email', { currentPassword: PASSWORD, email: spammer.email })
  expect(outcome(change)).toEqual([403, 'address-barred'])
  await club.db.account.updateMany({ where: { name: twin.name }, data: { email: spammer.email } })
  expect([removed, await remove(twin)]).toEqual([200, 200])
})

test('a reported text can be erased, or its report dismissed', async () => {
  const {
    path,
    players: [anna, boris],
  } = await club.game()
  for (const text of ['Rude', 'Kind']) await boris.post(`${path}/talk`, { text })
  const site = new SiteClient(club, anna)
  for (const [link] of (await site.get(path)).html.matchAll(/\/report\/remark\/\d+/g)) {
    expect((await site.post(link, { note: 'Look' })).text).toContain('Thank you')
  }
  const [kind, rude] = (await keeper.get('/keeper/reports')).body.reports
  expect((await desk.post(`/keeper/reports/${rude.id}`, { settlement: 'x' })).status).toBe(400)
  await desk.post(`/keeper/reports/${rude.id}`, { settlement: 'remove' })
  await keeper.post(`/keeper/reports/${kind.id}/settle`, { settlement: 'dismiss' })
  expect((await anna.get(`${path}/talk`)).body.remarks.map(({ text }) => text)).toEqual(['Kind'])
  expect((await logKinds()).slice(0, 2)).toEqual(['report-dismissed', 'remark-removed'])
})

test('a member is renamed, blocked, sent a reset and given earlier kvabs, at the desk or in the shell', async () => {
  const anna = await club.enrol()
  const path = `/keeper/members/${(await memberOf(anna)).id}`
  await desk.post(`${path}/rename`, { name: 'Анна' })
  expect(plain(await club.lastLetterTo(anna))).toContain(`from “${anna.name}” to “Анна”`)
  await desk.post(`${path}/reset`)
  expect(plain(await club.lastLetterTo(anna))).toContain('/reset?')
  await desk.post(`${path}/kvabs`, { earlierKvabs: '41.5' })
  await desk.post('/keeper/settings/kvabs', {
    kvabsWin: '2',
    kvabsDraw: '0',
    kvabsPlaces: '5, 2,5',
    titles: '50 Корифей\r\n40 Знаток / Expert',
  })
  expect((await desk.get(`/players/${encodeURIComponent('Анна')}`)).text).toMatch(
    /41.5 · Expert.*“Корифей”: 8.5/,
  )
  expect((await club.guest.get('/kvabs/table.bbcode?lang=ru')).body).toMatch(/Анна.*41,5.*Знаток/s)
  expect((await keeper.get('/keeper/settings')).body.kvabScale.places).toEqual([5, 2.5])

  expect((await shell(club.settings, 'account', 'block', 'Анна')).status).toBe(0)
  expect((await anna.get('/me')).status).toBe(401)
  await keeper.send('PATCH', path, { blocked: false })
  expect((await anna.get('/me')).status).toBe(200)
  expect((await logKinds()).slice(0, 7)).toEqual([
    'unblocked',
    'blocked',
    'titles',
    'kvabScale',
    'kvabs',
    'reset',
    'renamed',
  ])
  const own = `/keeper/members/${(await memberOf(keeper)).id}`
  expect(outcome(await keeper.send('DELETE', own))).toEqual([403, 'member-is-keeper'])
})

test('sign-up can wait for approval or be closed, and so can inviting by address', async () => {
  const host = await club.enrol()
  await desk.post('/keeper/settings/sign-up', { signUp: 'approval', invitesByAddress: 'on' })
  const applicant = {
    name: 'Vera',
    email: 'vera@mail.example',
    password: PASSWORD,
    timeZone: 'UTC',
    about: 'From the forum',
  }
  expect((await new SiteClient(club).post('/sign-up', applicant)).text).toContain(
    'application has been sent',
  )
  const signIn = () => club.guest.post('/sessions', { login: 'Vera', password: PASSWORD })
  expect([
    outcome(await signIn()),
    await club.lettersTo(applicant),
    (await club.guest.get('/players/Vera')).status,
  ]).toEqual([[403, 'awaiting-approval'], [], 404])
  expect((await desk.get('/keeper/members?only=waiting')).text).toContain('From the forum')
  await desk.post('/keeper/members/approve', { [`member.${(await memberOf(applicant)).id}`]: 'on' })
  expect([(await signIn()).status < 300, plain(await club.lastLetterTo(applicant))]).toEqual([
    true,
    expect.stringMatching(/has approved.*\/confirm\?/s),
  ])

  const invite = (email) => host.post('/games', { game: 'aktsioner', opponents: [email] })
  await keeper.send('PATCH', '/keeper/settings', { signUp: 'closed' })
  expect((await invite('one@mail.example')).status).toBe(201)
  await keeper.send('PATCH', '/keeper/settings', { invitesByAddress: false })
  expect(outcome(await invite('two@mail.example'))).toEqual([403, 'invitations-closed'])
  await keeper.send('PATCH', '/keeper/settings', { signUp: 'open' })
})

test('an announcement stands on the site, and goes by letter once', async () => {
  const reader = await club.enrol({ language: 'ru' })
  for (let click = 0; click < 2; click++)
    await desk.post('/keeper/settings/announcement', {
      ru: 'Переезд <b>',
      en: 'We move',
      byLetter: 'on',
    })
  expect((await new SiteClient(club).get('/rules/aktsioner')).text).toContain('We move')
  expect((await new SiteClient(club, reader).get('/')).html).toContain('Переезд &lt;b>')
  expect(
    (await club.lettersTo(reader)).filter(({ text }) => text.includes('Переезд <b>')),
  ).toHaveLength(1)
  await keeper.send('PUT', '/keeper/announcement', {})
  expect((await new SiteClient(club).get('/')).text).not.toContain('We move')
})

test('the desk tells of health and failing letters, and shows a playing keeper no secret', async () => {
  const anna = await club.enrol()
  const { path } = await club.game({ players: [anna, keeper] })
  await anna.send('PUT', `${path}/notes`, { text: 'SECRET notes' })
  await anna.post(`${path}/talk`, { text: 'SECRET talk' })
  const notice = await club.lastLetterTo(anna)
  await club.mail.stop()
  await club.reply(anna, OPENING, { letter: notice })

  const state = (await keeper.get('/keeper')).body
  expect(state).toMatchObject({
    dailyLimit: 450,
    failing: [{ name: anna.name, cause: expect.stringContaining('ECONNREFUSED') }],
  })
  const { findings } = (await keeper.get('/keeper/health')).body
  expect(findings).toContainEqual({
    level: 'fault',
    text: expect.stringMatching(/^SMTP_URL.*Nothing listens/),
  })
  const { pages } = await crawlDesk()
  const shown = JSON.stringify([state, findings, ...pages.values()])
  for (const secret of [
    'SECRET',
    OPENING,
    ...HANDS[0].filter((card) => /^[+-]\d/.test(card)),
    'answer',
    'jsonl',
  ]) {
    expect(shown.replaceAll('answers', '')).not.toContain(secret)
  }
  expect((await desk.get('/keeper/health?lang=ru')).text).toContain(
    'По этому адресу никто не отвечает',
  )

  await club.mail.start()
  await desk.post('/keeper/retry', { id: state.failing[0].id })
  expect([
    plain(await club.lastLetterTo(anna)).includes(OPENING),
    (await keeper.get('/keeper')).body.failingCount,
  ]).toEqual([true, 0])
})

test('every route of the desk is refused to a visitor and to an ordinary player', async () => {
  const [player, blocked] = await club.enrolMany(2)
  await player.post('/reports', { kind: 'name', name: blocked.name })
  await keeper.send('PATCH', `/keeper/members/${(await memberOf(blocked)).id}`, { blocked: true })
  await club.db.account.updateMany({ where: { name: 'Vera' }, data: { application: '' } })
  const { pages, forms } = await crawlDesk()
  forms.add('/keeper/retry')
  const shapes = new Set([...pages.keys(), ...forms].map((path) => path.replace(/\d+/, ':id')))
  expect(shapes.size).toBe(20)
  // A route outside the desk's own folder would miss its guard.
  const outside = sourcesIn('src/http').filter(
    ({ path, code }) => !path.includes('/desk/') && /app\.\w+\(\s*['`]\/keeper/.test(code),
  )
  expect(outside).toEqual([])

  const logBefore = await logKinds()
  for (const [site, isVisitor] of [
    [new SiteClient(club), true],
    [new SiteClient(club, player), false],
  ]) {
    for (const path of pages.keys()) {
      const { status, location } = await site.get(path)
      expect([status, location?.split('?')[0]], path).toEqual(
        isVisitor ? [303, '/sign-in'] : [403, undefined],
      )
    }
    for (const path of forms) {
      const { status, html } = await site.post(path, { sure: 'yes', 'member.5': 'on' })
      expect(isVisitor ? html.includes('name="_password"') : status === 403, path).toBe(true)
    }
  }
  const { paths } = (await club.guest.get('/openapi.json')).body
  for (const [pattern, methods] of Object.entries(paths).filter(([path]) =>
    path.includes('/keeper'),
  )) {
    const path = pattern.replace('/api/v1', '').replace('{id}', '1')
    for (const method of Object.keys(methods).map((each) => each.toUpperCase())) {
      expect([
        outcome(await club.guest.send(method, path)),
        outcome(await player.send(method, path)),
      ]).toEqual([
        [401, 'sign-in-required'],
        [403, 'not-a-keeper'],
      ])
    }
  }
  expect(await logKinds()).toEqual(logBefore)
})
