import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from '../../../scripts/support/cluster.js'
import { atPort } from '../../../scripts/support/relay.js'
import { pgbouncerPath } from '../needs.js'

/** In transaction mode. It wipes a connection after each transaction, so nothing survives by luck. */
export async function startPgbouncer(databaseUrl) {
  const { hostname, port, username, password } = new URL(databaseUrl)
  const ownPort = await freePort()
  const folder = mkdtempSync(join(tmpdir(), 'gameblank-pgbouncer-'))
  chmodSync(folder, 0o755)
  const secret = password && `password=${decodeURIComponent(password)}`
  const lines = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432} user=${username} ${secret}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${ownPort}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    'default_pool_size = 4',
    'server_round_robin = 1',
    'server_reset_query_always = 1',
  ]
  const config = join(folder, 'pgbouncer.ini')
  writeFileSync(config, lines.join('\n'))
  // It refuses to run as root.
  const user = process.getuid() === 0 ? ['--user', 'nobody'] : []
  const child = spawn(pgbouncerPath, [...user, config], { stdio: ['ignore', 'ignore', 'pipe'] })
  const exit = once(child, 'exit')
  let output = ''
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output += chunk
      if (output.includes('process up')) resolve(undefined)
    })
    exit.then(() => reject(new Error(output)), reject)
  })
  const stop = async () => {
    child.kill('SIGKILL')
    await exit
    rmSync(folder, { recursive: true })
  }
  return { url: atPort(databaseUrl, ownPort), stop }
}
