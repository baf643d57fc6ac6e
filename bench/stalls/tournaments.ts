/** The largest tournaments, a player with hundreds of games, and a crowd at the workers. */
import { setTimeout as sleep } from 'node:timers/promises'
import { itemAt } from '../../scripts/support/members.js'
import { bodyOf, startTournament } from '../support/club.js'
import type { Bench } from './measure.js'

const GAMES_OF_A_BUSY_PLAYER = 480

export async function crowdedWorkers(bench: Bench): Promise<void> {
  const players = bench.players.slice(0, 2)
  const file = `${await bench.start(players)}/protocol.pdf`
  const other = itemAt(players, 1)
  await bench.measure("A running game's PDF", () => bodyOf(other.get(file)), 5)
  const flood = Promise.all(Array.from({ length: 60 }, () => bench.host.get(file)))
  await sleep(300)
  await bench.measure(
    'The same, while another player asks for 60 at once',
    () => bodyOf(other.get(file)),
    5,
  )
  console.log(
    `Of those, ${(await flood).filter(({ status }) => status === 503).length} were refused as too many`,
  )
}

async function measureTournament(
  bench: Bench,
  what: string,
  size: number,
  terms: object,
): Promise<void> {
  const { host } = bench
  let path = ''
  await bench.measure(`${what}, started`, async () => {
    path = await startTournament(bench.players.slice(0, size), { ...terms, roundDays: 6 })
    await bench.idle()
  })
  const ends = ['', '/rounds/1', '/table.bbcode', '/table.csv', '/table.pdf', '/calendar.ics']
  await bench.measurePages(what, [...ends.map((end) => path + end), `/api/v1${path}`])
  const { games } = await bodyOf(host.get(`${path}/rounds/1/unfinished`))
  const rulings = games.slice(0, 256).map(({ game }: { game: string }) => ({ game, winner: null }))
  await bench.measure(`${what}, ${rulings.length} rulings at once`, async () => {
    await bodyOf(host.post(`${path}/rule-unfinished?preview=true`, { rulings }))
    await bodyOf(host.post(`${path}/rule-unfinished`, { rulings }))
  })
  await bench.measure(`${what}, what follows from them`, bench.idle)
  const withdrawal = { player: itemAt(bench.players, size - 1).name }
  await bench.measure(`${what}, a withdrawal`, () =>
    bodyOf(host.post(`${path}/withdraw`, withdrawal)),
  )
  await bench.measurePages(what, [path])
  await bench.idle()
}

export async function largeTournaments(bench: Bench): Promise<void> {
  await measureTournament(bench, 'A Swiss of 64', 64, {
    kind: 'swiss',
    rounds: 20,
    sets: 1,
    matchesPerRound: 4,
  })
  await measureTournament(bench, 'A round robin of 32', 32, { sets: 4, allAtOnce: true })
}

export async function busyPlayer(bench: Bench): Promise<void> {
  const { db, host } = bench
  const running = (): Promise<number> =>
    db.player.count({ where: { accountId: host.id, urgency: { gt: 0 } } })
  while ((await running()) < GAMES_OF_A_BUSY_PLAYER)
    await bench.start(bench.players.slice(0, 2), { sets: 4, together: true })
  await bench.idle()
  const what = `A player with ${await running()} games`
  await bench.measurePages(what, ['/', `/players/${host.name}`, '/api/v1/me/games?limit=100'])
  await bench.measure(`${what}, taking leave`, () => bodyOf(host.post('/me/leave', { days: 3 })))
  await bench.measure(`${what}, their lists brought up to date`, bench.idle)
  await bench.measure(`${what}, a digest`, async () => {
    const arrival = new Promise((arrived) => {
      bench.mail.take = arrived
    })
    await db.account.update({
      where: { id: host.id },
      data: { notices: 'digest', digestSince: new Date(0) },
    })
    const job = { kind: 'digest', key: 'digest', token: 'digest', accountId: host.id, payload: {} }
    await db.job.create({ data: { ...job, createdAt: new Date(), runAt: new Date() } })
    // Any write wakes the outbox.
    await host.send('PATCH', '/me', {})
    await arrival
  })
}
