/** Signs up, and plays Aktsioner against a bot by the event stream. Its types are generated. */
import { randomUUID } from 'node:crypto'
import { EventSource } from 'eventsource'
import createClient from 'openapi-fetch'
import type { components, paths } from './generated/api.js'

type Game = components['schemas']['Game']
type Move = components['schemas']['AktsionerMoveInput']

const COLOURS = ['blue', 'red', 'yellow', 'green'] as const
const baseUrl = process.env.GAMEBLANK ?? 'http://127.0.0.1:3000'
const api = createClient<paths>({ baseUrl })

async function answerTo<T>(request: Promise<{ data?: T; error?: { detail: string } }>): Promise<T> {
  const { data, error } = await request
  if (data === undefined) throw new Error(error?.detail)
  return data
}

/** It never trades. A hundred moves all three other colours, and any other card one. */
function simpleMove(card: string): Move {
  const others = COLOURS.filter((colour) => !card.endsWith(colour.charAt(0)))
  return { card, choose: card.includes('100') ? others : others.slice(0, 1) }
}

const name = `script-${randomUUID().slice(0, 8)}`
const password = randomUUID()
const account = { name, password, email: `${name}@mail.example` }
await answerTo(api.POST('/api/v1/accounts', { body: account }))
const { token } = await answerTo(api.POST('/api/v1/sessions', { body: { login: name, password } }))
const headers = { authorization: `Bearer ${token}` }

const { id } = await answerTo(
  api.POST('/api/v1/games', { headers, body: { game: 'aktsioner', opponents: ['Bot 1'] } }),
)
const stream = new EventSource(`${baseUrl}/api/v1/games/${id}/events`, {
  fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...headers } }),
})

stream.addEventListener('game', async ({ data }) => {
  const game: Game = JSON.parse(data)
  if (game.result) {
    stream.close()
    console.log(`Game ${id} is over. The capitals: ${game.result.scores.join(' and ')}.`)
  }
  const card = game.game === 'aktsioner' && game.view?.hand?.[0]
  if (!game.awaitsYou || !card) return
  const body = { turn: game.turn, move: simpleMove(card) }
  await answerTo(api.POST('/api/v1/games/{id}/moves', { headers, params: { path: { id } }, body }))
  console.log(`Turn ${game.turn}: ${card}`)
})
