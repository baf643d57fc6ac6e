import { describe, expect, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { tokenIn } from '../../../scripts/support/mail-catcher.js'
import { DAY, HOUR } from '../../../src/support/time.js'
import { outcome, PASSWORD, useClub } from '../../support/club.js'

const club = useClub()
const signIn = (login, password = PASSWORD) => club.guest.post('/sessions', { login, password })
const withToken = (token) => new Client(club.server.url, token)

describe('signing up', () => {
  test('sends a link built from PUBLIC_URL, and no other letter until it is followed', async () => {
    const anna = await club.signUp({ confirmed: false, language: 'ru' })
    await club.invite([await club.signUp(), anna])
    const [letter, ...others] = await club.lettersTo(anna)
    expect([letter.subject, others]).toEqual(['Подтвердите адрес', []])
    expect(letter.text).toContain('https://club.example/confirm?lang=ru&token=')
    expect(
      (await club.guest.post('/accounts/confirm', { token: tokenIn(letter) })).body.confirmed,
    ).toBe(true)
    expect((await club.lastLetterTo(anna)).text).toContain('приглашает вас')
  })

  test('refuses a name that only looks different, and an address in other letters', async () => {
    await club.signUp({ name: 'Сергей Орлов', email: 'orlov@mail.example' })
    const apply = (name, email) => club.guest.post('/accounts', { name, email, password: PASSWORD })
    expect(outcome(await apply('cepгeй  opлoв', 'other@mail.example'))).toEqual([409, 'name-taken'])
    expect(outcome(await apply('Орлов', ' ORLOV@mail.example'))).toEqual([409, 'email-taken'])
  })

  test('names each bad field, in the language asked for', async () => {
    const fields = {
      name: 'a\u0000b',
      email: 'a@b\r\nBcc: c@d.example',
      password: 'short',
      timeZone: 'Mars',
      extra: 1,
    }
    const { status, body } = await club.guest.post('/accounts', fields, {
      'accept-language': 'ru-RU, en;q=0.5',
    })
    expect([status, body.errors.map(({ field }) => field)]).toEqual([400, Object.keys(fields)])
    expect(body.detail).toContain('password: нужно не меньше 8 знаков')
  })

  test('a link expires, and another can be asked for, five times an hour', async () => {
    const anna = await club.signUp({ confirmed: false })
    const token = tokenIn(await club.lastLetterTo(anna))
    await club.pass(7 * DAY)
    expect(outcome(await club.guest.post('/accounts/confirm', { token }))).toEqual([
      400,
      'bad-link',
    ])
    for (let asked = 0; asked < 5; asked++)
      expect((await anna.post('/me/confirmation')).status).toBe(202)
    expect(outcome(await anna.post('/me/confirmation'))).toEqual([429, 'too-many-letters'])
    expect(
      (
        await club.guest.post('/accounts/confirm', {
          token: tokenIn(await club.lastLetterTo(anna)),
        })
      ).status,
    ).toBe(200)
  })
})

describe('signing in', () => {
  test('takes the name or the address, and does not say which part was wrong', async () => {
    const { name, email } = await club.signUp()
    expect(
      (await withToken((await signIn(email.toUpperCase())).body.token).get('/me')).body.name,
    ).toBe(name)
    const [wrong, unknown] = [await signIn(name, 'wrong'), await signIn('nobody')]
    expect([wrong.status, wrong.body]).toEqual([401, unknown.body])
  })

  test('a missing, forged or unsigned token is 401', async () => {
    const [head, claims] = (await club.signUp()).token.split('.')
    const unsigned = Buffer.from('{"alg":"none","typ":"JWT"}').toString('base64url')
    expect(outcome(await club.guest.get('/me'))).toEqual([401, 'sign-in-required'])
    for (const token of ['x', `${head}.${claims}.AAAA`, `${unsigned}.${claims}.`]) {
      expect(outcome(await withToken(token).get('/me'))).toEqual([401, 'bad-token'])
    }
  })
})

describe('a new password', () => {
  test('needs the present one, and ends older tokens', async () => {
    const anna = await club.signUp()
    const change = (currentPassword) =>
      anna.post('/me/password', { currentPassword, password: 'a new password' })
    expect(outcome(await change('wrong'))).toEqual([403, 'wrong-password'])
    const { token } = (await change(PASSWORD)).body
    expect([(await anna.get('/me')).status, (await withToken(token).get('/me')).status]).toEqual([
      401, 200,
    ])
  })

  test('can be set from a letter, once, within two hours', async () => {
    const anna = await club.signUp()
    const ask = async () => {
      expect((await club.guest.post('/accounts/reset', { login: anna.email })).status).toBe(202)
      return tokenIn(await club.lastLetterTo(anna))
    }
    const reset = (token) =>
      club.guest.post('/accounts/reset/confirm', { token, password: 'a new password' })
    const confirmation = tokenIn(await club.lastLetterTo(anna))
    const stale = await ask()
    await club.pass(2 * HOUR)
    for (const wrong of [stale, confirmation])
      expect(outcome(await reset(wrong))).toEqual([400, 'bad-link'])
    const token = await ask()
    expect([(await reset(token)).status, (await reset(token)).status]).toEqual([200, 400])
    expect([(await anna.get('/me')).status, (await signIn(anna.name)).status]).toEqual([401, 401])
    expect((await signIn(anna.name, 'a new password')).status).toBe(200)
    expect((await club.guest.post('/accounts/reset', { login: 'nobody' })).status).toBe(202)
  })
})

test('a new address counts only once it is confirmed', async () => {
  const anna = await club.signUp()
  const email = 'moved@mail.example'
  expect((await anna.post('/me/email', { currentPassword: PASSWORD, email })).body).toMatchObject({
    email: anna.email,
    pendingEmail: email,
  })
  await club.guest.post('/accounts/confirm', { token: tokenIn(await club.lastLetterTo({ email })) })
  expect((await anna.get('/me')).body).toMatchObject({ email, pendingEmail: null })
})

test('the language and the time zone can be changed, and errors follow the language', async () => {
  const anna = await club.signUp()
  const settings = { language: 'ru', timeZone: 'Asia/Yekaterinburg' }
  expect((await anna.send('PATCH', '/me', settings)).body).toMatchObject(settings)
  expect((await anna.get('/games/999-A')).body.detail).toContain('Такой партии нет')
})
