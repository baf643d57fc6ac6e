/** A club under trial: its servers, its mail provider, its clock and its games. */
import { setMaxListeners } from 'node:events'
import { openDatabase } from '../../src/db/database.js'
import { SECOND } from '../../src/support/time.js'
import { type Cluster, freePort, scratchFolder, startCluster } from '../support/cluster.js'
import { MailCatcher } from '../support/mail-catcher.js'
import { enrolMembers, itemAt, JWT_SECRET, type Member } from '../support/members.js'
import { type Relay, startRelay } from '../support/relay.js'
import { run, type Variables } from '../support/server-process.js'
import { beginClubWork, ENTRANTS } from './club-work.js'
import { MachineClock } from './machine-clock.js'
import { Servers } from './servers.js'
import { TrialGame } from './trial-game.js'
import { waitUntil } from './wait-until.js'

export const REPLY_ADDRESS = 'move@club.example'

export interface Plan {
  /** So many games begin just before each fault, so that it meets them in play. */
  readonly gamesPerFault: number
  readonly killsInARow: number
  /** Whether a tournament and an import begin before each fault too. */
  readonly hasClubWork: boolean
  /** In seconds: what a player takes for a move on average, and what the clock allows. */
  readonly think: number
  readonly clock: number
}

export interface Postgres {
  readonly cluster: Cluster
  /** The servers go through the relay, and this URL goes round it. */
  readonly url: string
  readonly relay: Relay
}

export async function startPostgres(): Promise<Postgres> {
  const cluster = await startCluster()
  const url = await cluster.createDatabase('club')
  return { cluster, url, relay: await startRelay(url) }
}

/** Every game that is being played listens to it. */
function newHalt(): AbortController {
  const halt = new AbortController()
  setMaxListeners(0, halt.signal)
  return halt
}

export class Trial {
  readonly folder = scratchFolder()
  readonly #name: string
  readonly #postgres: Postgres | undefined
  readonly #invited: TrialGame[] = []
  readonly #checksOfClubWork: (() => Promise<string[]>)[] = []
  #entrants: Member[] = []
  #settings: Variables = {}
  #playing: Promise<void>[] = []
  #halt = newHalt()
  readonly plan: Plan
  readonly mail = new MailCatcher()
  readonly clock = new MachineClock(this.folder)
  readonly servers = new Servers(this.folder)
  /** Those that have begun. */
  readonly games: TrialGame[] = []
  members: readonly Member[] = []

  constructor(name: string, plan: Plan, postgres?: Postgres) {
    this.#name = name
    this.plan = plan
    this.#postgres = postgres
  }

  get postgres(): Postgres {
    if (!this.#postgres) throw new Error('This fault needs PostgreSQL')
    return this.#postgres
  }

  /** It is longer than the clock, so all would lose on time if it were not given back. */
  get outage(): number {
    return (this.plan.clock + 1) * SECOND
  }

  get moves(): number {
    return this.games.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0)
  }

  say(text: string): void {
    const seconds = (performance.now() / SECOND).toFixed(0).padStart(4)
    console.log(`${seconds} s  ${this.#name}: ${text}`)
  }

  fail(problem: string): void {
    this.servers.problems.push(problem)
  }

  /** The wait for an answer is cut down with the clock, which is far shorter than a real one. */
  #databaseUrl(): string {
    const answerLimit = (this.plan.clock * SECOND) / 5
    return this.#postgres ? `${this.#postgres.relay.url}?query_timeout=${answerLimit}` : ''
  }

  /** On PostgreSQL two servers share the games. Every second game is played by letter. */
  async open(faultCount: number): Promise<void> {
    const gameCount = faultCount * this.plan.gamesPerFault
    const where = { databaseUrl: this.#postgres?.url, dataDir: this.folder }
    const { db, close } = await openDatabase(where)
    this.members = await enrolMembers(db, 2 * gameCount)
    this.#entrants = await enrolMembers(db, ENTRANTS * faultCount, 'e').finally(close)
    // It must get the same port back after it has been away.
    this.mail.port = await freePort()
    this.#settings = {
      ...this.clock.variables,
      DATA_DIR: this.folder,
      DATABASE_URL: this.#databaseUrl(),
      JWT_SECRET,
      RATE_LIMIT: 'off',
      SMTP_URL: (await this.mail.start()).url,
      MAIL_REPLY_ADDRESS: REPLY_ADDRESS,
      MAIL_HOLD_MINUTES: '0',
    }
    await this.servers.start(this.#settings, this.#postgres ? 2 : 1)

    const gameOf = new Map<string, TrialGame>()
    this.mail.take = (letter) => gameOf.get(letter.recipient)?.receive(letter)
    for (let index = 0; index < gameCount; index++) {
      const players = [itemAt(this.members, 2 * index), itemAt(this.members, 2 * index + 1)]
      const game = new TrialGame(this.servers, players, index % 2 === 1)
      for (const { email } of players) gameOf.set(email, game)
      await game.invite(this.plan.clock)
      this.#invited.push(game)
    }
  }

  /** Runs a keeper's command, and gives what it printed. */
  async command(...args: string[]): Promise<string> {
    const command = run(args, this.#settings, this.folder)
    const [exitCode] = await command.exit
    if (exitCode !== 0) this.fail(`gameblank ${args[0]} failed: ${command.output}`)
    return command.output.trim()
  }

  #play(game: TrialGame): void {
    const thinkFor = (): number => (0.5 + Math.random()) * this.plan.think * SECOND
    this.#playing.push(game.play(thinkFor, this.#halt.signal))
  }

  /** Resolves when each of the new games has had a move. */
  async beginGames(): Promise<void> {
    const games = this.#invited.splice(0, this.plan.gamesPerFault)
    for (const game of games) {
      await game.accept()
      this.games.push(game)
      this.#play(game)
    }
    await waitUntil(() => games.every((game) => game.isOver || game.acknowledged.length > 0))
    if (!this.plan.hasClubWork) return
    const entrants = this.#entrants.splice(0, ENTRANTS)
    this.#checksOfClubWork.push(await beginClubWork(this.servers, entrants))
  }

  async waitForMoves(count: number): Promise<void> {
    const goal = this.moves + count
    await waitUntil(() => this.moves >= goal || this.games.every(({ isOver }) => isOver))
  }

  /** Resolves when no move is on its way. */
  async haltPlayers(): Promise<void> {
    this.#halt.abort()
    await Promise.all(this.#playing)
  }

  resumePlayers(): void {
    this.#halt = newHalt()
    this.#playing = []
    for (const game of this.games.filter(({ isOver }) => !isOver)) this.#play(game)
  }

  /** Lets the games end, and gives what went wrong. */
  async finish(): Promise<string[]> {
    const { games, servers } = this
    await Promise.all(this.#playing)
    await waitUntil(() => games.every(({ hasLastLetters }) => hasLastLetters))
    const ofGames = await Promise.all(games.map((game) => game.problems()))
    const ofClubWork = await Promise.all(this.#checksOfClubWork.map((check) => check()))
    const replayed = await this.command('verify')
    await servers.stop()
    await this.mail.stop()
    const repeats = games.reduce((sum, game) => sum + game.repeats, 0)
    this.say(`${this.moves} moves acknowledged, ${repeats} letters repeated. ${replayed}`)
    const problems = [...new Set(servers.problems), ...ofGames.flat(), ...ofClubWork.flat()]
    return problems.map((problem) => `${this.#name}: ${problem}`)
  }
}
