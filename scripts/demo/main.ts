/** Starts a server and a mail catcher of its own, and plays one game through the REST API. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { type Server, startServer } from '../../src/cli/server.js'
import { readSettings } from '../../src/cli/settings.js'
import { fairDealer } from '../../src/play/context.js'
import { sealOf } from '../../src/rules/chance.js'
import type { Language } from '../../src/rules/language.js'
import { type Answer, Client } from '../support/client.js'
import { greedyMove } from '../support/greedy-player.js'
import { MailCatcher, tokenIn } from '../support/mail-catcher.js'

const OUTPUT = resolve('demo-output')

function success(answer: Answer): Answer {
  if (answer.status >= 400) throw new Error(answer.body.detail)
  return answer
}

async function enrol(
  server: Server,
  mail: MailCatcher,
  name: string,
  email: string,
  language: Language,
): Promise<Client> {
  const guest = new Client(server.url)
  const password = 'only for the demo'
  success(await guest.post('/accounts', { name, email, password, language }))
  await server.catchUp()
  success(await guest.post('/accounts/confirm', { token: tokenIn(mail.to(email)[0]) }))
  console.log(`${name} signed up and confirmed ${email} from the letter.`)
  return new Client(server.url, success(await guest.post('/sessions', { login: name, password })).body.token)
}

async function play(server: Server, mail: MailCatcher): Promise<void> {
  const anna = await enrol(server, mail, 'Анна', 'anna@example.org', 'ru')
  const boris = await enrol(server, mail, 'Boris', 'boris@example.org', 'en')
  const { id } = success(await anna.post('/games', { game: 'aktsioner', opponents: ['Boris'] })).body
  let game = success(await boris.post(`/games/${id}/accept`)).body
  const borisSeat = game.you
  console.log(`Анна invited Boris to game ${id}, and he accepted.\n`)
  while (game.status === 'running') {
    const player = game.awaiting[0] === borisSeat ? boris : anna
    const { view, turn, you, seats } = success(await player.get(`/games/${id}`)).body
    game = success(await player.post(`/games/${id}/moves`, { turn, move: greedyMove(view) })).body
    console.log(`${`${view.round}.${you}`.padStart(5)}  ${seats[you - 1].name.padEnd(6)} ${game.moves.at(-1).text}`)
  }
  const scores = game.result.scores.map((score: number) => score.toLocaleString('en')).join(' : ')
  console.log(`\n${game.seats[game.result.winners[0] - 1].name} wins, ${scores}.`)
  for (const [file, path] of Object.entries({
    'blank-ru.pdf': 'pdf?lang=ru',
    'blank-en.pdf': 'pdf?lang=en',
    'protocol.txt': 'txt',
  })) {
    writeFileSync(join(OUTPUT, file), success(await anna.get(`/games/${id}/protocol.${path}`)).bytes)
  }
  await server.catchUp()
}

function saveLetters({ letters }: MailCatcher): void {
  for (const [index, { recipient, raw, html = '' }] of letters.entries()) {
    const path = join(OUTPUT, 'letters', `${String(index + 1).padStart(2, '0')}-to-${recipient.split('@')[0]}`)
    writeFileSync(`${path}.eml`, raw)
    writeFileSync(`${path}.html`, html)
  }
}

console.log('Starting a server on a temporary database…')
rmSync(OUTPUT, { recursive: true, force: true })
mkdirSync(join(OUTPUT, 'letters'), { recursive: true })
const dataDir = mkdtempSync(join(tmpdir(), 'gameblank-demo-'))
const mail = await new MailCatcher().start()
const settings = readSettings({
  PORT: '0',
  DATA_DIR: dataDir,
  SMTP_URL: mail.url,
  PUBLIC_URL: 'https://club.example',
  LOG_LEVEL: 'warn',
})
// One seed, so that the demo is the same game every time.
const server = await startServer(settings, {
  dealer: { ...fairDealer, newSeed: () => sealOf('demo 66') },
})
try {
  await play(server, mail)
  saveLetters(mail)
  console.log(`
The blank:     ${join(OUTPUT, 'blank-en.pdf')} (and blank-ru.pdf)
The protocol:  ${join(OUTPUT, 'protocol.txt')}
The letters:   ${join(OUTPUT, 'letters')}
               All ${mail.letters.length} came over SMTP. Open .html in a browser, or .eml in a mail program.`)
} finally {
  await server.stop()
  await mail.stop()
  rmSync(dataDir, { recursive: true })
}
