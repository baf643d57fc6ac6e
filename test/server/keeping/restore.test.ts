import { expect, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { tokenIn } from '../../../scripts/support/mail-catcher.js'
import { tokenOf } from '../../../scripts/support/members.js'
import { secretNamed } from '../../../src/db/database.js'
import { DAY, HOUR, MINUTE } from '../../../src/support/time.js'
import { PASSWORD } from '../../support/club.js'
import { OPENING } from '../../support/games.js'
import { plain, titleOf, useMailClub } from '../../support/mail.js'
import { backUp, restore } from '../../support/restore.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const statusOf = async (token) => (await new Client(club.server.url, token).get('/me')).status
const opensPages = async (token) =>
  (await new SiteClient(club, { token }).get('/settings')).status === 200

async function signIn({ name }) {
  const site = new SiteClient(club)
  await site.post('/sign-in', { _login: name, _password: PASSWORD })
  return { site, cookie: site.cookies.get('session') }
}

test('signing out revokes that cookie, in any spelling, and no other', async () => {
  const anna = await club.enrol()
  const [here, elsewhere] = await Promise.all([signIn(anna), signIn(anna)])
  expect(await opensPages(here.cookie)).toBe(true)
  await here.site.post('/sign-out')
  const last = here.cookie.charCodeAt(here.cookie.length - 1)
  const respelt = here.cookie.slice(0, -1) + String.fromCharCode(last + 1)
  for (const token of [here.cookie, respelt]) {
    expect([await opensPages(token), await statusOf(token)]).toEqual([false, 401])
  }
  expect([await opensPages(elsewhere.cookie), await statusOf(anna.token)]).toEqual([true, 200])
})

test('a token of 0.1.0 opens its own account, and no later one with that number', async () => {
  const { name } = await club.enrol()
  const { id } = await club.db.account.findFirstOrThrow({ where: { name } })
  const token = tokenOf(String(id), await secretNamed(club.db, 'jwt'))
  const change = (data) => club.db.account.update({ where: { id }, data })
  expect(await statusOf(token)).toBe(401)
  await change({ subject: String(id), createdAt: new Date(Date.now() - DAY) })
  expect(await statusOf(token)).toBe(200)
  await change({ createdAt: new Date(Date.now() + MINUTE) })
  expect(await statusOf(token)).toBe(401)
})

test('after a restore, no token, cookie or link of the lost time lets anyone in', async () => {
  const anna = await club.enrol()
  const { site, cookie } = await signIn(anna)
  await club.guest.post('/accounts/reset', { login: anna.name })
  const link = { token: tokenIn(await club.lastLetterTo(anna)), password: 'a stolen one' }
  const backup = await backUp(club)
  await site.post('/sign-out')
  const lostToken = (await club.guest.post('/accounts/reset/confirm', link)).body.token
  const lost = await club.signUp()
  const idOf = async ({ name }) => (await club.db.account.findFirstOrThrow({ where: { name } })).id
  const lostId = await idOf(lost)

  await restore(club, backup)
  const next = await club.signUp()
  expect(await idOf(next)).toBe(lostId)
  const tokens = [lost.token, next.token, anna.token]
  expect(await Promise.all(tokens.map(statusOf))).toEqual([401, 200, 200])
  expect(await opensPages(cookie)).toBe(false)
  expect(await opensPages((await signIn(anna)).cookie)).toBe(true)
  expect((await club.guest.post('/accounts/reset/confirm', link)).body.code).toBe('bad-link')
  await anna.post('/me/password', { currentPassword: PASSWORD, password: 'a new password' })
  expect(await statusOf(lostToken)).toBe(401)
})

test('after a restore, nothing left in advance acts, and the players are told once', async () => {
  const players = [await club.enrol(), await club.enrol({ language: 'ru' })]
  const [anna, boris] = players
  const { path } = await club.game({ players, clock: { perMove: 'P1D' }, casual: false })
  await club.pass(DAY - MINUTE)
  await club.reply(anna, OPENING)
  await boris.post(`${path}/draw`)
  await club.db.player.updateMany({
    where: { account: { name: boris.name } },
    data: { conditions: [{ if: 'any', play: OPENING }] },
  })
  // The move is still held, and its deadline has passed.
  await club.pass(2 * MINUTE)
  const backup = await backUp(club)

  await restore(club, backup, 3 * DAY)
  await club.pass(HOUR)
  const game = (await anna.get(path)).body
  expect(game).toMatchObject({ status: 'running', turn: 1, held: null })
  expect(new Date(game.seats[0].deadline) - club.time).toBe(11 * HOUR)
  expect((await boris.get(path)).body.conditions).toEqual([])

  await club.server.stop()
  await club.start()
  const isNews = (letter) => /from a backup|из резервной копии/.test(titleOf(letter))
  const toAnna = (await club.lettersTo(anna)).filter(isNews)
  const toBoris = (await club.lettersTo(boris)).filter(isNews)
  expect([toAnna.length, toBoris.length]).toEqual([1, 1])
  expect(plain(toAnna[0])).toContain(`Not played: ${OPENING}`)
  expect(plain(toBoris[0])).toMatch(/условные ходы сняты.*Предложения ничьей/s)
  await anna.post(`${path}/draw`)
  await club.reply(anna, OPENING, { letter: toAnna[0] })
  await club.pass(10 * MINUTE)
  expect((await anna.get(path)).body).toMatchObject({ status: 'running', turn: 2 })
})
