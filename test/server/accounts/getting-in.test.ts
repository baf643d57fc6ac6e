import { describe, expect, test } from 'vitest'
import { tokenIn } from '../../../scripts/support/mail-catcher.js'
import { outcome, PASSWORD } from '../../support/club.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const linkIn = (letter) => /\/(?:join|reset)\?\S+/.exec(letter.text)[0]
const askForReset = (login) => club.guest.post('/accounts/reset', { login })

describe('a forgotten password with an unconfirmed address', () => {
  test('is set by one letter, which confirms the address and shuts out whoever signed up', async () => {
    const squatter = await club.enrol({ confirmed: false, name: 'Buy pills' })
    const [other, late] = [{ email: 'other@mail.example' }, { email: 'late@mail.example' }]
    for (const { email } of [other, late])
      await squatter.post('/me/addresses', { currentPassword: PASSWORD, email })
    const confirm = async (reader) =>
      club.guest.post('/accounts/confirm', { token: tokenIn(await club.lastLetterTo(reader)) })
    expect((await confirm(other)).status).toBe(200)

    await askForReset(squatter.email)
    const letter = await club.lastLetterTo(squatter)
    expect(letter.text).not.toContain('pills')
    const site = new SiteClient(club)
    expect((await site.post(linkIn(letter), { password: 'the owner’s own' })).status).toBe(303)
    const account = await club.db.account.findUnique({ where: { email: squatter.email } })
    expect(account).toMatchObject({ confirmedAt: club.time, otherEmails: [] })
    expect([(await squatter.get('/me')).status, (await confirm(late)).status]).toEqual([401, 400])
  })

  test('gives nothing to a mistyped address once it is put right, and no more letters than before', async () => {
    const anna = await club.enrol({ confirmed: false })
    for (let asked = 0; asked < 6; asked++) expect((await askForReset(anna.name)).status).toBe(202)
    const letters = await club.lettersTo(anna)
    expect(letters).toHaveLength(5)
    await club.db.account.update({
      where: { email: anna.email },
      data: { email: 'right@mail.example', confirmedAt: club.time, pendingEmail: anna.email },
    })
    const reset = { token: tokenIn(letters.at(-1)), password: 'a stranger’s' }
    expect(outcome(await club.guest.post('/accounts/reset/confirm', reset))).toEqual([
      400,
      'bad-link',
    ])
  })
})

describe('a friend invited by address', () => {
  async function invited(email) {
    const host = await club.enrol()
    const { path } = await club.invite([host, { name: email }])
    const link = linkIn(await club.lastLetterTo({ email }))
    const fields = { name: email.split('@')[0], password: PASSWORD, game: path.split('/')[2] }
    return { host, path, link, fields, site: new SiteClient(club) }
  }

  test('gets from the letter to the board by one form, and by the same link later', async () => {
    const { host, path, link, fields, site } = await invited('vera@mail.example')
    const form = await site.get(link)
    expect(form.text).toContain(`${host.name} invites you`)
    expect(form.html).toContain(`name="game" value="${fields.game}"`)
    expect([(await host.get(path)).body.status, site.cookies.has('session')]).toEqual([
      'invited',
      false,
    ])
    expect((await site.post(link, { ...fields, name: host.name, accept: 'yes' })).status).toBe(409)
    expect((await site.post(link, { ...fields, accept: 'yes' })).location).toBe(path)
    expect((await host.get(path)).body.status).toBe('running')
    expect((await site.get(path)).html).toContain(`action="${path}/resign"`)
    expect((await site.get(link)).location).toBe(path)
    expect((await new SiteClient(club).get(link)).html).toContain(`name="_next" value="${path}"`)
  })

  test('can answer later, and joins even if the game has been called off', async () => {
    const later = await invited('gleb@mail.example')
    await later.site.post(later.link, later.fields)
    expect((await later.site.get(later.path)).html).toContain(`action="${later.path}/accept"`)
    const { host, path, link, fields, site } = await invited('dina@mail.example')
    await host.post(`${path}/withdraw`)
    expect((await site.post(link, { ...fields, accept: 'yes' })).location).toBe(path)
    expect((await site.get(path)).text).toContain('withdrawn')
  })
})

test('signing up again says whose account it is, unless it is a second click', async () => {
  const fields = { name: 'Old', email: 'old@mail.example', password: PASSWORD, timeZone: 'UTC' }
  const signUp = (changes) => new SiteClient(club).post('/sign-up', { ...fields, ...changes })
  expect([(await signUp({})).status, (await signUp({})).status]).toEqual([303, 303])
  expect((await signUp({ name: 'New' })).text).toMatch(/as “Old”.*no new account/)
  const stranger = await signUp({ name: 'New', password: 'only a guess' })
  expect([stranger.status, stranger.text.includes('Old')]).toEqual([409, false])
})

test('one who comes too late for an open seat is told why', async () => {
  const [host, quick, slow] = await club.enrolMany(3)
  const [taken, withdrawn] = [
    await club.invite([host], { open: true }),
    await club.invite([host], { open: true }),
  ]
  await quick.post(`${taken.path}/accept`)
  await host.post(`${withdrawn.path}/withdraw`)
  const site = new SiteClient(club, slow)
  expect((await site.post(`${taken.path}/accept`)).text).toContain('another player has taken it')
  expect((await slow.post(`${withdrawn.path}/accept`)).body).toMatchObject({
    code: 'not-a-player',
    detail: expect.stringContaining('called off'),
  })
})

test('the settings say what has happened, and nothing else', async () => {
  const anna = await club.enrol()
  const site = new SiteClient(club, anna)
  const noticeOf = async (form, fields) => {
    const { html } = await site.get((await site.post(`/settings/${form}`, fields)).location)
    return /class="done"[^>]*>([^<]*)/.exec(html)[1]
  }
  const address = (email) => ({ email, currentPassword: PASSWORD })
  const usual = { language: 'en', timeZone: 'UTC', notices: 'each', digestHour: 8, holdMoves: 'on' }
  for (const [form, fields, notice] of [
    ['leave', { days: 0 }, 'you are not on leave'],
    ['return', {}, 'you are not on leave'],
    ['leave', { days: 2 }, 'until 16 September'],
    ['leave', { days: 0 }, 'again'],
    ['email', address(anna.email.toUpperCase()), 'No letter has been sent'],
    ['email', address('next@mail.example'), 'new address'],
    ['email', address(anna.email), 'called off'],
    ['remove', { email: 'never@mail.example' }, 'no longer one'],
    ['preferences', usual, 'Nothing has changed'],
    ['preferences', { ...usual, digestHour: 9 }, 'saved'],
  ])
    expect(await noticeOf(form, fields)).toContain(notice)
  expect(plain(await club.reply(anna, 'letters each'))).toContain('your setting already')
  await club.reply(anna, 'пояс омск')
  expect((await anna.get('/me')).body.timeZone).toBe('Asia/Omsk')
})
