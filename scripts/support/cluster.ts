/** A PostgreSQL server of a script's own, with the default settings, fsync among them, in a folder that goes with it. */
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import pg from 'pg'

const DEBIAN = '/usr/lib/postgresql'

function programsFolder(): string {
  const debian = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
    : []
  const folder = [...(process.env.PATH ?? '').split(delimiter), ...debian.reverse()].find((each) =>
    existsSync(join(each, 'initdb')),
  )
  if (folder) return folder
  console.error('This needs the programs of a PostgreSQL server: initdb is not on the PATH.')
  process.exit(1)
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  // A TCP server's address is never a string.
  const { port } = server.address() as AddressInfo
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

export interface Cluster {
  start(): Promise<unknown>
  /** With no checkpoint, as in a crash. */
  crash(): Promise<unknown>
  /** Gives its URL. */
  createDatabase(name: string): Promise<string>
}

export async function startCluster(): Promise<Cluster> {
  const [programs, folder, port] = [programsFolder(), scratchFolder(), String(await freePort())]
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']))
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined
  if (owner) chownSync(folder, owner.uid, owner.gid)
  const options = { ...owner, cwd: folder }
  const call = (program: string, ...args: string[]): Promise<unknown> =>
    promisify(execFile)(join(programs, program), args, options)
  const halt = ['-D', 'data', '-m', 'immediate', 'stop']
  const cluster: Cluster = {
    start: () =>
      call(
        'pg_ctl',
        '-D',
        'data',
        '-o',
        `-p ${port} -h 127.0.0.1 -k ${folder}`,
        '-l',
        'log',
        '-w',
        'start',
      ),
    crash: () => call('pg_ctl', ...halt),
    async createDatabase(name) {
      const client = await new pg.Client({
        host: '127.0.0.1',
        port: Number(port),
        user: 'postgres',
      }).connect()
      await client.query(`CREATE DATABASE ${name}`).finally(() => client.end())
      return `postgres://postgres@127.0.0.1:${port}/${name}`
    },
  }
  await call('initdb', '-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale')
  process.prependListener('exit', () => {
    if (existsSync(join(folder, 'data/postmaster.pid')))
      execFileSync(join(programs, 'pg_ctl'), halt, options)
  })
  await cluster.start()
  return cluster
}
