import { expect, test } from 'vitest'
import { readProtocol } from '../../../src/protocol/text/read.js'
import { playOut } from '../../support/events.js'
import { plain, titleOf, useMailClub } from '../../support/mail.js'
import { pdfText } from '../../support/pdf.js'
import { SiteClient } from '../../support/site.js'

const club = useMailClub()
const orderOf = ({ seats }) => seats.map(({ name }) => name)

test('a set for three is three games in turn, with seats rotated and the seals that were promised', async () => {
  const players = [await club.enrol(), await club.enrol(), await club.enrol()]
  const { id, path } = await club.game({
    players,
    hands: null,
    games: 'set',
    options: { format: '3x5' },
  })
  const { seal, set } = (await players[0].get(path)).body
  const invitation = (await club.lettersTo(players[1])).find(({ text }) => text.includes(seal)).text
  let order = orderOf((await players[0].get(path)).body)
  for (const [index, letter] of [...'ABC'].entries()) {
    const own = id.replace('A', letter)
    expect((await club.guest.get(`/sets/${set.number}`)).body.games).toHaveLength(index + 1)
    const running = (await players[0].get(`/games/${own}`)).body
    expect([orderOf(running), running.reveal]).toEqual([order, null])
    await playOut(players, own)
    const { facts, reveal } = readProtocol(
      (await club.guest.get(`/games/${own}/protocol.txt`)).body,
    )
    expect([facts.Seal, invitation.includes(facts.Seal), reveal.isRotated]).toEqual([
      [seal, ...set.laterSeals][index],
      true,
      index > 0 || undefined,
    ])
    order = [...order.slice(1), order[0]]
  }
  const { over, scores } = (await club.guest.get(`/sets/${set.number}`)).body
  expect([over, scores.reduce((sum, { points }) => sum + points, 0)]).toEqual([true, 3])
  const text = await pdfText(
    (await club.guest.get(`/sets/${set.number}/protocol.pdf?lang=en`)).bytes,
  )
  expect(text).toMatch(
    new RegExp(
      `^Aktsioner: set ${set.number} .*\\d:\\d:\\d.*No. ${set.number}-A.*No. ${set.number}-C`,
    ),
  )
})

test("a match's games can run together, 2:2 goes to capital, and a rematch takes one step from each", async () => {
  const players = [await club.enrol(), await club.enrol()]
  const { id, path } = await club.game({ players, hands: null, sets: 2, together: true })
  const { number } = (await players[0].get(path)).body.set
  expect(
    (await players[0].get('/me/games?status=running')).body.games.map(({ awaitsYou }) => awaitsYou),
  ).toEqual([true, true, false, false])
  const forForum = await club.guest.get(`/sets/${number}/protocol.bbcode`)
  expect(forForum.status).toBe(200)
  expect(forForum.body).not.toMatch(/\+100/)
  for (const [index, letter] of [...'ABCD'].entries()) {
    const own = `/games/${id.replace('A', letter)}`
    if (index === 0) await club.play({ path: own, players }, 6)
    await players[index % 2].post(`${own}/resign`)
  }
  const { scores } = (await club.guest.get(`/sets/${number}`)).body
  expect(scores.map(({ points, place }) => [points, place])).toEqual([
    [2, scores[0].capital > scores[1].capital ? 1 : 2],
    [2, scores[0].capital > scores[1].capital ? 2 : 1],
  ])
  expect(plain(await club.lastLetterTo(players[0]))).toMatch(
    /The overall score\. .* wins on total capital\.$/m,
  )

  const proposed = (await players[1].post(`${path}/rematch`)).body
  expect((await players[1].post(`${path}/rematch`)).body).toMatchObject({
    id: proposed.id,
    status: 'invited',
  })
  const last = (await club.lettersTo(players[0])).findLast(({ text }) =>
    text.includes('total capital'),
  )
  expect(plain(await club.reply(players[0], 'rematch', { letter: last }))).toContain(
    'The rematch has begun',
  )
  expect((await players[0].get(`/games/${proposed.id}`)).body.set).toMatchObject({
    games: 4,
    together: true,
  })
})

test.each([
  ['en', 'Rematch, please!', 'An invitation to rematch', 'This is a rematch'],
  ['ru', '«реванш»', 'Приглашение на реванш', 'Это реванш'],
])(
  "in %s a rematch is proposed on the set's page, says what it is, and is accepted by the same word",
  async (language, word, title, note) => {
    const players = [await club.enrol({ language }), await club.enrol({ language })]
    const { id, path } = await club.game({ players, hands: null, sets: 1, together: true })
    const site = new SiteClient(club, players[0])
    const hasButton = async (reader) =>
      (await reader.get(`/sets/${id.split('-')[0]}`)).html.includes(`action="${path}/rematch"`)
    await players[0].post(`${path}/resign`)
    expect(await hasButton(site)).toBe(false)
    await players[0].post(`${path.replace('A', 'B')}/resign`)
    expect([await hasButton(site), await hasButton(new SiteClient(club))]).toEqual([true, false])
    await club.server.catchUp()

    const { location } = await site.post(`${path}/rematch`)
    const letter = await club.lastLetterTo(players[1])
    expect(titleOf(letter)).toBe(`${title} ${location.split('/').at(-1)}`)
    expect((await site.get(location)).text).toContain(note)
    for (let time = 0; time < 2; time++) await club.reply(players[1], word, { letter })
    const { games } = (await players[1].get('/me/games')).body
    expect(games.map(({ status }) => status).sort()).toEqual([
      'finished',
      'finished',
      'running',
      'running',
    ])
  },
)

test('a set is proposed by letter, and stops with an annulled game', async () => {
  const players = [await club.enrol(), await club.enrol()]
  await club.reply(players[0], `invite ${players[1].name} broker set`)
  const [{ id, set, game }] = (await players[1].get('/me/games')).body.games
  await players[1].post(`/games/${id}/accept`)
  for (const player of players) await player.post(`/games/${id}/cancel`)
  expect([game, set.games, (await club.guest.get(`/sets/${set.number}`)).body]).toMatchObject([
    'broker',
    2,
    { over: true, games: [{ id }] },
  ])
  expect((await new SiteClient(club, players[0]).get(`/sets/${set.number}`)).text).toContain(
    'The other games will not be played: one was annulled.',
  )
})

test("ratings count public games between people, and a player's page has their figures", async () => {
  const players = [await club.enrol(), await club.enrol()]
  const [anna, boris] = players
  const lose = async (loser, terms = {}) =>
    loser.post(`${(await club.game({ players, ...terms })).path}/resign`)
  for (const terms of [{ visibility: 'private' }, { rated: false }]) await lose(anna, terms)
  await anna.post(
    `/games/${(await anna.post('/games', { game: 'aktsioner', opponents: ['Bot 1'] })).body.id}/resign`,
  )
  const figures = async () => {
    await club.server.catchUp()
    return (await club.guest.get(`/players/${anna.name}`)).body
  }
  expect((await figures()).games[0].rating).toBeNull()
  for (let game = 0; game < 8; game++) await lose(boris)
  // All in one colour, which is then zeroed.
  const { path } = await club.game({ players })
  await anna.post(`${path}/moves`, { turn: 1, move: '0 / -60b +30r / 10b' })
  await boris.post(`${path}/moves`, { turn: 2, move: '- / -50b +40r / -' })
  expect((await figures()).games[0]).toMatchObject({
    rating: { games: 9, provisional: true },
    bankruptcies: 1,
    best: { capital: 400 },
  })
  await lose(boris)
  const { games, headToHead } = await figures()
  expect(
    games[0].history.map(({ points }, at, all) =>
      Math.sign(points - (all[at - 1]?.points ?? 1500)),
    ),
  ).toEqual([1, 1, 1, 1, 1, 1, 1, 1, -1, 1])
  expect([games[0].bySeat[0], headToHead[0]]).toMatchObject([
    { format: '4x6', seat: 1, wins: 9 },
    { name: boris.name, wins: 9, draws: 0, losses: 2 },
  ])
  expect((await club.guest.get('/ratings/aktsioner?limit=2')).body.players).toMatchObject([
    { name: anna.name, provisional: false },
    { name: boris.name },
  ])
  const { text, html } = await new SiteClient(club).get(`/players/${anna.name}`)
  expect(text).toContain('Bankruptcies: 1')
  expect(html).toContain(`>${games[0].rating.points}</text>`)
})

test('while any game of a rematch runs, asking again gives that game', async () => {
  const { path, players } = await club.game({ games: 'set' })
  for (const letter of 'AB') await players[0].post(`${path.replace(/A$/, letter)}/resign`)
  await players[0].post(`${path}/rematch`)
  const { id } = (await players[1].post(`${path}/rematch`)).body
  await players[0].post(`/games/${id}/resign`)
  expect((await players[0].post(`${path}/rematch`)).body.id).toBe(id.replace('A', 'B'))
})
