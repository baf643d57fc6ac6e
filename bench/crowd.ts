/** A round robin of 32 starts all its games at once. docs/figures.md has the method. */
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '../scripts/support/client.js'
import { MEMBERS_PASSWORD } from '../scripts/support/members.js'
import { DAY } from '../src/support/time.js'
import { bodyOf, openClub, startTournament } from './support/club.js'

const PLAYERS = 32
const NEWCOMER = 'newcomer@mail.example'

const club = await openClub(PLAYERS)
const seconds = (from: number, to: number): string => `${((to - from) / 1000).toFixed(1)} s`
const arrivals: number[] = []
let welcomedAt = 0
club.mail.take = ({ recipient }) => {
  if (recipient === NEWCOMER) welcomedAt = Date.now()
  else arrivals.push(Date.now())
}

await club.longestHold()
const began = Date.now()
await startTournament(club.players, { allAtOnce: true })
await sleep(20_000)
const backlog = await club.db.job.count({ where: { runAt: { not: null } } })
const signedUpAt = Date.now()
const newcomer = { name: 'Newcomer', email: NEWCOMER, password: MEMBERS_PASSWORD }
await bodyOf(new Client(club.server.url).post('/accounts', newcomer))
await club.idle()

const lastAt = arrivals.at(-1) ?? 0
const awaited = await club.db.player.findMany({
  where: { deadline: { not: null } },
  include: { game: true },
})
const spare = awaited.map(
  ({ deadline, game }) => Number(deadline) - Number(game.startedAt) - 7 * DAY,
)
console.log(
  `${awaited.length} games; ${arrivals.length} letters were out in ${seconds(began, lastAt)}`,
)
console.log(`A newcomer's letter, behind ${backlog} jobs: ${seconds(signedUpAt, welcomedAt)}`)
console.log(
  `Given back to a clock: ${seconds(0, Math.min(...spare))} to ${seconds(0, Math.max(...spare))}`,
)
console.log(`The main thread was held for at most ${await club.longestHold()} ms`)
await club.server.stop()
process.exit()
