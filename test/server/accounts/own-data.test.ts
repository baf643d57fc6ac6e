import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { Client } from '../../../scripts/support/client.js'
import { failedLetters } from '../../../src/mail/out/failures.js'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { outcome, PASSWORD } from '../../support/club.js'
import { startEvent } from '../../support/events.js'
import { HANDS } from '../../support/games.js'
import { plain, useMailClub } from '../../support/mail.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const currentPassword = PASSWORD

test('a personal token works until it is revoked or the password changes, and only its hash is kept', async () => {
  const [player, other] = [await club.enrol(), await club.enrol()]
  const make = async (name) => (await player.post('/me/tokens', { name, currentPassword })).body
  const [first, second] = [await make('phone'), await make('script')]
  const nameBy = async ({ token }) =>
    (await new Client(club.server.url, token).get('/me')).body.name
  expect(outcome(await player.post('/me/tokens', { name: 'x', currentPassword: 'wrong' }))).toEqual(
    [403, 'wrong-password'],
  )
  await other.send('DELETE', `/me/tokens/${first.id}`)
  expect(await nameBy(first)).toBe(player.name)
  expect((await player.get('/me/tokens')).body.tokens).toEqual([
    { id: first.id, name: 'phone', createdAt: first.createdAt, usedAt: first.createdAt },
    { id: second.id, name: 'script', createdAt: first.createdAt, usedAt: null },
  ])
  expect(JSON.stringify(await club.db.apiToken.findMany())).not.toContain(first.token.slice(3))
  await player.send('DELETE', `/me/tokens/${first.id}`)
  expect([await nameBy(first), await nameBy(second)]).toEqual([undefined, player.name])
  await player.post('/me/password', { currentPassword, password: 'another one' })
  expect(await nameBy(second)).toBeUndefined()
})

test('a token is made and revoked on its page', async () => {
  const site = new SiteClient(club, await club.enrol())
  const made = await site.post('/tokens', { tokenName: '<b>mine</b>', currentPassword })
  const program = new Client(club.server.url, /gb_\w+/.exec(made.text)[0])
  expect([made.html.includes('<b>mine'), (await program.get('/me')).status]).toEqual([false, 200])
  expect(
    (await site.post('/tokens', { tokenName: '<b>mine</b>', currentPassword })).text,
  ).toContain('already')
  await site.post('/tokens/revoke', { id: /name="id" value="(\d+)"/.exec(made.html)[1] })
  expect((await program.get('/me')).status).toBe(401)
})

test('all of a player’s games come in one file, with no hand of an opponent who is still playing', async () => {
  const players = [
    await club.enrol({ name: 'Анна', language: 'ru' }),
    await club.enrol({ name: 'Б/../Г' }),
  ]
  expect(unzipSync((await players[0].get('/me/games.zip')).bytes)).toEqual({})
  const [finished, running] = [
    await club.game({ players, hands: null }),
    await club.game({ players, visibility: 'private' }),
  ]
  await club.play(finished)
  await club.invite(players)
  const files = Object.entries(unzipSync((await players[0].get('/me/games.zip')).bytes))
  expect(files.map(([name]) => name.replace(/ (Анна|Б Г) – (Анна|Б Г)/, ''))).toEqual(
    [finished, running].flatMap(({ id }) => [`Акционер ${id}.txt`, `Акционер ${id}.pdf`]),
  )
  expect(readProtocol(files[0][1]).game.status).toBe('finished')
  expect(
    Buffer.from(files[1][1]).equals((await players[0].get(`${finished.path}/protocol.pdf`)).bytes),
  ).toBe(true)
  const { hands } = readProtocol(files[2][1]).game.setup.deal
  expect([hands[0].toSorted(), hands[1]]).toEqual([HANDS[0].toSorted(), null])
})

async function tablesThatHold(word) {
  const { db } = club
  const tables =
    await db.$queryRaw`SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'`
  const holders = []
  for (const { tablename } of tables) {
    const search = `SELECT 1 FROM "${tablename}" own WHERE own::text ILIKE $1`
    const rows = await db.$queryRawUnsafe(search, `%${word}%`)
    if (rows.length > 0) holders.push(tablename)
  }
  return holders
}

test('a deleted account leaves whole protocols under a neutral name, and nothing else', async () => {
  const leaver = await club.enrol({ name: 'Zinaida', email: 'zinaida@home.example' })
  const [stayer, third] = [await club.enrol(), await club.enrol()]
  const players = [leaver, stayer]
  const finished = await club.game({ players, hands: null })
  await club.play(finished)
  const set = await club.game({ players, hands: null, games: 'set' })
  const invitation = await club.invite([stayer, { name: leaver.email }])
  const event = await startEvent(club, stayer, [leaver, stayer, third], { kind: 'round-robin' })
  expect(
    (await leaver.post(`${finished.path}/comments`, { turn: 1, text: 'By Zinaida' })).status,
  ).toBe(201)
  expect((await leaver.post(`${set.path}/talk`, { text: 'Zinaida here' })).status).toBe(201)
  const before = (await stayer.get(`${finished.path}/protocol.txt`)).body
  expect((await leaver.post('/imports', { text: before })).status).toBe(201)
  expect((await club.reply(stayer, 'games')).text).toContain('Zinaida')
  const ratedNames = async () => {
    const ratings = (await club.guest.get('/ratings/aktsioner')).body
    return ratings.players.map(({ name }) => name).join()
  }
  const pageOfFinished = async () => (await new SiteClient(club, stayer).get(finished.path)).html
  expect(await ratedNames()).toContain('Zinaida')
  expect(await pageOfFinished()).toContain('/rematch')
  expect(await tablesThatHold('zinaida')).toEqual(expect.arrayContaining(['Account', 'Import']))

  expect(outcome(await leaver.send('DELETE', '/me', { currentPassword: 'wrong' }))).toEqual([
    403,
    'wrong-password',
  ])
  const site = new SiteClient(club, leaver)
  const farewell = await site.get(
    (await site.post('/delete-account', { currentPassword })).location,
  )
  expect(farewell.text).toContain('The account is deleted')
  const letters = (await club.lettersTo(leaver)).length

  const after = (await stayer.get(`${finished.path}/protocol.txt`)).body
  expect(after.replace(/Former player \d+/, 'Zinaida')).toBe(before)
  expect((await stayer.get(set.path)).body.result.reason).toBe('resignation')
  expect((await stayer.get(set.path.replace('-A', '-B'))).status).toBe(404)
  expect((await stayer.get(invitation.path)).body.status).toBe('cancelled')
  expect((await event.read()).acts).toMatchObject([{ kind: 'withdrawal' }])
  expect(await ratedNames()).not.toMatch(/Former|Zinaida/)
  expect(await pageOfFinished()).not.toContain('/rematch')
  expect((await leaver.get('/me')).status).toBe(401)
  expect(await tablesThatHold('zinaida')).toEqual([])
  expect(club.mail.to(leaver.email)).toHaveLength(letters)
  expect((await club.signUp({ name: leaver.name, email: leaver.email })).token).toBeTypeOf('string')
})

test('an opponent is told why the set stops, and that nobody is left to write to', async () => {
  const [leaver, stayer] = [await club.enrol(), await club.enrol()]
  await club.game({ players: [leaver, stayer], hands: null, games: 'set' })
  expect(plain(await club.reply(stayer, 'say Hello'))).toContain('Your opponent will read')
  await leaver.send('DELETE', '/me', { currentPassword })
  expect(plain(await club.lastLetterTo(stayer))).toContain(
    'will not be played: a player has left the club.',
  )
  expect(plain(await club.reply(stayer, 'say Still there?'))).toMatch(
    /Former player \d+ no longer plays here/,
  )
})

test('of the answers that were given up, deleting an account takes only those that name it', async () => {
  const [leaver, opponent, stranger] = [
    await club.enrol({ name: 'A_"B" 5%' }),
    await club.enrol(),
    await club.enrol(),
  ]
  await club.game({ players: [leaver, opponent] })
  await club.game({ players: [await club.enrol({ name: 'Ax"B" 50' }), stranger] })
  await club.server.catchUp()
  for (const player of [opponent, stranger]) {
    club.mail.refusals.set(player.email, 550)
    await club.reply(player, 'games')
  }
  const givenUp = async () =>
    (await failedLetters(club.server.services, 10)).letters.flatMap(({ kind, account }) =>
      kind === 'answer' ? account.name : [],
    )
  expect(await givenUp()).toEqual([stranger.name, opponent.name])
  await leaver.send('DELETE', '/me', { currentPassword })
  expect(await givenUp()).toEqual([stranger.name])
})

test("one who signed up with a friend's address, and could not confirm it, is not invited in their place", async () => {
  const [host, squatter] = [await club.enrol(), await club.enrol({ confirmed: false })]
  const inviting = (opponent) => host.post('/games', { game: 'aktsioner', opponents: [opponent] })
  expect(outcome(await inviting(squatter.email))).toEqual([400, 'address-unconfirmed'])
  expect((await inviting(squatter.name)).status).toBe(201)
})
