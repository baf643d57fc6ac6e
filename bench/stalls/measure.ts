/** What the parts of this benchmark share. */
import { greedyMove } from '../../scripts/support/greedy-player.js'
import { itemAt } from '../../scripts/support/members.js'
import { type BenchClub, bodyOf, type Player } from '../support/club.js'
import { quantile } from '../support/statistics.js'

const LIMIT_MS = 100

export interface Bench extends BenchClub {
  /** The first player. */
  readonly host: Player
  /** Prints the median time of so many runs, and the longest hold in any. Gives the time. */
  measure(what: string, work: () => Promise<unknown>, runs?: number): Promise<number>
  /** Measures pages and files of the site, as the first player gets them. */
  measurePages(what: string, paths: readonly string[]): Promise<void>
  page(path: string): Promise<void>
  /** Starts a game, and gives its path. */
  start(players: readonly Player[], terms?: object): Promise<string>
  /** Plays a game of Aktsioner to its end, and gives its moves. */
  playOut(players: readonly Player[], path: string): Promise<string[]>
}

export function benchFor(club: BenchClub): Bench {
  const host = itemAt(club.players, 0)
  const bench: Bench = {
    ...club,
    host,
    async measure(what, work, runs = 1) {
      await club.longestHold()
      const times: number[] = []
      while (times.length < runs) {
        const began = performance.now()
        await work()
        times.push(performance.now() - began)
      }
      const [time, hold] = [quantile(times, 0.5), await club.longestHold()]
      console.log(
        `${what}: ${time.toFixed(0)} ms, held ${hold} ms${hold > LIMIT_MS ? ', OVER' : ''}`,
      )
      return time
    },
    async measurePages(what, paths) {
      for (const path of paths)
        await bench.measure(`${what}, ${path.slice(0, 60)}`, () => bench.page(path))
    },
    async page(path) {
      const headers = { cookie: `session=${host.token}`, authorization: `Bearer ${host.token}` }
      const response = await fetch(club.server.url + path, { headers })
      await response.arrayBuffer()
      if (!response.ok) throw new Error(`${path} gave ${response.status}`)
    },
    async start([author = host, ...others], terms = {}) {
      const opponents = others.map(({ name }) => name)
      const { id } = await bodyOf(author.post('/games', { game: 'aktsioner', opponents, ...terms }))
      for (const other of others) await bodyOf(other.post(`/games/${id}/accept`))
      return `/games/${id}`
    },
    async playOut(players, path) {
      let game = await bodyOf(host.get(path))
      while (game.status === 'running') {
        const mover = awaitedIn(game, players)
        const { turn, view } = await bodyOf(mover.get(path))
        game = await bodyOf(mover.post(`${path}/moves`, { turn, move: greedyMove(view) }))
      }
      return game.moves.map(({ text }: { text: string }) => text)
    },
  }
  return bench
}

interface GameJson {
  readonly awaiting: readonly number[]
  readonly seats: readonly { readonly name: string }[]
}

export function awaitedIn({ awaiting, seats }: GameJson, players: readonly Player[]): Player {
  const { name } = itemAt(seats, itemAt(awaiting, 0) - 1)
  return itemAt(
    players.filter((player) => player.name === name),
    0,
  )
}
