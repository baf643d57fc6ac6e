import { expect } from 'vitest'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { DAY } from '../../src/support/time.js'

/** Announces a tournament, has everyone enter, and lets its day come. */
export async function startEvent(club, organiser, players, terms, teamOf = () => undefined) {
  const startsAt = new Date(club.time.getTime() + DAY).toISOString()
  const answer = await organiser.post('/tournaments', {
    name: 'Cup',
    game: 'aktsioner',
    options: { format: '3x5' },
    sets: 1,
    startsAt,
    ...terms,
  })
  expect(answer.status, answer.body.detail).toBe(201)
  const path = `/tournaments/${answer.body.id}`
  for (const player of players) {
    const entry = await player.post(`${path}/enter`, { team: teamOf(player) })
    expect(entry.status, entry.body.detail).toBe(200)
  }
  await club.pass(DAY)
  return { id: answer.body.id, path, read: async () => (await club.guest.get(path)).body }
}

/** Plays a game out, unless it comes to a player whom `stalls` names. */
export async function playOut(players, id, stalls = () => false) {
  const path = `/games/${id}`
  let game = (await players[0].get(path)).body
  while (game.status === 'running') {
    const awaited = game.seats[game.awaiting[0] - 1]
    const mover = players.find(({ name }) => name === awaited.name)
    if (stalls(mover, game)) return
    const { turn, view } = (await mover.get(path)).body
    const answer = await mover.post(`${path}/moves`, { turn, move: greedyMove(view) })
    expect(answer.status, answer.body.detail).toBe(201)
    game = answer.body
  }
}

export async function runningGames(club, event) {
  await club.server.catchUp()
  const { games } = (await club.guest.get('/games?status=running&limit=100')).body
  return games.filter(({ tournament }) => tournament === event.id)
}

/** `won` is 1, 0 or -1. A game that was not played to its end counts as the whole cap. */
function scoreOfGame(game, name, { cap, gone }) {
  if (!game) {
    const won = name === gone ? -1 : 1
    return { won, margin: won * cap }
  }
  const { places, scores, reason } = game.result
  const own = game.seats.findIndex((seat) => seat.name === name)
  const won = Math.sign(places[1 - own] - places[own])
  const isPlayedOut = ['played-out', 'bankruptcy'].includes(reason)
  return { won, margin: isPlayedOut ? scores[own] - scores[1 - own] : won * cap }
}

/** A match's score, from its games as the API shows them. It shares no code with the server. */
export async function scoreByHand(club, match, { cap = 300_000, planned = 2, gone } = {}) {
  const [one, other] = match.players
  const games = match.set ? (await club.guest.get(`/sets/${match.set}`)).body.games : []
  const total = { wins: 0, capital: 0, capped: 0 }
  for (let index = 0; index < planned; index++) {
    const { won, margin } = scoreOfGame(games[index], one, { cap, gone })
    total.wins += won
    total.capital += margin
    total.capped += Math.min(cap, Math.max(-cap, margin))
  }
  const lead = Math.sign(total.wins || total.capital)
  return {
    [one]: { points: (1 + lead) / 2, difference: total.capped },
    [other]: { points: (1 - lead) / 2, difference: 0 - total.capped },
  }
}

/** They get no letters, which would take most of the time. */
export async function enrolQuietly(club, count, names = []) {
  const players = []
  for (let index = 0; index < count; index++) {
    players.push(await club.enrol(names[index] ? { name: names[index] } : {}))
    await players[index].send('PATCH', '/me', { notices: 'none' })
  }
  return players
}

export const totalOf = (scores, name, key) =>
  scores.reduce((sum, score) => sum + (score[name]?.[key] ?? 0), 0)
