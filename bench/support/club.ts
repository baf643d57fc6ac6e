/** A server on its own PostgreSQL with a real mail server, and members to use it. */
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '../../scripts/support/client.js'
import { scratchFolder, startCluster } from '../../scripts/support/cluster.js'
import { MailCatcher } from '../../scripts/support/mail-catcher.js'
import { enrolMembers, JWT_SECRET, type Member } from '../../scripts/support/members.js'
import { type ServerProcess, startServerProcess } from '../../scripts/support/server-process.js'
import { openDatabase } from '../../src/db/database.js'
import type { Db } from '../../src/db/transaction.js'

export type Player = Client & Member

export interface BenchClub {
  readonly db: Db
  readonly server: ServerProcess
  readonly mail: MailCatcher
  readonly players: readonly Player[]
  /** The longest that the server's main thread was held since this was last asked, in milliseconds. */
  longestHold(): Promise<number>
  /** Resolves when no job is due, and no game waits for a look at its clocks. */
  idle(): Promise<void>
}

const REPORTER = new URL('report-stalls.mjs', import.meta.url).href

export async function openClub(playerCount: number): Promise<BenchClub> {
  const databaseUrl = await (await startCluster()).createDatabase('club')
  const { db } = await openDatabase({ databaseUrl, dataDir: '' })
  const members = await enrolMembers(db, playerCount)
  const mail = await new MailCatcher().start()
  mail.take = () => {}
  const settings = {
    DATABASE_URL: databaseUrl,
    JWT_SECRET,
    RATE_LIMIT: 'off',
    BACKUP_KEEP: '0',
    SMTP_URL: mail.url,
    MAIL_REPLY_ADDRESS: 'move@club.example',
    SMTP_LISTEN: '127.0.0.1:0',
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --import ${REPORTER}`,
  }
  const server = await startServerProcess(settings, scratchFolder())

  async function longestHold(): Promise<number> {
    server.output = ''
    process.kill(server.pid, 'SIGUSR2')
    while (!/held \d+\n/.test(server.output)) await sleep(5)
    return Number(/held (\d+)/.exec(server.output)?.[1])
  }

  async function idle(): Promise<void> {
    const soon = { lte: new Date(Date.now() + 30_000) }
    const jobs = await db.job.count({ where: { runAt: soon } })
    if (jobs + (await db.game.count({ where: { checkAt: soon } })) === 0) return
    await sleep(500)
    return idle()
  }

  const players = members.map((member) =>
    Object.assign(new Client(server.url, member.token), member),
  )
  return { db, server, mail, players, longestHold, idle }
}

/** Gives the body, and throws for a refusal. */
export async function bodyOf(
  request: ReturnType<Client['get']>,
): Promise<Awaited<typeof request>['body']> {
  const { status, body } = await request
  if (status >= 300) throw new Error(`${status}: ${body.detail}`)
  return body
}

/** Announces a tournament for these players, and starts it. Gives its path. */
export async function startTournament(players: readonly Player[], terms: object): Promise<string> {
  const [organiser] = players
  if (!organiser) throw new Error('A tournament needs players')
  const startsAt = new Date(Date.now() + 3_600_000).toISOString()
  const { id } = await bodyOf(
    organiser.post('/tournaments', { name: 'Cup', game: 'aktsioner', startsAt, ...terms }),
  )
  for (const player of players) await bodyOf(player.post(`/tournaments/${id}/enter`))
  await bodyOf(organiser.post(`/tournaments/${id}/start`))
  return `/tournaments/${id}`
}
