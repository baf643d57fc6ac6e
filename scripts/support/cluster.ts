/** A script's own PostgreSQL server, with the default settings, in a temporary folder. */
import { execFile, execFileSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'
import { errorCodeOf } from '../../src/support/error-code.js'

const DEBIAN = '/usr/lib/postgresql'

function programsFolder(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter)
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).reverse() : []
  const ofDebian = versions.map((version) => join(DEBIAN, version, 'bin'))
  const folder = [...onPath, ...ofDebian].find((each) => existsSync(join(each, 'initdb')))
  if (folder) return folder
  console.error('This needs the programs of a PostgreSQL server: initdb is not on the PATH.')
  process.exit(1)
}

/** Below those that systems give to outgoing connections, which would take a port that lay idle. */
const PORTS = { from: 20_000, to: 32_000 }

export async function freePort(): Promise<number> {
  const port = randomInt(PORTS.from, PORTS.to)
  const server = createServer().listen(port, '127.0.0.1')
  try {
    await once(server, 'listening')
  } catch (error) {
    if (errorCodeOf(error) === 'EADDRINUSE') return freePort()
    throw error
  }
  await once(server.close(), 'close')
  return port
}

/** It is removed when the process ends, by Ctrl+C too. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gameblank-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1))
  return folder
}

export async function runSql(databaseUrl: string, sql: string): Promise<void> {
  const client = await new pg.Client(databaseUrl).connect()
  await client.query(sql).finally(() => client.end())
}

export interface Cluster {
  start(): Promise<unknown>
  /** With no checkpoint, as in a crash. */
  crash(): Promise<unknown>
  /** Gives its URL. */
  createDatabase(name: string): Promise<string>
}

/** PostgreSQL refuses to run as root, so root runs it as the user postgres. */
function ownerOfCluster(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']))
  return { uid: idOf('-u'), gid: idOf('-g') }
}

export async function startCluster(): Promise<Cluster> {
  const programs = programsFolder()
  const folder = scratchFolder()
  const port = await freePort()
  const owner = ownerOfCluster()
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const options = { ...owner, cwd: folder }
  const call = (program: string, args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), args, options)
  const serverFlags = `-p ${port} -h 127.0.0.1 -k ${folder}`
  const startArgs = ['-D', 'data', '-o', serverFlags, '-l', 'log', '-w', 'start']
  const haltArgs = ['-D', 'data', '-m', 'immediate', 'stop']
  const urlOf = (name: string): string => `postgres://postgres@127.0.0.1:${port}/${name}`

  const cluster: Cluster = {
    start: () => call('pg_ctl', startArgs),
    crash: () => call('pg_ctl', haltArgs),
    async createDatabase(name) {
      await runSql(urlOf('postgres'), `CREATE DATABASE ${name}`)
      return urlOf(name)
    },
  }
  await call('initdb', ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale'])
  process.prependListener('exit', () => {
    const isRunning = existsSync(join(folder, 'data/postmaster.pid'))
    if (isRunning) execFileSync(join(programs, 'pg_ctl'), haltArgs, options)
  })
  await cluster.start()
  return cluster
}
