/** What may stand between the server and its PostgreSQL. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { freePort } from '../../scripts/support/cluster.js'
import { pgbouncerPath } from './needs.js'

const atPort = (url, port) => Object.assign(new URL(url), { hostname: '127.0.0.1', port }).href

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

/** Can drop the bytes of its connections without closing either end, as a firewall does. */
export async function startRelay(databaseUrl) {
  const { hostname, port } = new URL(databaseUrl)
  const links = []
  let fatalText = null
  const server = createServer((near) => {
    const far = connect(Number(port || 5432), hostname)
    const link = { sockets: [near, far], isSilent: false }
    links.push(link)
    for (const [from, to] of [link.sockets, link.sockets.toReversed()]) {
      from.setNoDelay().on('error', () => {})
      from.on('close', () => link.isSilent || to.destroy())
      from.on('data', (bytes) => {
        if (link.isSilent) return
        to.write(bytes)
        if (!fatalText || !bytes.includes(fatalText)) return
        link.isSilent = true
        fatalText = null
      })
    }
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: atPort(databaseUrl, Object(server.address()).port),
    /** New connections still work. */
    silenceAll() {
      for (const link of links) link.isSilent = true
    },
    /** Silences the next connection that carries this text, once the text has passed. */
    silenceAfter(text) {
      fatalText = text
    },
    stop() {
      for (const socket of links.flatMap(({ sockets }) => sockets)) socket.destroy()
      server.close()
    },
  }
}
