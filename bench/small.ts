/** The memory of a fresh server, from its first start. docs/figures.md has the method. */
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { Client } from '../scripts/support/client.js'
import { scratchFolder, startCluster } from '../scripts/support/cluster.js'
import { greedyMove } from '../scripts/support/greedy-player.js'
import { MEMBERS_PASSWORD } from '../scripts/support/members.js'
import { startServerProcess } from '../scripts/support/server-process.js'
import { bodyOf } from './support/club.js'

const { values } = parseArgs({
  options: { postgres: { type: 'boolean' }, games: { type: 'string', default: '300' } },
})
const settings: Record<string, string> = { RATE_LIMIT: 'off' }
if (values.postgres) settings.DATABASE_URL = await (await startCluster()).createDatabase('small')
const server = await startServerProcess(settings, scratchFolder())

function report(what: string): void {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8')
  const megabytes = (name: string): number =>
    Math.round(Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024)
  console.log(`${what}: ${megabytes('VmRSS')} MB, at the peak ${megabytes('VmHWM')}`)
}

async function signUp(name: string): Promise<Client> {
  const [guest, password] = [new Client(server.url), MEMBERS_PASSWORD]
  await bodyOf(guest.post('/accounts', { name, email: `${name}@mail.example`, password }))
  const { token } = await bodyOf(guest.post('/sessions', { login: name, password }))
  return new Client(server.url, token)
}

report('Started')
const [anna, boris] = [await signUp('anna'), await signUp('boris')]
while ((server.output.match(/token=/g) ?? []).length < 2) await sleep(100)
for (const [, token] of server.output.matchAll(/token=([\w-]+)/g)) {
  await bodyOf(anna.post('/accounts/confirm', { token }))
}

async function playGame(): Promise<string> {
  const { id } = await bodyOf(anna.post('/games', { game: 'aktsioner', opponents: ['boris'] }))
  const path = `/games/${id}`
  for (let game = await bodyOf(boris.post(`${path}/accept`)); !game.result; ) {
    const mover = game.seats[game.awaiting[0] - 1].name === 'anna' ? anna : boris
    const { turn, view } = await bodyOf(mover.get(path))
    game = await bodyOf(mover.post(`${path}/moves`, { turn, move: greedyMove(view) }))
  }
  return path
}

const path = await playGame()
report('A game played')
await bodyOf(anna.post(`${path}/analysis`))
while ((await bodyOf(anna.get(`${path}/analysis`))).status !== 'done') await sleep(500)
report('Analysed')
await bodyOf(anna.get(`${path}/protocol.pdf?annotated=true`))
report('Its PDF drawn')
for (let count = 1; count < Number(values.games); count++) await playGame()
report(`${values.games} games played`)
await server.stop()
process.exit()
