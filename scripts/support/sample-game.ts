/** Two accounts sign up and play one game through the REST API, and its protocols are saved. */
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Language } from '../../src/support/language.js'
import { type Answer, Client } from './client.js'
import { greedyMove } from './greedy-player.js'

export interface Stage {
  readonly url: string
  /** Where the protocols go. */
  readonly folder: string
  /** Waits for the confirmation letter, and gives its token. */
  tokenSentTo(email: string): Promise<string>
}

const DOWNLOADS = {
  'blank-ru.pdf': 'pdf?lang=ru',
  'blank-en.pdf': 'pdf?lang=en',
  'protocol.txt': 'txt',
}

function success(answer: Answer): Answer {
  if (answer.status >= 400) throw new Error(answer.body.detail)
  return answer
}

async function enrol(
  { url, tokenSentTo }: Stage,
  name: string,
  email: string,
  language: Language,
): Promise<Client> {
  const guest = new Client(url)
  const password = 'only for the demo'
  success(await guest.post('/accounts', { name, email, password, language }))
  success(await guest.post('/accounts/confirm', { token: await tokenSentTo(email) }))
  console.log(`${name} signed up and confirmed ${email} from the letter.`)
  const session = success(await guest.post('/sessions', { login: name, password }))
  return new Client(url, session.body.token)
}

export async function playSampleGame(stage: Stage): Promise<void> {
  const anna = await enrol(stage, 'Анна', 'anna@example.org', 'ru')
  const boris = await enrol(stage, 'Boris', 'boris@example.org', 'en')
  const invitation = await anna.post('/games', { game: 'aktsioner', opponents: ['Boris'] })
  const { id } = success(invitation).body
  let game = success(await boris.post(`/games/${id}/accept`)).body
  const borisSeat = game.you
  console.log(`Анна invited Boris to game ${id}, and he accepted.\n`)
  while (game.status === 'running') {
    const player = game.awaiting[0] === borisSeat ? boris : anna
    const { view, turn, you, seats } = success(await player.get(`/games/${id}`)).body
    game = success(await player.post(`/games/${id}/moves`, { turn, move: greedyMove(view) })).body
    const label = `${view.round}.${you}`.padStart(5)
    const name = seats[you - 1].name.padEnd(6)
    console.log(`${label}  ${name} ${game.moves.at(-1).text}`)
  }
  const scores = game.result.scores.map((score: number) => score.toLocaleString('en')).join(' : ')
  console.log(`\n${game.seats[0].name} – ${game.seats[1].name}, ${scores}`)
  for (const [file, path] of Object.entries(DOWNLOADS)) {
    const { bytes } = success(await anna.get(`/games/${id}/protocol.${path}`))
    writeFileSync(join(stage.folder, file), bytes)
  }
}
