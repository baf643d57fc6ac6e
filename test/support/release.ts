import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect } from 'vitest'
import { RULESET_IDS, rulesetOf } from '../../src/rules/catalogue.js'
import { SETTING_NAMES } from '../../src/server/settings.js'
import { PASSWORD } from './club.js'
import { keeper } from './command.js'
import { replyAddressOf } from './mail.js'
import { picker, TRIES } from './random/play.js'

async function bodyOf(request) {
  const { status, body } = await request
  expect(status, body.detail).toBeLessThan(300)
  return body
}

async function playAtRandom({ path, players }, most = Number.POSITIVE_INFINITY) {
  const pick = picker(path)
  for (let made = 0; made < most; made++) {
    const games = await Promise.all(players.map(async (player) => (await player.get(path)).body))
    const mover = games.findIndex(({ awaitsYou }) => awaitsYou)
    if (mover < 0) return
    const { game, view, turn } = games[mover]
    const isLegal = (text) => rulesetOf(game).parseMove(view, text).ok
    for (const move of TRIES[game](view, pick, isLegal)) {
      const { status } = await players[mover].post(`${path}/moves`, { turn, move })
      if (status === 201) break
    }
  }
}

async function takeBackLastMove({ path, players }) {
  const { moves, seats } = await bodyOf(players[0].get(path))
  const mover = players.find(({ name }) => name === seats[moves.at(-1).seat - 1].name)
  for (const player of new Set([mover, ...players])) await bodyOf(player.post(`${path}/takeback`))
}

/** Gives the paths that show what it made. */
async function fillLibrary(author, game) {
  const chapter = { title: 'Выкуп', isProblem: true, from: { game, after: 6 } }
  const { study } = await bodyOf(author.post('/studies', { title: 'Этюды', chapter }))
  await bodyOf(author.send('PATCH', `/studies/${study.id}`, { isPublished: true }))
  return [
    `/studies/${study.id}`,
    `/games/study-${study.id}-1/protocol.json`,
    '/archive',
    '/explorer',
  ]
}

/** A finished Swiss with a deadline, a ruling that was withdrawn, and rulings that stand. */
async function playSwiss(club, arbiter, players) {
  const terms = { name: 'Швейцарка', game: 'aktsioner', sets: 1, startsAt: '2026-10-01' }
  const swiss = { kind: 'swiss', rounds: 1, roundDays: 6, timeZone: 'Europe/Moscow' }
  const { id } = await bodyOf(arbiter.post('/tournaments', { ...terms, ...swiss }))
  const path = `/tournaments/${id}`
  for (const player of players) await bodyOf(player.post(`${path}/enter`))
  await bodyOf(arbiter.post(`${path}/start`))
  await club.server.catchUp()
  const unfinished = async () => (await bodyOf(arbiter.get(`${path}/rounds/1/unfinished`))).games
  const [{ game }] = await unfinished()
  const { acts } = await bodyOf(arbiter.post(`${path}/rule`, { game, winner: null }))
  await bodyOf(arbiter.post(`${path}/retract`, { act: acts.at(-1).id, reason: 'Ошибка' }))
  const rulings = (await unfinished()).map(({ game }) => ({ game, winner: null }))
  await bodyOf(arbiter.post(`${path}/rule-unfinished`, { rulings }))
  return [path, '/kvabs']
}

async function keepTheDesk(club, member, reporter) {
  expect((await keeper(club.settings, 'keeper', 'add', member.name)).status).toBe(0)
  await bodyOf(member.send('PATCH', '/keeper/settings', { signUp: 'approval' }))
  await bodyOf(member.send('PUT', '/keeper/announcement', { ru: 'Клуб открыт', en: 'We are open' }))
  await bodyOf(reporter.post('/reports', { kind: 'name', name: 'Boris', note: 'Двойник' }))
  return ['/keeper/settings', '/keeper/reports', '/keeper/log', '/announcement']
}

/** Fills a club with a little of everything, and saves what later versions are held to. */
export async function freezeRelease(club, folder) {
  mkdirSync(folder)
  const all = [
    await club.enrol({ name: 'Анна', language: 'ru' }),
    await club.enrol({ name: 'Boris' }),
    await club.enrol({ name: 'Вера' }),
  ]
  const [anna, boris, vera] = all
  const players = [anna, boris]
  const games = {}
  for (const game of RULESET_IDS) {
    games[game] = await club.game({ players, hands: null, game })
    await playAtRandom(games[game])
  }
  games.calm = await club.game({
    players: all,
    hands: null,
    options: { format: '3x5', avoidZeroing: true },
  })
  await playAtRandom(games.calm, 4)
  await takeBackLastMove(games.calm)
  await bodyOf(boris.post(`${games.calm.path}/resign`))
  await playAtRandom(games.calm)
  const { path } = games.aktsioner
  await bodyOf(boris.post(`${path}/comments`, { turn: 2, text: 'Смело.' }))
  await bodyOf(anna.post(`${path}/analysis`))
  await expect
    .poll(async () => (await anna.get(`${path}/analysis`)).body.status, { timeout: 100_000 })
    .toBe('done')
  const imported = await bodyOf(
    anna.post('/imports', { text: (await anna.get(`${games.broker.path}/protocol.txt`)).body }),
  )
  await bodyOf(
    anna.post('/tournaments', {
      name: 'Кубок',
      game: 'aktsioner',
      sets: 1,
      startsAt: '2026-10-01',
    }),
  )
  for (const player of players) await bodyOf(player.post('/tournaments/1/enter'))
  await bodyOf(anna.post('/tournaments/1/start'))
  const morePaths = [
    ...(await fillLibrary(anna, path.slice('/games/'.length))),
    ...(await playSwiss(club, anna, all)),
    ...(await keepTheDesk(club, anna, vera)),
  ]
  games.running = await club.game({ players, hands: null, games: 'set', visibility: 'private' })
  await bodyOf(boris.post(`${games.running.path}/talk`, { text: 'Good luck' }))
  await bodyOf(anna.send('PUT', `${games.running.path}/notes`, { text: 'Беречь деньги' }))
  await club.server.catchUp()
  await playAtRandom(games.running, 3)
  const mover = (await anna.get(games.running.path)).body.awaitsYou ? anna : boris
  const reply = {
    game: games.running.path,
    name: mover.name,
    from: mover.email,
    to: replyAddressOf(await club.lastLetterTo(mover)),
  }
  const { token } = await bodyOf(
    anna.post('/me/tokens', { name: 'Kept', currentPassword: PASSWORD }),
  )

  const paths = [
    ...Object.values(games).flatMap((game) => [game.path, `${game.path}/protocol.json`]),
    ...[`${path}/comments`, `${games.running.path}/talk`, `/games/${imported.id}/protocol.json`],
    ...['/me', '/me/games', '/tournaments/1', '/ratings/aktsioner', '/players/Boris'],
    ...[`${games.calm.path}/feed`, ...morePaths],
  ]
  await club.server.catchUp()
  const answers = {}
  for (const each of paths) answers[each] = await bodyOf(anna.get(each))
  answers[`${path}/analysis`] = { review: (await anna.get(`${path}/analysis`)).body.review }
  const protocols = {}
  for (const [name, game] of Object.entries(games)) {
    const file = join(folder, `${name}.txt`)
    writeFileSync(file, (await anna.get(`${game.path}/protocol.txt?annotated=true`)).bytes)
    protocols[name] = JSON.parse((await keeper({}, 'check', '--json', file)).output)
  }
  const openApi = (await club.guest.get('/openapi.json')).body
  const expected = { token, reply, answers, protocols, openApi, settings: SETTING_NAMES }
  writeFileSync(join(folder, 'expected.json.gz'), gzipSync(JSON.stringify(expected)))
  expect((await keeper(club.settings, 'backup', join(folder, 'backup.jsonl.gz'))).status).toBe(0)
}
