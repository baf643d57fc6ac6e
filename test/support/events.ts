import { expect } from 'vitest'
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { DAY } from '../../src/support/time.js'

/** Announces a tournament, has everyone enter, and lets its day come. `teamOf` gives each player's team. */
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
  for (const player of players)
    expect((await player.post(`${path}/enter`, { team: teamOf(player) })).status).toBe(200)
  await club.pass(DAY)
  return { id: answer.body.id, path, read: async () => (await club.guest.get(path)).body }
}

/** Plays a game out, unless it comes to a player whom `stalls` names. */
export async function playOut(players, id, stalls = () => false) {
  const path = `/games/${id}`
  for (let game = (await players[0].get(path)).body; game.status === 'running'; ) {
    const mover = players.find(({ name }) => name === game.seats[game.awaiting[0] - 1].name)
    if (stalls(mover, game)) return
    const { turn, view } = (await mover.get(path)).body
    game = (await mover.post(`${path}/moves`, { turn, move: greedyMove(view) })).body
  }
}

export async function runningGames(club, event) {
  await club.server.catchUp()
  return (await club.guest.get('/games?status=running&limit=100')).body.games.filter(
    ({ tournament }) => tournament === event.id,
  )
}

/** The community's scoring of a match, worked out from the games as the API shows them. It shares no code with the server. */
export async function scoreByHand(
  club,
  { set, players: [one, other] },
  { cap = 300_000, planned = 2, gone = undefined } = {},
) {
  const games = set ? (await club.guest.get(`/sets/${set}`)).body.games : []
  const total = { wins: 0, capital: 0, capped: 0 }
  for (let index = 0; index < planned; index++) {
    const game = games[index]
    const seat = game?.seats.findIndex(({ name }) => name === one)
    const won = game
      ? Math.sign(game.result.places[1 - seat] - game.result.places[seat])
      : one === gone
        ? -1
        : 1
    const margin = ['played-out', 'bankruptcy'].includes(game?.result.reason)
      ? game.result.scores[seat] - game.result.scores[1 - seat]
      : won * cap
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
